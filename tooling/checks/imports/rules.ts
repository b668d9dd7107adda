// Turns the order into rules for dependency-cruiser. Each rule's comment completes "<file> imports <file>, which ...".
import { basename } from "node:path";
import type { IForbiddenRuleType } from "dependency-cruiser";
import { BUNDLED } from "../../config/bundled.ts";
import { SCOPE } from "../../release/manifests.ts";
import { allowedDependencies } from "./manifests.ts";
import type { PackageRules, Source } from "./order.ts";

export const NO_CYCLES: IForbiddenRuleType = {
  name: "no-cycles",
  comment: "leads back to it",
  from: {},
  to: { circular: true },
};

/** Every folder has a place and imports go only down, so there can be no cycle between folders either. */
export function folderRules({ path, folders = [] }: Source): IForbiddenRuleType[] {
  const filesIn = [`${path}/src`, ...folders.map((folder) => `${path}/src/${folder}`)].map((at) => `^${at}/[^/]+$`);
  return folders.map((folder, index) => ({
    name: `folder-order:${path}/src/${folder}`,
    comment: `is above ${folder}/ in the order of folders`,
    from: { path: filesIn[index + 1]! },
    to: { path: filesIn.slice(0, index + 1) },
  }));
}

/** Matches the files of a dependency. One that is not installed has only its name for a path. */
function filesOf(dependency: string): string {
  if (dependency.startsWith(SCOPE)) return `^packages/${dependency.slice(SCOPE.length)}/src/`;
  return `(^|node_modules/)${dependency}(/|$)`;
}

export function packageRules(rules: PackageRules, declared: readonly string[]): IForbiddenRuleType[] {
  const { path, node = [], internals } = rules;
  const source = `^${path}/src/`;
  const own = [source, `^${path}/package\\.json$`];
  const allowed = allowedDependencies(rules);
  const available = [...declared, ...(BUNDLED[basename(path)] ?? [])];
  const undeclared = allowed.filter((dependency) => !available.includes(dependency));
  const forbidden: IForbiddenRuleType[] = [];
  const forbid = (name: string, comment: string, to: object, from: object = { path: source }): void => {
    forbidden.push({ name: `${name}:${path}`, comment, from, to });
  };

  forbid("own-source", "is outside the package's source", {
    dependencyTypes: ["local"],
    dependencyTypesNot: ["aliased"],
    pathNot: own,
  });
  forbid("package-order", `is neither a package before ${basename(path)} nor one of its outside dependencies`, {
    dependencyTypesNot: ["core"],
    pathNot: [...own, ...allowed.map(filesOf)],
  });
  forbid("no-self-import", "is in the same package, and must be imported by a relative path", {
    dependencyTypes: ["aliased"],
    path: source,
  });
  if (undeclared.length > 0) {
    forbid("declared", "is not a dependency in package.json", { path: undeclared.map(filesOf) });
  }
  if (node !== "all") {
    const from = { path: source, ...(node.length > 0 && { pathNot: node.map((start) => source + start) }) };
    forbid("no-node", "is a Node module, and this file must run without Node", { dependencyTypes: ["core"] }, from);
  }
  if (internals) {
    const pathNot = [source, ...internals.map((name) => filesOf(SCOPE + name))];
    forbid("public-only", "is not public API", { path: "^packages/[^/]+/src/internal", pathNot });
  }
  return forbidden;
}
