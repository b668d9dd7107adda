import type { Tarball } from "../../release/pack.ts";
import { publicTypeProblems } from "./public-types.ts";
import { rootManifestProblems } from "./root-manifest.ts";
import { sizeProblems } from "./sizes.ts";
import { tarballProblems } from "./tarball.ts";

/** Everything that should stop a release. */
export async function packageProblems(tarballs: readonly Tarball[]): Promise<string[]> {
  const problems = [
    ...rootManifestProblems(tarballs.map(({ manifest }) => manifest)),
    ...publicTypeProblems(),
    ...(await sizeProblems()),
  ];
  for (const tarball of tarballs) {
    problems.push(...(await tarballProblems(tarball)).map((problem) => `${tarball.manifest.name}: ${problem}`));
  }
  return problems;
}
