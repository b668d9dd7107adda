// A build is the folder of a workspace whose packages are built: this repository's root, or a release's folder.
import assert from "node:assert/strict";
import { existsSync, realpathSync } from "node:fs";
import { registerHooks } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The folder of the published package that an import names, if the build has one. */
export function packageFolder(build: string, specifier: string): string | undefined {
  const name = /^@belfry\/([^/]+)/.exec(specifier)?.[1];
  if (name === undefined) return undefined;
  const folder = join(build, "packages", name);
  return existsSync(folder) ? folder : undefined;
}

/** Makes every later import of a published package in this process load it from `build`. Call it once. */
export function useBuild(build: string): void {
  registerHooks({
    resolve(specifier, context, nextResolve) {
      const folder = packageFolder(build, specifier);
      if (folder === undefined) return nextResolve(specifier, context);
      // A package can import itself by name, so this follows the `exports` of its manifest.
      return nextResolve(specifier, { ...context, parentURL: pathToFileURL(join(folder, "package.json")).href });
    },
  });
  // If the hook had no effect, the current code would be compared with itself, and would always pass.
  const loaded = import.meta.resolve("@belfry/job-scheduler");
  assert(
    loaded.startsWith(pathToFileURL(realpathSync(join(build, "packages"))).href),
    `${loaded} is not in the build ${build}`,
  );
}
