import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmdirSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { scheduler } from "node:timers/promises";
import { hasCode, unavailable, unless } from "./base/errors.ts";

/** A holder that has not written to its draft for this long is taken to be frozen or gone. */
const STALE_MS = 5000;
const PATIENCE_MS = 30_000;

const DRAFT_NAME = /^(?<host>[0-9a-f]{8})-(?<pid>\d{1,9})-.+\.tmp$/;

/**
 * Runs `use` while this process alone may replace the file at `path`, and tells it whether it had to wait.
 *
 * The lock is a folder beside the file, and its holder is whoever has the only draft in it. The holder writes the new
 * contents to that draft and renames it over the file. Breaking a lock removes the draft, so a holder that was wrongly
 * taken for dead has nothing left to rename, and cannot write over its successor.
 */
export async function withLock<Result>(
  path: string,
  use: (draft: string, waited: boolean) => Promise<Result>,
): Promise<Result> {
  const folder = `${path}.lock`;
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (let waited = false; performance.now() < giveUpAt; waited = true) {
    const name = `${hostTag()}-${process.pid}-${randomUUID()}.tmp`;
    try {
      if (enter(folder, name)) return await use(join(folder, name), waited);
    } finally {
      leave(folder, name);
    }
    await scheduler.wait(1 + Math.random() * 10);
  }
  throw unavailable(`other processes kept ${folder} locked for ${PATIENCE_MS / 1000} s; try again, or stop them`);
}

/** Each contender adds its draft before it looks for others, so no two can both find themselves alone. */
function enter(folder: string, name: string): boolean {
  unless(["EEXIST"], () => mkdirSync(folder, { mode: 0o700 }));
  // A process that is leaving may remove the folder at any moment.
  const alone = unless(["ENOENT"], () => {
    writeFileSync(join(folder, name), "", { flag: "wx", mode: 0o600 });
    const rivals = readdirSync(folder).filter((other) => other !== name && DRAFT_NAME.test(other));
    for (const rival of rivals) {
      if (!isAbandoned(folder, rival)) return false;
      unlinkSync(join(folder, rival));
    }
    return true;
  });
  return alone === true;
}

function leave(folder: string, name: string): void {
  try {
    unless(["ENOENT"], () => unlinkSync(join(folder, name)));
    rmdirSync(folder);
  } catch {
    // Another process is in the folder, or will clear it. A write that is stored must not fail over that.
  }
}

function isAbandoned(folder: string, name: string): boolean {
  const { host, pid } = DRAFT_NAME.exec(name)!.groups!;
  if (host === hostTag() && !isAlive(Number(pid))) return true;
  // The clock may have stepped either way.
  return Math.abs(Date.now() - statSync(join(folder, name)).mtimeMs) > STALE_MS;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}

/** A process id means nothing in another container. */
function hostTag(): string {
  return createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
}
