import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, vi } from "vitest";
import { root } from "../../config/workspace.ts";
import { EVERY_USE, expectCommandToWork, expectOneCopy, expectToWork } from "./expected.ts";
import { followTheDocs } from "./reader.ts";
import { snapshotRepository } from "./repository.ts";

let repository: string;

beforeAll(async () => {
  // npm's clone fetches its own toolchain, but may reuse the builds of sources that it shares with the checkout.
  vi.stubEnv("TURBO_CACHE_DIR", join(root, ".turbo/cache"));
  repository = await snapshotRepository();
});

it("follows the docs from git with only Node 20 and npm, and has every package and the command", async () => {
  const project = await followTheDocs("From git", 20, repository);

  const contents = readdirSync(join(project.folder, "node_modules/belfry")).sort();
  expect(contents).toEqual(["CHANGELOG.md", "LICENSE", "README.md", "dist", "docs", "package.json", "packages"]);
  await expectToWork(project, 20, "belfry/", EVERY_USE);
  await expectOneCopy(project, 20);
  await expectCommandToWork(project, 20, "jobs.json");
});

it("follows the docs from git on Node 24", async () => {
  await expectOneCopy(await followTheDocs("From git", 24, repository), 24);
});
