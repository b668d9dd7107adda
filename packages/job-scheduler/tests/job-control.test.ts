import { describe, expect } from "vitest";
import { ROOMY_STORES, SHARED_STORES } from "./world/places.ts";
import { entries, givesUp, hangs, probe, recordEvents, refusal, statesOf, takes, throws } from "./world/probes.ts";
import { HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "./world/world.ts";

describe("cancel", () => {
  itOnEveryStore("keeps a waiting job from running, and is false when nothing changes", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job, { delayMs: SECOND });
    expect([await scheduler.cancel(id), await scheduler.cancel(id)]).toEqual([true, false]);
    expect([await scheduler.cancel("job_unknown"), await scheduler.cancel("unknown")]).toEqual([false, false]);
    await world.advance(MINUTE);
    expect([runs, await scheduler.job(id)]).toMatchObject([[], { state: "cancelled", attempt: 0, finishedAt: START }]);
  });

  itOnEveryStore("aborts a running job, frees its slot and discards its late result", async (world) => {
    const { job, jobs, runs } = probe(({ clock }) => clock.sleep(SECOND).then(() => "late"));
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const [first] = await scheduler.queueMany(job, entries(2));
    await world.advance(10);
    expect(await scheduler.cancel(first!.id)).toBe(true);
    expect(runs[0]!.signal.reason).toEqual(refusal("CANCELLED"));
    await world.advance(MINUTE);
    expect(runs.map(({ at }) => at)).toEqual([0, 10]);
    expect(await scheduler.job(first!.id)).toMatchObject({ state: "cancelled", attempt: 1, startedAt: START });
    expect(await scheduler.job(first!.id)).not.toHaveProperty("result");
  });

  itOnEveryStore("reaches a job in another process within 2 s", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const { id } = await (await world.start({ jobs })).queue(job);
    await world.advance(5100);
    await world.scheduler().cancel(id);
    await world.advance(2 * SECOND);
    expect(runs[0]!.signal.reason).toEqual(refusal("CANCELLED"));
  });

  itOn(SHARED_STORES, "wins over a result that another process had not stored yet", async (world) => {
    const { job, jobs } = probe(takes(100, "done"));
    const worker = await world.start({ jobs });
    const events = recordEvents(worker);
    const { id } = await worker.queue(job);
    await world.advance(50);
    await world.scheduler().cancel(id);
    await world.advance(SECOND);
    expect([await worker.job(id), events.names()]).toMatchObject([{ state: "cancelled" }, ["job:start"]]);
  });

  itOnEveryStore("works on a job from its own handler", async (world) => {
    const { job, jobs } = probe(({ id, scheduler }) => scheduler.cancel(id));
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queue(job);
    await world.advance();
    expect(await statesOf(scheduler, [queued])).toEqual(["cancelled"]);
  });
});

describe("a job that was claimed together with the one that stops it", () => {
  const ways = {
    cancel: ["cancelled", (scheduler: any, id: string) => scheduler.cancel(id)],
    cancelMany: ["cancelled", (scheduler: any) => scheduler.cancelMany({ tag: "victim", state: "pending" })],
    pause: ["paused", (scheduler: any, id: string) => scheduler.pause(id)],
    defer: ["pending", (scheduler: any, id: string) => scheduler.defer(id, START + HOUR)],
  } as const;

  for (const [verb, [state, stop]] of Object.entries(ways)) {
    itOnEveryStore(`does not start after ${verb}`, async (world) => {
      const { job, jobs, payloads } = probe(({ payload }) => payload === 0 && stop(scheduler, queued[1]!.id));
      const scheduler = world.scheduler({ jobs });
      const queued = await scheduler.queueMany(job, [{ payload: 0 }, { payload: 1, tags: ["victim"] }, { payload: 2 }]);
      await scheduler.start();
      await world.advance(SECOND);
      expect(payloads()).toEqual([0, 2]);
      expect(await scheduler.job(queued[1]!.id)).toMatchObject({ state, attempt: 0 });
    });
  }
});

describe("pause, resume and defer", () => {
  itOnEveryStore("hold a job past its time, and let it go", async (world) => {
    const { job, jobs, times } = probe();
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job, { delayMs: SECOND });
    expect([await scheduler.resume(id), await scheduler.pause(id), await scheduler.pause(id)]).toEqual([
      false,
      true,
      false,
    ]);
    await world.advance(MINUTE);
    expect(await scheduler.resume(id)).toBe(true);
    await world.advance();
    expect(times()).toEqual([MINUTE]);
  });

  itOnEveryStore("leave a running job alone", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance();
    expect([await scheduler.pause(id), await scheduler.defer(id, START + HOUR)]).toEqual([false, false]);
    expect(runs[0]!.signal.aborted).toBe(false);
  });

  itOnEveryStore("only ever move a job later, and keep its scheduledAt", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job, { delayMs: SECOND });
    expect(await scheduler.defer(id, new Date(START + MINUTE))).toBe(true);
    expect(await scheduler.defer(id, START + 2 * SECOND)).toBe(false);
    await world.advance(MINUTE);
    expect(runs).toMatchObject([{ at: MINUTE, occurrence: SECOND }]);
  });
});

itOnEveryStore("an unknown id is JOB_NOT_FOUND from every verb but cancel", async (world) => {
  const scheduler = world.scheduler();
  for (const id of ["job_unknown", "unknown"]) {
    const calls = [
      () => scheduler.pause(id),
      () => scheduler.resume(id),
      () => scheduler.defer(id, START),
      () => scheduler.requeue(id),
      () => scheduler.result(id),
      () => scheduler.runNow(id),
      () => scheduler.backfill(id, { from: 0, to: 1 }),
    ];
    for (const call of calls) await expect(call()).rejects.toEqual(refusal("JOB_NOT_FOUND", `"${id}"`));
    expect([await scheduler.job(id), await scheduler.getSchedule(id)]).toEqual([undefined, undefined]);
  }
});

describe("requeue", () => {
  itOnEveryStore("gives a dead letter fresh attempts and the same scheduledAt", async (world) => {
    const { job, jobs, runs } = probe(throws, { retry: { maxAttempts: 2, delaysMs: [1] } });
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance(MINUTE);
    const again = await scheduler.requeue(id);
    expect(again).toMatchObject({ id, state: "pending", attempt: 0, scheduledAt: START, runAt: START + MINUTE });
    expect(again).not.toHaveProperty("finishedAt");
    await world.advance(1);
    expect(runs.map(({ attempt }) => attempt)).toEqual([1, 2, 1, 2]);
    expect((await scheduler.job(id))!.errors).toHaveLength(4);
  });

  itOnEveryStore("runs a completed, a cancelled and an expired job again, but no unfinished one", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const queued = await scheduler.queueMany(job, [
      { payload: 0 },
      { payload: 1, delayMs: HOUR },
      { payload: 2, runAt: START - 2, ttlMs: 1 },
    ]);
    await expect(scheduler.requeue(queued[1]!.id)).rejects.toEqual(refusal("INVALID_OPTIONS", "is pending"));
    await scheduler.cancel(queued[1]!.id);
    await world.advance();
    for (const { id } of queued) await scheduler.requeue(id);
    await world.advance();
    expect(payloads()).toEqual([0, 0, 1, 2]);
  });

  itInMemory("runs a bare function again, whether it was queued or scheduled", async (world) => {
    const scheduler = await world.start();
    let calls = 0;
    await scheduler.queue(() => calls++);
    await scheduler.schedule(new Date(START), () => calls++);
    await world.advance();
    expect(await scheduler.requeueMany({ state: "completed" })).toBe(2);
    await world.advance();
    expect(calls).toBe(4);
  });

  itInMemory("fails a job whose bare function went with its schedule, and says so", async (world) => {
    const scheduler = await world.start();
    const s = await scheduler.schedule({ everyMs: SECOND }, () => {});
    await world.advance(SECOND);
    await scheduler.cancel(s.id);
    const orphaned = [await scheduler.requeue((await scheduler.jobs()).items[0]!.id), await scheduler.runNow(s.id)];
    for (const { id } of orphaned) {
      await expect(scheduler.result(id)).rejects.toEqual(refusal("EXECUTION_FAILED", "went with its schedule"));
    }
    await expect(scheduler.schedule(s.when, s.name, s.options)).rejects.toEqual(refusal("JOB_NOT_FOUND"));
  });
});

describe("cancelMany and requeueMany", () => {
  itOnEveryStore("change the jobs that match every field, and count them", async (world) => {
    const mail = probe(hangs, { name: "mail" });
    const sms = probe(givesUp, { name: "sms" });
    const scheduler = await world.start({ jobs: [mail.job, sms.job] });
    const tags = ["acme"];
    const mails = await scheduler.queueMany(mail.job, [{ tags }, { tags, delayMs: HOUR }, { delayMs: HOUR }]);
    const texts = await scheduler.queueMany(sms.job, [{ tags }, {}]);
    await world.advance();

    expect(await scheduler.cancelMany({ name: "mail", tag: "acme", state: "pending" })).toBe(1);
    expect(await statesOf(scheduler, mails)).toEqual(["running", "cancelled", "pending"]);
    expect(await scheduler.cancelMany({ tag: "acme" })).toBe(1);
    expect(mail.runs[0]!.signal.aborted).toBe(true);
    expect(await scheduler.cancelMany({ state: "failed" })).toBe(0);
    expect(await scheduler.requeueMany({ state: ["pending"] })).toBe(0);
    expect(await scheduler.requeueMany({ name: "nobody" })).toBe(0);

    expect(await scheduler.requeueMany({ state: "failed", tag: "acme" })).toBe(1);
    await world.advance();
    expect(sms.runs.map(({ id }) => id)).toEqual([texts[0]!.id, texts[1]!.id, texts[0]!.id]);
  });

  itOn(ROOMY_STORES, "go through more jobs than fit in one write", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.queueMany(probe().job, entries(1100));
    expect(await scheduler.cancelMany({ name: "work" })).toBe(1100);
    expect(await scheduler.requeueMany({ name: "work" })).toBe(1100);
    expect((await scheduler.stats()).work).toMatchObject({ pending: 1100, cancelled: 0 });
  });

  itInMemory("refuse a filter that a mistake has emptied", async (world) => {
    const scheduler = world.scheduler();
    const queued = await scheduler.queue(probe().job);
    for (const verb of ["cancelMany", "requeueMany"] as const) {
      await expect(scheduler[verb]({})).rejects.toEqual(refusal("INVALID_OPTIONS", `the filter of ${verb} is empty`));
      await expect(scheduler[verb]({ name: "work", tag: undefined })).rejects.toEqual(
        refusal("INVALID_OPTIONS", "tag is undefined"),
      );
      await expect(scheduler[verb](undefined as never)).rejects.toEqual(refusal("INVALID_OPTIONS"));
    }
    expect(await statesOf(scheduler, [queued])).toEqual(["pending"]);
  });
});
