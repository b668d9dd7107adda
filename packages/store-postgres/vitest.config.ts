import { packageTests } from "@belfry/tooling/vitest";

export default packageTests({ test: { globalSetup: "tests/server.ts" } });
