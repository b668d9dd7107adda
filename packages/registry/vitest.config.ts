import { packageTests, typecheck } from "@belfry/tooling/vitest";

export default packageTests({ test: { typecheck } });
