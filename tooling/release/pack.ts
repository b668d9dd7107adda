import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../config/workspace.ts";
import { output } from "./command.ts";
import { type Manifest, publishedManifests, SCOPE } from "./manifests.ts";

export interface Tarball {
  readonly manifest: Manifest;
  readonly file: string;
  /** The paths inside it. */
  readonly contents: readonly string[];
}

interface Packed {
  name: string;
  filename: string;
  files: { path: string }[];
}

/** A folder that is removed when the process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "belfry-release-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function stage(manifest: Manifest, home: string): string {
  const name = manifest.name.slice(SCOPE.length);
  const folder = join(home, name);
  for (const entry of ["dist", "README.md"]) {
    cpSync(join(root, "packages", name, entry), join(folder, entry), { recursive: true });
  }
  cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return folder;
}

/** Packs every built package into `home`. */
export async function packAll(home: string): Promise<Tarball[]> {
  const manifests = await publishedManifests();
  const folders = manifests.map((manifest) => stage(manifest, home));
  const json = await output("npm", ["pack", "--json", "--dry-run=false", ...folders], { cwd: home });
  const packed = Object.values(JSON.parse(json) as Packed[]);
  return manifests.map((manifest) => {
    const { filename, files } = packed.find(({ name }) => name === manifest.name)!;
    return { manifest, file: join(home, filename), contents: files.map(({ path }) => path) };
  });
}
