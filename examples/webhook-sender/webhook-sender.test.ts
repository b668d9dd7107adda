import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";

it("gives tenants turns, and keeps each one's order through retries, a 429 and a dead letter", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "main.ts"), ":memory:"]);
  expect(stdout.trim().split("\n")).toEqual([
    "large: 60 requests, in order: true",
    "flaky: 0:503 0:503 0:200 1:200 2:200",
    "busy: 0:429 0:200 1:200 2:200",
    "broken: 0:404",
    "first turns: large, flaky, busy, broken",
    "held: broken, since broken refused it with 404",
    "requeued: 1",
    "broken: 0:404 0:200 1:200 2:200",
  ]);
});
