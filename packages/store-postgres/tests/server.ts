import { testDatabase, uniqueSchema } from "@belfry/testing/postgres";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    databaseUrl: string;
    schemaPrefix: string;
  }
}

/** One server for all the test files. */
export default async function setup(project: TestProject) {
  const database = await testDatabase({ settings: { fsync: "off" } });
  project.provide("databaseUrl", database.url);
  // `stop` drops the schemas whose names start like one of this process's.
  project.provide("schemaPrefix", uniqueSchema());
  return () => database.stop();
}
