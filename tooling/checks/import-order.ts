// Holds the published packages' imports and manifests to the architecture. Prints each breach, and fails if there is one.
import { globSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { publishedPackages, root, type PublishedPackage } from "../config/workspace.ts";

interface Layer {
  name: string;
  /** What it may depend on from outside the workspace. */
  outside?: string[];
  /** The source files that may import Node's own modules. */
  node?: RegExp;
  /** Keeps it from its siblings' `/internal` subpaths. */
  publicOnly?: boolean;
}

/** A package may import only those listed before it. */
const LAYERS: Layer[] = [
  { name: "errors" },
  { name: "clock" },
  { name: "heap-queue" },
  { name: "events" },
  { name: "cron" },
  { name: "retry" },
  { name: "when" },
  { name: "registry", outside: ["@standard-schema/spec"] },
  { name: "otel", outside: ["@opentelemetry/api"] },
  { name: "store" },
  { name: "store-file", node: /./ },
  // The rest of this package also runs in a Durable Object.
  { name: "store-sqlite", outside: ["better-sqlite3"], node: /^src\/(file\/|sqlite-store\.ts$)/ },
  { name: "store-postgres", outside: ["pg"], node: /./ },
  // It passes on the peer dependency of `otel`.
  { name: "job-scheduler", outside: ["zod", "@opentelemetry/api"] },
  { name: "durable-object" },
  { name: "cli", outside: ["commander", "cronstrue", "tsx"], node: /./, publicOnly: true },
];

const SCOPE = "@belfry/";

function declaredDependencies({ manifest }: PublishedPackage): string[] {
  const fields = Object.entries(manifest).filter(([field]) => /^(d|peerD|optionalD)ependencies$/.test(field));
  return fields.flatMap(([, dependencies]) => Object.keys(dependencies as object));
}

function dependencyFault(layer: Layer, dependency: string): string | undefined {
  const below = LAYERS.slice(0, LAYERS.indexOf(layer)).map(({ name }) => SCOPE + name);
  if (below.includes(dependency) || layer.outside?.includes(dependency)) return undefined;
  return dependency.startsWith(SCOPE)
    ? `does not come before ${layer.name} in the import order`
    : `is not one of the outside dependencies of ${layer.name}`;
}

function importFault(layer: Layer, from: PublishedPackage, file: string, specifier: string): string | undefined {
  if (specifier.startsWith(".")) {
    const target = resolve(from.folder, dirname(file), specifier);
    const own = target.startsWith(join(from.folder, "src") + sep) || target === join(from.folder, "package.json");
    return own ? undefined : "is outside the package's source";
  }
  if (specifier.startsWith("node:") || isBuiltin(specifier)) {
    return layer.node?.test(file) ? undefined : "is a Node module, and this file must run without Node";
  }
  if (layer.publicOnly && /^@belfry\/[^/]+\/internal/.test(specifier)) return "is not public API";
  const dependency = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  const declared = declaredDependencies(from).includes(dependency);
  return dependencyFault(layer, dependency) ?? (declared ? undefined : "is not a dependency in package.json");
}

function* breaches(published: PublishedPackage): Generator<string> {
  const place = relative(root, published.folder);
  const layer = LAYERS.find(({ name }) => name === published.name);
  if (!layer) {
    yield `${place}: has no place in the import order; add it to ${relative(root, import.meta.filename)}`;
    return;
  }

  for (const dependency of declaredDependencies(published)) {
    const fault = dependencyFault(layer, dependency);
    if (fault) yield `${place}/package.json: "${dependency}" ${fault}`;
  }
  for (const path of globSync("src/**/*.ts", { cwd: published.folder, exclude: ["**/*.test.ts", "**/*.test-d.ts"] })) {
    const file = path.replaceAll(sep, "/");
    const { importedFiles } = ts.preProcessFile(readFileSync(join(published.folder, file), "utf8"), true, true);
    for (const { fileName } of importedFiles) {
      const fault = importFault(layer, published, file, fileName);
      if (fault) yield `${place}/${file}: "${fileName}" ${fault}`;
    }
  }
}

for (const breach of publishedPackages().flatMap((published) => [...breaches(published)])) {
  console.error(breach);
  process.exitCode = 1;
}
