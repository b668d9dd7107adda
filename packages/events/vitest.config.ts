import { packageTests } from "@belfry/tooling/vitest";

export default packageTests({ test: { typecheck: { enabled: true, tsconfig: "tsconfig.types.json" } } });
