import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { tarballProblems } from "../../checks/packages/tarball.ts";
import { root } from "../../config/workspace.ts";
import { output } from "../command.ts";
import { EVERY_USE, expectCommandToWork, expectToWork } from "./expected.ts";
import { Project, userEnvironment } from "./project.ts";
import { snapshotRepository } from "./repository.ts";

it("installs from git with only Node 20 and npm", async () => {
  const project = new Project();
  // The clone fetches its own toolchain, but may reuse the builds of sources that it shares with the checkout.
  await project.install([`git+${pathToFileURL(await snapshotRepository()).href}`], {
    TURBO_CACHE_DIR: join(root, ".turbo/cache"),
  });

  expect(readdirSync(join(project.folder, "node_modules/belfry")).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "package.json",
  ]);
  expect(project.installed().filter((name) => name.startsWith("@belfry/"))).toEqual([]);
  await expectToWork(
    project,
    20,
    "belfry/",
    EVERY_USE.filter((use) => use !== "on-sqlite"),
  );
  await expectCommandToWork(project, 20, "jobs.json");
});

describe("the tarball of npm pack", () => {
  const project = new Project();
  let tarball: { file: string; contents: string[] };

  beforeAll(async () => {
    const args = ["pack", "--json", "--pack-destination", project.folder];
    const [packed] = Object.values<any>(JSON.parse(await output("npm", args, { cwd: root, env: userEnvironment(24) })));
    tarball = { file: join(project.folder, packed.filename), contents: packed.files.map(({ path }: any) => path) };
    await project.install([tarball.file]);
  });

  it("passes the checks of a published package", async () => {
    expect(await tarballProblems(tarball)).toEqual([]);
  });

  it("has the facade at its root, the others as subpaths, and the command", async () => {
    await expectToWork(project, 24, "belfry/", EVERY_USE);
    await expectCommandToWork(project, 24, "jobs.db");
  });

  it.each(["nodenext", "bundler"] as const)("has types under %s", async (resolution) => {
    const rename = (source: string) =>
      source.replaceAll('"@belfry/job-scheduler"', '"belfry"').replaceAll("@belfry/", "belfry/");
    expect(await project.typecheck(resolution, { rename, skipLibCheck: true })).toBe("");
  });
});
