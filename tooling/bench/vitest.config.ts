import { workspaceTests } from "@belfry/tooling/vitest";

export default workspaceTests();
