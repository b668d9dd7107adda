import { workspaceTests } from "@belfry/tooling/vitest";

export default workspaceTests({ test: { testTimeout: 300_000 } });
