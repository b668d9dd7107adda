import { cpSync, globSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { output } from "@belfry/tooling/command";
import { describe, expect, inject, it } from "vitest";
import { packageFolder } from "../src/builds/use-build.ts";
import { CURRENT, newFolder, OLD_BUILDS } from "./places.ts";

/** Copies a release's examples into a project that has the current packages, and the release's other dependencies. */
function upgradedExamples(old: string) {
  const examples = join(old, "examples");
  const project = newFolder();
  // The release's vitest.config.ts would point the imports at the release's source.
  const leftOut = ["node_modules", "vitest.config.ts"];
  cpSync(examples, project, { recursive: true, filter: (path) => !leftOut.includes(basename(path)) });

  const { devDependencies } = JSON.parse(readFileSync(join(examples, "package.json"), "utf8"));
  for (const name of Object.keys(devDependencies)) {
    const isPublished = packageFolder(old, name) !== undefined;
    const target = isPublished ? packageFolder(CURRENT, name)! : realpathSync(join(examples, "node_modules", name));
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link);
  }
  return project;
}

describe.each(OLD_BUILDS)("the examples of release %s", (_, old) => {
  /** Runs one of the release's own tools. */
  function run(tool: string, args: string[], cwd: string) {
    const env = { ...process.env, DATABASE_URL: inject("postgresUrl") };
    return output(join(old, "tooling", "node_modules", ".bin", tool), args, { cwd, env });
  }

  it("type-check against the current declarations", async () => {
    const project = upgradedExamples(old);
    const config = { extends: join(old, "tooling", "config", "tsconfig.base.json"), exclude: ["**/*.test.ts"] };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify(config));

    await run("tsc", [], project);
    const files = (await run("tsc", ["--listFilesOnly"], project)).split("\n");
    expect(files).toContain(join(project, "checksums", "main.ts"));
    expect(files).toContain(join(CURRENT, "packages", "job-scheduler", "dist", "index.d.ts"));
    expect(files.filter((file) => file.startsWith(join(old, "packages")))).toEqual([]);
  });

  it("pass their own tests on the current packages", async () => {
    const project = upgradedExamples(old);
    const patience = ["--testTimeout=120000", "--hookTimeout=120000", "--maxWorkers=2"];
    await run(
      "vitest",
      ["run", ...patience, "--reporter=default", "--reporter=json", "--outputFile=out.json"],
      project,
    );

    const report = JSON.parse(readFileSync(join(project, "out.json"), "utf8"));
    expect(report.testResults).toHaveLength(globSync("*/*.test.ts", { cwd: project }).length);
    expect(report.numPassedTests).toBe(report.numTotalTests);
  });
});
