import { workspaceTests } from "@belfry/tooling/vitest";

const ROUND = "tests/chaos.test.ts";

// The round of chaos has short leases, so it runs alone. The other files spend much of their time waiting.
export default workspaceTests({
  test: {
    testTimeout: 240_000,
    maxWorkers: 2,
    maxConcurrency: 3,
    projects: [
      { extends: true, test: { name: "round", include: [ROUND], sequence: { groupOrder: 0 } } },
      {
        extends: true,
        test: { name: "rest", include: ["tests/*.test.ts"], exclude: [ROUND], sequence: { groupOrder: 1 } },
      },
    ],
  },
});
