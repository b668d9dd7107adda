import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { publishedPackages } from "../../config/workspace.ts";
import { output } from "../command.ts";
import { snapshotRepository } from "./repository.ts";

it("raises every package and the root to one version, for a change to one of them", async () => {
  const cwd = await snapshotRepository();
  const versionOf = (folder: string) => JSON.parse(readFileSync(join(cwd, folder, "package.json"), "utf8")).version;
  const before = versionOf(".");
  writeFileSync(join(cwd, ".changeset/change.md"), '---\n"@belfry/when": minor\n---\n\nA change.\n');

  await output("changeset", ["version"], { cwd });
  await output(process.execPath, ["tooling/release/follow-version.ts"], { cwd });

  expect(versionOf(".")).not.toBe(before);
  expect(new Set(publishedPackages().map(({ name }) => versionOf(`packages/${name}`)))).toEqual(
    new Set([versionOf(".")]),
  );
});
