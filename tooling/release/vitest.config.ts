import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { globalSetup: "tests/setup.ts", testTimeout: 600_000, hookTimeout: 600_000, maxWorkers: 3, maxConcurrency: 2 },
});
