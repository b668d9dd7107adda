import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { storeFailure } from "./failure.ts";

describe("storeFailure", () => {
  it.each([
    [{ password: "s3/cret" }, "s3/cret"],
    [{ connectionString: "postgres://app:s3%2Fcret@db/app" }, "s3/cret"],
    [{ connectionString: "postgres://app:s3%2Fcret@db/app" }, "s3%2Fcret"],
    [{ connectionString: "postgres://app:100%@sure@db/app" }, "100%@sure"],
    [{ connectionString: "postgres://db/app?user=app&password=s3cret&ssl=true" }, "s3cret"],
  ])("hides the password of %j", (config, password) => {
    const failure = storeFailure(Object.assign(new Error(`refused ${password}`), { client: config }), config);
    expect(failure.message).toBe("STORE.UNAVAILABLE: Postgres: refused ***");
    expect(inspect(failure, { depth: null, showHidden: true })).not.toContain(password);
  });

  it("keeps the driver's code, from under a query builder's error", () => {
    const cause = Object.assign(new Error("could not serialize access"), { code: "40001" });
    expect(storeFailure(new Error("Failed query: ... params: ...", { cause }), {})).toMatchObject({
      message: "STORE.UNAVAILABLE: Postgres: could not serialize access",
      cause: { code: "40001" },
    });
  });

  it("keeps the code of an error from another realm", () => {
    const error: unknown = runInNewContext('Object.assign(new Error("reset"), { code: "ECONNRESET" })');
    expect(storeFailure(error, {})).toMatchObject({ cause: { message: "reset", code: "ECONNRESET" } });
  });

  it("names the code where there is no message, as when every address of a host refuses", () => {
    const error = Object.assign(new AggregateError([]), { code: "ECONNREFUSED" });
    expect(storeFailure(error, { password: "" }).message).toContain("Postgres: ECONNREFUSED");
  });

  it("takes a thrown value that is not an error", () => {
    expect(storeFailure("gone", {}).message).toContain("Postgres: gone");
  });
});
