import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = fileURLToPath(new URL("../..", import.meta.url));

/** The compiler that builds the declarations, and that types are tested with. The `tsc` on the PATH may be another. */
export const TSC: string = join(root, "tooling/node_modules/typescript/bin/tsc");

interface Manifest {
  name: string;
  version: string;
  exports: Record<string, unknown>;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface PublishedPackage {
  /** The name without its scope, which is also the folder's. */
  name: string;
  folder: string;
  manifest: Manifest;
  /** The source file of each export, by subpath: `index` for the root. */
  entries: Record<string, string>;
}

export function publishedPackage(name: string): PublishedPackage {
  const folder = join(root, "packages", name);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
  const entries: Record<string, string> = {};
  for (const subpath of Object.keys(manifest.exports)) {
    if (subpath === "./package.json") continue;
    const entry = subpath === "." ? "index" : subpath.slice(2);
    const file = join(folder, "src", `${entry}.ts`);
    entries[entry] = existsSync(file) ? file : join(folder, "src", entry, "index.ts");
  }
  return { name, folder, manifest, entries };
}

export function publishedPackages(): PublishedPackage[] {
  return readdirSync(join(root, "packages")).map(publishedPackage);
}
