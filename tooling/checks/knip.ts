import type { KnipConfig } from "knip";

// Beside what the manifests export, the entries are the files that run as a process or a worker of their own.
export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  // The root's dependencies are those of the packages that it holds; root-manifest.ts checks them.
  // An `ignoreDependencies` for the root would apply to every workspace.
  ignoreIssues: { "package.json": ["dependencies"] },
  workspaces: {
    "packages/*": {
      entry: ["src/{index,internal,testing,bin}.ts", "tests/**/{*worker,producer,victim,overfill,save}.{ts,mjs}"],
      // Tests load these by name, or in modules that they write.
      ignoreDependencies: ["better-sqlite3", "tsx", "zod"],
    },
    "packages/dashboard": { entry: ["src/index.ts", "browser/main.tsx"] },
    examples: { entry: ["*/{main,worker}.ts"] },
    tooling: {
      entry: [
        "bootstrap/{main,prepare}.mjs",
        "checks/{imports,packages}/main.ts",
        "checks/**/*.test.ts",
        "config/build-js.ts",
        "release/{release,build-root,belfry-link,follow-version,vitest.config}.ts",
        "release/**/*.test.ts",
        "release/tests/setup.ts",
      ],
      ignore: ["release/tests/fixtures/**"],
      // bootstrap/tasks.mjs runs them.
      ignoreDependencies: ["@changesets/cli", "oxfmt", "oxlint", "oxlint-tsgolint", "turbo", "typescript-7"],
    },
    "tooling/{bench,chaos,simulator}": { entry: ["src/**/main.ts"] },
    // Its dependencies are for the samples in the docs.
    "tooling/docs": { entry: ["src/check.ts"], ignoreDependencies: [/./] },
    // Its dependencies are for the projects that its tests write, and for the fixtures that those run.
    "tooling/frameworks": { entry: ["tests/fixtures/*.mjs"], ignoreDependencies: [/./] },
    "tooling/upgrade": { entry: ["src/**/*-{process,worker}.ts", "src/stores/object-scheduler.ts"] },
  },
} satisfies KnipConfig;
