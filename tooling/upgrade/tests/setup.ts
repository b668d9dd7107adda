import { startPostgres } from "@belfry/testing/postgres";
import type { TestProject } from "vitest/node";
import { buildRelease } from "../src/builds/build-release.ts";
import { RELEASES } from "../src/builds/releases.ts";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl: string;
  }
}

export default async function setUp(project: TestProject) {
  for (const release of RELEASES) await buildRelease(release);
  const server = await startPostgres({ settings: { fsync: "off" } });
  project.provide("postgresUrl", server.url);
  return () => server.stop();
}
