import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "../../config/workspace.ts";

/** The most that each small package may add to a user's bundle, with its dependencies: minified and gzipped bytes. */
const BUDGETS: Record<string, number> = {
  errors: 1,
  clock: 1,
  "heap-queue": 1,
  events: 1,
  cron: 6000,
  retry: 1,
  when: 1,
  registry: 1,
  otel: 1,
};

async function bundledBytes(name: string): Promise<number> {
  const { outputFiles } = await build({
    entryPoints: [join(root, "packages", name, "dist", "index.js")],
    // A peer, which the user has anyway.
    external: ["@opentelemetry/api"],
    // The root's tsconfig would send siblings to their source.
    tsconfigRaw: {},
    platform: "browser",
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents).length;
}

export async function sizeProblems(): Promise<string[]> {
  const problems: string[] = [];
  for (const [name, budget] of Object.entries(BUDGETS)) {
    const bytes = await bundledBytes(name);
    if (bytes > budget)
      problems.push(`@belfry/${name}: bundles to ${bytes} gzipped bytes, over its budget of ${budget}`);
  }
  return problems;
}
