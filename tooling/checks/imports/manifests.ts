import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SCOPE } from "../../release/manifests.ts";
import { PACKAGES, type PackageRules } from "./order.ts";

/** The packages that this one may depend on: the siblings before it, and its own list from outside. */
export function allowedDependencies(rules: PackageRules): string[] {
  const siblings = PACKAGES.slice(0, PACKAGES.indexOf(rules)).map(({ path }) => SCOPE + basename(path));
  return [...siblings, ...(rules.outside ?? [])];
}

/** What its package.json says that it needs at run time. */
export function declaredDependencies(workspace: string, { path }: PackageRules): string[] {
  const manifest = JSON.parse(readFileSync(join(workspace, path, "package.json"), "utf8")) as Record<string, object>;
  const fields = ["dependencies", "peerDependencies", "optionalDependencies"];
  return fields.flatMap((field) => Object.keys(manifest[field] ?? {}));
}
