import { workspaceTests } from "@belfry/tooling/vitest";

// `npm run test:upgrade` runs these. The package has no "test" script, so that `turbo run test` does not run them too.
export default workspaceTests({ test: { globalSetup: "tests/setup.ts", testTimeout: 240_000, maxWorkers: 2 } });
