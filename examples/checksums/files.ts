import { readdirSync } from "node:fs";
import { join } from "node:path";

const GENERATED = new Set(["node_modules", "dist", "coverage", ".git", ".turbo", ".toolchain", ".belfry"]);

/** The files under `root` that people wrote, as paths from there. */
export function listFiles(root: string, folder: string = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (GENERATED.has(entry.name)) return [];
    if (entry.isDirectory()) return listFiles(root, path);
    return entry.isFile() ? [path] : [];
  });
}
