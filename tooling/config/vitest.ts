import { mergeConfig, type ViteUserConfig } from "vitest/config";
import { embedPageInTests } from "./embedded-page.ts";
import { publishedPackages, TSC } from "./workspace.ts";

/** Tests import siblings from source, so only the processes that they spawn need a build. */
const alias = publishedPackages().flatMap(({ manifest, entries }) =>
  Object.entries(entries).map(([entry, file]) => ({
    find: new RegExp(`^${manifest.name}${entry === "index" ? "" : `/${entry}`}$`),
    replacement: file,
  })),
);

/** For a package that has `.test-d.ts` files. */
export const typecheck = { enabled: true, checker: TSC, tsconfig: "tsconfig.types.json" };

/** The tests of a private package. */
export function workspaceTests(overrides: ViteUserConfig = {}): ViteUserConfig {
  const test = {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    execArgv: ["--disable-warning=ExperimentalWarning", "--expose-gc"],
  };
  return mergeConfig({ resolve: { alias }, plugins: [embedPageInTests], test }, overrides);
}

/** The tests of a published package, which must cover all of its source. */
export function packageTests(overrides: ViteUserConfig = {}): ViteUserConfig {
  const coverage = {
    provider: "istanbul",
    include: ["src/**/*.ts"],
    exclude: ["**/*.test.ts", "**/*.test-d.ts", "**/*.d.ts"],
    reporter: [["text", { skipFull: true }], "text-summary", "json-summary"],
    thresholds: { 100: true },
  };
  return mergeConfig(workspaceTests({ test: { coverage } } as ViteUserConfig), overrides);
}
