import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

it("retries its manifest until the checksums are in, exits, and finds its history on a second run", async () => {
  const home = mkdtempSync(join(tmpdir(), "belfry-checksums-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  mkdirSync(join(home, "files", "node_modules"), { recursive: true });
  writeFileSync(join(home, "files", "node_modules", "left-out.js"), "");
  const names = Array.from({ length: 40 }, (_, index) => `${index}.txt`);
  for (const name of names) writeFileSync(join(home, "files", name), `text of ${name}`);
  const lines = names.map((name) => `${sha256(`text of ${name}`)} ${name}`);
  const manifest = `40 files, sha256 ${sha256(lines.sort().join("\n")).slice(0, 16)}`;
  const args = [join(import.meta.dirname, "main.ts"), "files", "state/jobs.db"];
  const run = async () => (await promisify(execFile)(process.execPath, args, { cwd: home })).stdout;

  const first = await run();
  expect(first).toContain("jobs.db: new");
  expect(first).toMatch(/manifest +attempt 1 failed: \d+ checksums are still missing/);
  expect(first).toContain(`${manifest} (attempt`);

  const second = await run();
  expect(second).toContain("found the report schedule");
  expect(second).toContain(`the last manifest was ${manifest}`);
});
