import { expect, it } from "vitest";
import { addressOf } from "./cancel.ts";

it("finds a server by its port, or by its socket where the host is a folder", () => {
  expect(addressOf({ host: "db", port: 6432 })).toEqual([6432, "db"]);
  expect(addressOf({ host: "/sockets", port: 6432 })).toEqual(["/sockets/.s.PGSQL.6432"]);
});
