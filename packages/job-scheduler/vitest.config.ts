import { packageTests } from "@belfry/tooling/vitest";

const typecheck = { enabled: true, tsconfig: "tsconfig.types.json" };

export default packageTests({ test: { globalSetup: "tests/world/database.ts", isolate: false, typecheck } });
