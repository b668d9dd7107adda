import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { spawnScript, waitFor } from "@belfry/testing/processes";
import * as fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { jobRow } from "../../../store/tests/conformance/rows.ts";
import { defineJob } from "../../src/index.ts";
import { freshPath, readJson, schedulerOn } from "./setup.ts";

const note = defineJob({ name: "note", handler: () => "done" });
const payloadsIn = (path: string): string[] => readJson(path).jobs.map((job) => job.payload);
const notes = (label: string, count: number) => Array.from({ length: count }, (_, n) => `${label} ${n}`);

function spawn(script: string, path: string, ...args: string[]) {
  // Where this is set, loading certificates takes most of a start, and these scripts use no network.
  const env = { NODE_EXTRA_CA_CERTS: undefined };
  const child = spawnScript<string>(join(import.meta.dirname, script), { args: [path, ...args], env });
  onTestFinished(() => child.kill().then(() => {}));
  return child;
}

async function readyProducer(path: string, label: string, count: number) {
  const producer = spawn("producer.ts", path, label, String(count));
  await producer.message();
  return Object.assign(producer, { acknowledged: () => producer.messages.slice(1) });
}

describe("processes on one file", () => {
  it("lose no acknowledged job and leave no unreadable file, over 200 kills", { timeout: 300_000 }, async () => {
    const delays = await fc.sample(fc.noBias(fc.nat(15)), { seed: 1, numRuns: 200 });
    const template = JSON.stringify(jobRow(0, { name: note.name, runAt: 0 }));
    let started = 0;
    let killedInLock = 0;
    for (let round = 0; round < 10; round++) {
      const path = freshPath();
      const acknowledged: string[] = [];
      // Two at a time, so that one is also killed while the other waits for its lock.
      const killTen = async () => {
        for (const delay of delays.splice(0, 10)) {
          const victim = spawn("victim.mjs", path, String(started++), template);
          await victim.message();
          await sleep(delay);
          expect(await victim.kill()).toEqual({ code: null, signal: "SIGKILL" });
          acknowledged.push(...victim.messages);
          killedInLock += Number(existsSync(`${path}.lock`));
          const stored = new Set(readJson(path).jobs.map((job) => job.id));
          expect(acknowledged.filter((id) => !stored.has(id))).toEqual([]);
        }
      };
      await Promise.all([killTen(), killTen()]);

      const { scheduler, errors } = schedulerOn(path, { jobs: [note], concurrency: 500 });
      expect((await scheduler.runDue()).ran).toBeGreaterThanOrEqual(acknowledged.length);
      expect([errors, existsSync(`${path}.lock`)]).toEqual([[], false]);
    }
    expect(killedInLock).toBeGreaterThan(20);
  });

  it("lose nothing when two queue at once, and run each job once between two workers", async () => {
    const path = freshPath();
    const workers = [spawn("worker.ts", path), spawn("worker.ts", path)];
    const producers = await Promise.all([readyProducer(path, "a", 50), readyProducer(path, "b", 50)]);
    for (const producer of producers) producer.send("go");
    for (const producer of producers) expect(await producer.exited, producer.output).toMatchObject({ code: 0 });
    const all = [...notes("a", 50), ...notes("b", 50)].sort();
    expect(payloadsIn(path).sort()).toEqual(all);

    const ran = () => workers.flatMap((worker) => worker.messages);
    await waitFor(() => ran().length >= 100 && readJson(path).jobs.every((job) => job.state === "completed"));
    expect(ran().sort()).toEqual(all);
  });

  it("go on while one is frozen in the lock, whose write then lands on top", async () => {
    const path = freshPath();
    const frozen = await readyProducer(path, "frozen", Infinity);
    frozen.send("go");
    await frozen.message((message) => message !== "ready");
    await waitFor(
      async () => {
        frozen.signal("SIGCONT");
        await sleep(3);
        frozen.signal("SIGSTOP");
        await sleep(50);
        return existsSync(`${path}.lock`) && readdirSync(`${path}.lock`).length > 0;
      },
      { everyMs: 0 },
    );
    await schedulerOn(path).scheduler.queue(note, { payload: "meanwhile" });

    const before = frozen.messages.length;
    frozen.signal("SIGCONT");
    await waitFor(() => frozen.messages.length > before + 4);
    await frozen.kill();
    expect(payloadsIn(path)).toEqual(expect.arrayContaining(["meanwhile", ...frozen.acknowledged()]));
  });

  it("finish the job of one that was killed while running it", async () => {
    const path = freshPath();
    const { scheduler } = schedulerOn(path, { jobs: [note] });
    const job = await scheduler.queue("note", { payload: "hello" });
    const victim = spawn("worker.ts", path, "hang");
    await victim.message();
    await victim.kill();
    await scheduler.start();
    expect(await scheduler.result(job.id)).toBe("done");
  });

  it("reject a write that the disk has no room for, and keep the last good file", () => {
    const path = freshPath();
    // A limit on the size of files makes the kernel cut a write short, as a full disk does, and needs no privileges.
    const command = ["-c", 'ulimit -f 64 && exec "$@"', "sh", process.execPath, "overfill.ts", path];
    const output = execFileSync("sh", command, { cwd: import.meta.dirname, encoding: "utf8" });
    expect(JSON.parse(output)).toEqual(["pending", "STORE.UNAVAILABLE EFBIG", "pending"]);
    expect(payloadsIn(path)).toEqual(["before", "after"]);
    expect(readdirSync(dirname(path))).toEqual(["jobs.json"]);
  });
});
