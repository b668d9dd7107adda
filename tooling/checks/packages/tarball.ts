import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import type { Tarball } from "../../release/pack.ts";
import { readmeProblems } from "./readme-links.ts";

const REQUIRED = ["package.json", "README.md", "LICENSE"];
const BUILT = /^dist\/.+\.(js|cjs|d\.ts|d\.cts)$/;
/** The root package also holds the pages that its README links to, and the packages that "belfry-link" installs. */
const ONLY_IN_ROOT = /^(CHANGELOG\.md|docs\/[^/]+\.(md|png|svg)|packages\/[^/]+\/README\.md|dist\/link\/[^/]+\.tgz)$/;
const HELD_PACKAGE = /^dist\/([^/]+)\/index\.js$/;

async function publintProblems(data: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: data.buffer }, level: "warning" });
  return messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`);
}

async function typeProblems(data: Uint8Array, contents: readonly string[]): Promise<string[]> {
  // The checker passes over a pattern in `exports`, and the root package exports the others by one.
  const includeEntrypoints = contents.flatMap((path) => HELD_PACKAGE.exec(path)?.[1] ?? []);
  const analysis = await checkPackage(createPackageFromTarballData(data), { includeEntrypoints });
  if (!analysis.types) return ["it has no types"];
  return analysis.problems.map((problem) => {
    const isUnmapped = problem.kind === "NoResolution" && problem.resolutionKind === "node10";
    const advice = isUnmapped ? '; node10 ignores "exports", so list the subpath in "typesVersions" too' : "";
    return `are-the-types-wrong: ${JSON.stringify(problem)}${advice}`;
  });
}

/** What is wrong with a tarball's files, manifest or types. */
export async function tarballProblems({ file, contents }: Pick<Tarball, "file" | "contents">): Promise<string[]> {
  const data = new Uint8Array(readFileSync(file));
  const isRoot = contents.some((path) => HELD_PACKAGE.test(path));
  return [
    ...REQUIRED.filter((path) => !contents.includes(path)).map((path) => `${path} is missing`),
    ...contents
      .filter((path) => !REQUIRED.includes(path) && !BUILT.test(path) && !(isRoot && ONLY_IN_ROOT.test(path)))
      .map((path) => `${path} does not belong`),
    ...readmeProblems(data, contents),
    ...(await publintProblems(data)),
    ...(await typeProblems(data, contents)),
  ];
}
