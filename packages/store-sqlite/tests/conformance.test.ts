import { describeConformance } from "../../store/tests/conformance/vitest.ts";
import { sqliteStore } from "../src/index.ts";
import { freshPath } from "./folders.ts";

describeConformance("sqliteStore", () => sqliteStore({ path: freshPath(), synchronous: "off" }));
