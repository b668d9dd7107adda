import { workspaceTests } from "@belfry/tooling/vitest";

export default workspaceTests({ test: { testTimeout: 240_000, fileParallelism: false } });
