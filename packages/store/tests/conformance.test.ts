import { memoryStore } from "../src/index.ts";
import { describeConformance } from "./conformance/vitest.ts";

describeConformance("memoryStore", memoryStore, { modelRuns: 5 });
