import { testDatabase, uniqueSchema } from "@belfry/testing/postgres";
import { afterAll } from "vitest";
import { describeConformance } from "../../store/tests/conformance/vitest.ts";
import { postgresStore } from "../src/index.ts";

const database = await testDatabase({ settings: { fsync: "off" } });
afterAll(() => database.stop());

describeConformance("postgresStore", () => postgresStore({ connectionString: database.url, schema: uniqueSchema() }), {
  exactOrder: false,
  modelRuns: 8,
});
