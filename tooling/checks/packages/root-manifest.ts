import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { root } from "../../config/workspace.ts";
import { type Manifest, SCOPE } from "../../release/manifests.ts";

/** The root package holds all the others, so its manifest must stay the sum of theirs. */
export function rootManifestProblems(manifests: readonly Manifest[]): string[] {
  const own = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as Manifest;
  const problems: string[] = [];
  for (const field of ["dependencies", "peerDependencies"] as const) {
    const all = manifests.flatMap((manifest) => Object.entries(manifest[field] ?? {}));
    const outside = Object.fromEntries(all.filter(([name]) => !name.startsWith(SCOPE)).sort());
    if (!isDeepStrictEqual(own[field], outside)) problems.push(`"${field}" must be ${JSON.stringify(outside)}`);
  }
  for (const { name, version, exports } of manifests) {
    if (version !== own.version) problems.push(`the version is ${own.version}, but that of ${name} is ${version}`);
    for (const subpath of Object.keys(exports).filter((key) => ![".", "./internal", "./package.json"].includes(key))) {
      const key = `./${name.slice(SCOPE.length)}${subpath.slice(1)}`;
      if (!(key in own.exports)) problems.push(`"exports" lacks "${key}"`);
    }
  }
  return problems.map((problem) => `the root package.json: ${problem}`);
}
