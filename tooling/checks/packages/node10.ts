import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, root, TSC } from "../../config/workspace.ts";
import { output } from "../../release/command.ts";

/** Every name that can be imported from the published packages, or from the root package that holds them. */
function specifiers(prefix: "@belfry/" | "belfry/"): string[] {
  const isRoot = prefix === "belfry/";
  const all = publishedPackages().flatMap(({ name, entries }) =>
    Object.keys(entries)
      .filter((entry) => !(isRoot && entry === "internal"))
      .map((entry) => (entry === "index" ? `${prefix}${name}` : `${prefix}${name}/${entry}`)),
  );
  // Beside the root package, "belfry-link" gives each entry its scoped name too.
  return isRoot ? ["belfry", ...all, ...all.map((specifier) => `@${specifier}`)] : all;
}

/**
 * Compiles an import of every subpath under `moduleResolution: node10`, in a project that has installed the packages.
 * Their declarations are checked too. It rejects with the errors of tsc, and otherwise resolves to "".
 */
export function typecheckUnderNode10(folder: string, prefix: "@belfry/" | "belfry/"): Promise<string> {
  const lines = specifiers(prefix).map((specifier, index) => `export * as entry${index} from "${specifier}";\n`);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    target: "es2022",
    lib: ["es2022"],
    module: "commonjs",
    moduleResolution: "node10",
    ignoreDeprecations: "6.0",
    types: ["node"],
    typeRoots: [join(root, "tooling/node_modules/@types")],
  };
  writeFileSync(join(folder, "every-subpath.ts"), lines.join(""));
  writeFileSync(join(folder, "every-subpath.json"), JSON.stringify({ compilerOptions, files: ["every-subpath.ts"] }));
  return output(process.execPath, [TSC, "-p", "every-subpath.json"], { cwd: folder });
}
