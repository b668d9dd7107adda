import { existsSync, globSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { cruise, type ICruiseResult } from "dependency-cruiser";
import extractTSConfig from "dependency-cruiser/config-utl/extract-ts-config";
import { allowedDependencies, declaredDependencies } from "./manifests.ts";
import { PACKAGES, type PackageRules, type Source, TOOLS } from "./order.ts";
import { folderRules, NO_CYCLES, packageRules } from "./rules.ts";

const NO_PLACE = "has no place in the import order; add it to tooling/checks/imports/order.ts";

/** One line for each import, manifest or folder of the workspace that breaks the order. */
export async function findBreaches(workspace: string): Promise<string[]> {
  const packages = PACKAGES.filter(({ path }) => existsSync(join(workspace, path)));
  return [
    ...unplacedPackages(workspace),
    ...[...packages, ...TOOLS].flatMap((source) => unplacedFolders(workspace, source)),
    ...packages.flatMap((rules) => manifestBreaches(workspace, rules)),
    ...(await importBreaches(workspace, packages)),
  ];
}

function sourceFiles(workspace: string, { path }: Source): string[] {
  const files = globSync(`${path}/src/**/*.ts`, { cwd: workspace, exclude: ["**/*.test.ts", "**/*.test-d.ts"] });
  return files.map((file) => file.replaceAll(sep, "/"));
}

function unplacedPackages(workspace: string): string[] {
  const paths = readdirSync(join(workspace, "packages")).map((name) => `packages/${name}`);
  return paths.filter((path) => !PACKAGES.some((rules) => rules.path === path)).map((path) => `${path} ${NO_PLACE}`);
}

function unplacedFolders(workspace: string, source: Source): string[] {
  const placed = ["", ...(source.folders ?? [])].map((folder) => posix.join(source.path, "src", folder));
  const found = new Set(sourceFiles(workspace, source).map((file) => posix.dirname(file)));
  return [...found].filter((folder) => !placed.includes(folder)).map((folder) => `${folder} ${NO_PLACE}`);
}

/** dependency-cruiser sees only imports, and a manifest can name a package that no file imports. */
function manifestBreaches(workspace: string, rules: PackageRules): string[] {
  return declaredDependencies(workspace, rules)
    .filter((dependency) => !allowedDependencies(rules).includes(dependency))
    .map((dependency) => `${rules.path}/package.json names ${dependency}, which the import order does not allow`);
}

async function importBreaches(workspace: string, packages: readonly PackageRules[]): Promise<string[]> {
  const sources = [...packages, ...TOOLS];
  const forbidden = [
    NO_CYCLES,
    ...sources.flatMap(folderRules),
    ...packages.flatMap((rules) => packageRules(rules, declaredDependencies(workspace, rules))),
  ];
  // Its `paths` lead from a sibling's name to its source, so the check needs no build.
  const fileName = join(workspace, "tsconfig.json");
  const { output } = await cruise(
    sources.flatMap((source) => sourceFiles(workspace, source)),
    {
      baseDir: workspace,
      validate: true,
      ruleSet: { forbidden, options: { tsConfig: { fileName } } } as { forbidden: typeof forbidden },
      // Counts the imports of types too.
      tsPreCompilationDeps: true,
      doNotFollow: { path: "node_modules" },
    },
    { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
    { tsConfig: extractTSConfig(fileName) },
  );
  return (output as ICruiseResult).summary.violations.map(({ from, to, rule, cycle }) => {
    const { comment } = forbidden.find(({ name }) => name === rule.name)!;
    const way = cycle ? `: ${cycle.map(({ name }) => posix.basename(name)).join(" > ")}` : "";
    return `${from} imports ${to}, which ${comment}${way}`;
  });
}
