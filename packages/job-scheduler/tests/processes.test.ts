import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createJobScheduler, FakeClock } from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";
import { spawnScript } from "@belfry/testing/processes";
import { describe, expect, it, onTestFinished } from "vitest";
import { probe } from "./world/probes.ts";
import { HOUR, SECOND } from "./world/time.ts";

function database() {
  const folder = mkdtempSync(join(tmpdir(), "belfry-"));
  const path = join(folder, "jobs.db");
  const store = sqliteStore({ path });
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  const spawn = (role: string) => {
    const script = spawnScript(new URL("scripts/sqlite-app.ts", import.meta.url), { args: [path, role] });
    onTestFinished(async () => void (await script.kill()));
    return script;
  };
  return { store, spawn };
}

describe("a process on SQLite", () => {
  it("that is killed mid-job loses nothing, not even a retry's count and wait", async () => {
    const { store, spawn } = database();
    const { job, jobs, runs } = probe(() => "done");
    const producer = createJobScheduler({ store });
    const [hanging, failing] = await producer.queueMany(job, [
      { payload: "hang", retry: { maxAttempts: 1 } },
      { payload: "fail", retry: { delaysMs: [HOUR] } },
    ]);
    const victim = spawn("worker");
    for (const wanted of ["started", "retry stored"]) await victim.message((message) => message === wanted);
    expect(await victim.kill()).toMatchObject({ signal: "SIGKILL" });
    const { runAt, errors } = (await producer.job(failing!.id))!;
    expect(runAt).toBe(errors[0]!.at + HOUR);

    const clock = new FakeClock(Date.now());
    const next = createJobScheduler({ store, jobs, clock, logger: { warn() {}, error() {} } });
    await next.start();
    await clock.advance(6 * SECOND);
    expect(await next.job(hanging!.id)).toMatchObject({ state: "completed", result: "done", attempt: 1 });
    clock.jump(runAt - clock.now() - 2 * SECOND);
    await clock.advance(2 * SECOND);
    expect(runs).toMatchObject([{ payload: "hang" }, { payload: "fail", attempt: 2 }]);
    expect(await next.job(failing!.id)).toMatchObject({ state: "completed", startedAt: runAt });
    await next.stop();
  });

  it("exits by itself after stop and close", async () => {
    const app = database().spawn("stops");
    expect([await app.exited, app.messages, app.output]).toEqual([{ code: 0, signal: null }, ["started"], ""]);
  });

  it("exits without a stop if keepAlive is false", async () => {
    const app = database().spawn("background");
    expect([await app.exited, app.output]).toEqual([{ code: 0, signal: null }, ""]);
  });
});
