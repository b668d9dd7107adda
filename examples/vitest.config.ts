import { workspaceTests } from "@belfry/tooling/config/vitest.ts";

export default workspaceTests();
