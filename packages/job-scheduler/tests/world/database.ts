import { testDatabase, uniqueSchema } from "@belfry/testing/postgres";
import type { TestProject } from "vitest/node";

/** One server for all the behaviour tests. None of them crashes it, so it need not wait for the disk. */
export default async function setup(project: TestProject) {
  const database = await testDatabase({ settings: { fsync: "off" } });
  project.provide("databaseUrl", database.url);
  // `stop` drops the schemas whose names start like one of this process's.
  project.provide("schemaPrefix", uniqueSchema());
  return () => database.stop();
}
