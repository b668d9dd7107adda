import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import type { Tarball } from "../../release/pack.ts";

const REQUIRED = ["package.json", "README.md", "LICENSE"];
const BUILT = /^dist\/.+\.(js|cjs|d\.ts|d\.cts)$/;

async function publintProblems(data: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: data.buffer }, level: "warning" });
  return messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`);
}

async function typeProblems(data: Uint8Array): Promise<string[]> {
  const analysis = await checkPackage(createPackageFromTarballData(data));
  if (!analysis.types) return ["it has no types"];
  return (
    analysis.problems
      // TypeScript's retired "node10" resolution ignores `exports`, so it sees a package's root but no subpath.
      .filter(
        (problem) =>
          !(problem.kind === "NoResolution" && problem.resolutionKind === "node10" && problem.entrypoint !== "."),
      )
      .map((problem) => `are-the-types-wrong: ${JSON.stringify(problem)}`)
  );
}

/** What is wrong with a tarball's files, manifest or types. */
export async function tarballProblems({ file, contents }: Pick<Tarball, "file" | "contents">): Promise<string[]> {
  const data = new Uint8Array(readFileSync(file));
  return [
    ...REQUIRED.filter((path) => !contents.includes(path)).map((path) => `${path} is missing`),
    ...contents
      .filter((path) => !REQUIRED.includes(path) && !BUILT.test(path))
      .map((path) => `${path} does not belong`),
    ...(await publintProblems(data)),
    ...(await typeProblems(data)),
  ];
}
