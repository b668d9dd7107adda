import { storeOf } from "@belfry/store/internal";
import { describeConformance } from "../../store/tests/conformance/vitest.ts";
import { FileBackend } from "../src/file/file-backend.ts";
import { sqliteStore } from "../src/index.ts";
import { DRIVERS, settings } from "./drivers.ts";
import { freshPath } from "./files.ts";

describeConformance("sqliteStore", () => sqliteStore({ path: freshPath(), synchronous: "off" }));

describeConformance(
  "sqliteStore on better-sqlite3",
  () => storeOf(new FileBackend(settings(":memory:"), DRIVERS["better-sqlite3"])),
  { modelRuns: 5 },
);
