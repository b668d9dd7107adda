import { inspect } from "node:util";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { migrationSql, postgresStore } from "./index.ts";

const connectionString = "postgres://app:hunter2@127.0.0.1/app";

function refusalOf(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return error as Error;
  }
  throw new Error("it was accepted");
}

describe("postgresStore's options", () => {
  it.each<[string, unknown, string]>([
    ["nothing", undefined, "takes an object of options"],
    ["a bare URL", connectionString, "{ connectionString: url }"],
    ["a URL as the pool", { pool: connectionString }, "{ connectionString: url }"],
    ["an unset variable", { connectionString: undefined }, "is an environment variable unset?"],
    ["an empty URL", { connectionString: "" }, "is an environment variable unset?"],
    ["a URL object", { connectionString: new URL(connectionString) }, "must be a string"],
    ["libpq's keywords", { connectionString: "host=db password=hunter2" }, "must be a URL such as"],
    ["a client as the pool", { pool: new pg.Client(connectionString) }, "must be a pg.Pool"],
    ["a null pool", { pool: null }, "must be a pg.Pool"],
    ["both sources", { pool: new pg.Pool(), connectionString }, "has its own settings"],
    ["a size for a borrowed pool", { pool: new pg.Pool(), maxConnections: 3 }, "has its own settings"],
    ["an unknown key", { url: connectionString }, 'unknown option "url"'],
    ["a flag as text", { connectionString, listen: "false" }, "must be true or false"],
    ["no time at all", { connectionString, timeoutMs: 0 }, "a whole number from 1 to 3600000"],
    ["half a connection", { connectionString, maxConnections: 1.5 }, "a whole number from 1 to 1000"],
  ])("refuses %s, and does not show the password", (_, options, advice) => {
    const error = refusalOf(() => postgresStore(options as never));
    expect(error).toMatchObject({ code: "JOB_SCHEDULER.INVALID_OPTIONS", message: expect.stringContaining(advice) });
    expect(inspect(error)).not.toContain("hunter2");
  });

  it.each(["", "a\0b", "\ud800", "pg_jobs", "é".repeat(32), 5])("refuses the schema %j", (schema: any) => {
    expect(() => postgresStore({ connectionString, schema })).toThrow("must be a name of 1 to 63 bytes");
    expect(() => migrationSql({ schema })).toThrow("must be a name of 1 to 63 bytes");
  });

  it("names the schema belfry by default", () => {
    expect(migrationSql()).toBe(migrationSql({ schema: "belfry" }));
  });
});
