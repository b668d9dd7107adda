import { packageTests } from "@belfry/tooling/vitest";

export default packageTests({ test: { isolate: false } });
