import { packageTests, typecheck } from "@belfry/tooling/vitest";

export default packageTests({ test: { globalSetup: "tests/world/database.ts", isolate: false, typecheck } });
