import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packageFolder } from "../src/builds/use-build.ts";
import { CURRENT, OLD_BUILDS } from "./places.ts";

function migrationSql(build: string, name: string, options?: object): string {
  return createRequire(join(packageFolder(build, name)!, "package.json"))(name).migrationSql(options);
}

/** Postgres's SQL is one `DO $tag$ BEGIN … END $tag$`, and a later format adds its step before the `END`. */
const DO_BLOCK = /^DO (?<tag>\$\w+\$)\nBEGIN\n(?<steps>.*)\nEND\n\k<tag>;\n$/s;

const SCHEMAS = [undefined, "jobs", `Zoë's "a.b" \\ $belfry$ $& $1 %I {schema}`];

describe.each(OLD_BUILDS)("the SQL of release %s", (_, old) => {
  it.each(SCHEMAS)("is unchanged in Postgres's migration, with the schema %s", (schema) => {
    const steps = DO_BLOCK.exec(migrationSql(old, "@belfry/store-postgres", { schema }))?.groups?.steps;
    expect(steps).toContain("CREATE TABLE");
    expect(migrationSql(CURRENT, "@belfry/store-postgres", { schema })).toContain(steps);
  });

  it("is unchanged at the start of SQLite's migration", () => {
    const released = migrationSql(old, "@belfry/store-sqlite");
    expect(released).toContain("CREATE TABLE");
    expect(migrationSql(CURRENT, "@belfry/store-sqlite").slice(0, released.length)).toBe(released);
  });
});
