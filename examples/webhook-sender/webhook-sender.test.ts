import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";

it("retries, waits when told to, holds each tenant to its limit, and sends dead letters again", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "main.ts"), ":memory:"]);
  const lines = stdout.trim().split("\n");
  expect(lines.slice(0, 4).sort()).toEqual([
    "broken: 0 of 1 delivered, attempts: 1",
    "busy: 1 of 1 delivered, attempts: 1",
    "flaky: 1 of 1 delivered, attempts: 3",
    "large: 60 of 60 delivered, at most 2 at once",
  ]);
  expect(lines.slice(4)).toEqual([
    "dead letter: broken refused it with 404",
    "requeued: 1",
    "broken: 1 of 1 delivered, attempts: 1",
  ]);
});
