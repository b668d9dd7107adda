import type { KnipConfig } from "knip";
import { publishedPackages } from "../config/workspace.ts";

/** Tests start these as processes, which knip cannot follow. */
const FIXTURES = "**/fixtures/**/*.{ts,mjs}";

const published = publishedPackages().map(({ name, entries }) => [
  `packages/${name}`,
  { entry: [...Object.values(entries).map((file) => file.slice(file.lastIndexOf("src"))), FIXTURES] },
]);

export default {
  workspaces: {
    ...(Object.fromEntries(published) as Record<string, { entry: string[] }>),
    ".": { ignoreDependencies: [/./] },
    tooling: {
      entry: [
        "bootstrap/{main,prepare}.mjs",
        "checks/{import-order,knip}.ts",
        "checks/packages/main.ts",
        "config/build-js.ts",
        "release/{release,build-root,follow-version}.ts",
        "release/**/*.test.ts",
        "release/tests/setup.ts",
      ],
    },
  },
} satisfies KnipConfig;
