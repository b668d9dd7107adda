import {
  BelfryError,
  createJobScheduler,
  isBelfryError,
  JOB_SCHEDULER_ERROR_CODES,
  JobScheduler,
  snooze,
} from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { ALL_STORES } from "./world/places.ts";
import { probe, refusal } from "./world/probes.ts";
import { START } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "./world/world.ts";

const { job } = probe();
const typed = probe(undefined, { name: "send-mail", payload: z.object({ to: z.string() }) }).job;
const invalid = (words: string) => refusal("INVALID_OPTIONS", words);

const queue = (options: unknown) => (s: any) => s.queue(job, options);
const daily = (options: object) => (s: any) => s.schedule("@daily", job, { id: "s", ...options });
const when = (value: unknown) => (s: any) => s.schedule(value, job, { id: "s" });

const CALLS: [call: (scheduler: any) => Promise<unknown>, error: unknown][] = [
  [(s) => s.queue("send-mial"), refusal("JOB_NOT_FOUND", 'did you mean "send-mail"?')],
  [(s) => s.queue("unheard-of"), refusal("JOB_NOT_FOUND", "list its definition in `jobs`")],
  [(s) => s.schedule("@daily", "unheard-of", { id: "s" }), refusal("JOB_NOT_FOUND")],
  [(s) => s.schedule(new Date(), "unheard-of"), refusal("JOB_NOT_FOUND")],
  [(s) => s.queue({ name: "work" }), invalid("what defineJob returns")],
  [(s) => s.queue(typed, { payload: { to: 5 } }), refusal("INVALID_PAYLOAD", "payload.to: ")],
  [(s) => s.queue(typed), refusal("INVALID_PAYLOAD")],
  [queue({ payload: { ids: [1, 2n] } }), refusal("INVALID_PAYLOAD", "payload.ids[1] is a bigint")],
  [queue({ payload: "x".repeat(300_000) }), refusal("PAYLOAD_TOO_LARGE", "262144 bytes")],
  [queue(null), invalid("must be an object, got null")],
  [queue({ to: "ann" }), invalid('unknown option "to"')],
  [queue({ delay: 5 }), invalid('unknown option "delay"; did you mean "delayMs"?')],
  [queue({ delayMs: -1 }), invalid("delayMs must be a number of milliseconds from 0 up, got -1")],
  [queue({ delayMs: NaN }), invalid("got NaN")],
  [queue({ delayMs: 1, runAt: START }), invalid("give only one")],
  [queue({ runAt: new Date("soon") }), invalid("got an invalid Date")],
  [queue({ runAt: "2030-01-08" }), invalid("runAt must be a valid Date or epoch milliseconds")],
  [queue({ priority: "urgent" }), invalid('one of "critical", "high", "normal", "low"')],
  [queue({ retry: { maxAttempts: 0 } }), invalid("maxAttempts")],
  [queue({ retry: 3 }), invalid("retry")],
  [queue({ timeoutMs: 0 }), invalid("timeoutMs")],
  [queue({ tags: "mail" }), invalid("tags must be a list")],
  [queue({ meta: [] }), invalid("meta must be a plain object")],
  [queue({ meta: { seen: new Set() } }), invalid("meta.seen is of type Set")],
  [queue({ uniqueKey: "" }), invalid("uniqueKey")],
  [queue({ uniqueKey: "a\0b" }), invalid("no NUL")],
  [queue({ uniqueKey: "k", onDuplicate: "ignore" }), invalid("onDuplicate")],
  [(s) => s.queueMany(job, { payload: 1 }), invalid("takes a list")],
  [(s) => s.queueMany(job, [{}, "payload"]), invalid("entry 1: ")],
  [(s) => s.queueMany(job, [{ tx: {} }]), invalid('unknown option "tx"')],
  [when("0 25 * * *"), refusal("CRON.INVALID_EXPRESSION", '"25"')],
  [when("0 0 30 2 *"), refusal("CRON.NEXT_RUN_NOT_FOUND", "never comes")],
  [when({ cron: "@daily", tz: "Mars/Olympus" }), refusal("CRON.INVALID_TIME_ZONE", "Mars/Olympus")],
  [when(60_000), invalid("when must be cron text, a Date")],
  [when(null), invalid("when must be")],
  [when({}), invalid("when must be")],
  [when({ cron: "@daily", everyMs: 5 }), invalid("when must be")],
  [when({ every: 5 }), invalid('did you mean "when.everyMs"?')],
  [when({ everyMs: 0 }), invalid("when.everyMs must be a whole number from 1 up")],
  [when(new Date(NaN)), invalid("an invalid Date")],
  [(s) => s.schedule({ cron: "@daily", tz: "UTC" }, job, { id: "s", tz: "Asia/Tokyo" }), invalid("give only one")],
  [daily({ id: undefined }), invalid("needs an id")],
  [daily({ id: "job_1" }), invalid('does not start with "job_"')],
  [daily({ timezone: "UTC" }), invalid('unknown option "timezone"; did you mean "tz"?')],
  [daily({ startAt: START + 1, endAt: START }), invalid("startAt is after endAt")],
  [daily({ deleteAfterRun: true }), invalid("for a one-shot")],
  [daily({ missed: "never" }), invalid("missed")],
  [daily({ overlap: true }), invalid("overlap")],
  [daily({ maxRuns: 0 }), invalid("maxRuns")],
  [daily({ failureBackoff: [] }), invalid("failureBackoff")],
  [(s) => s.syncSchedules([]), invalid("owner is missing")],
  [(s) => s.syncSchedules([], { owner: "app", version: "2" }), invalid("version must be a number")],
  [(s) => s.cancel(undefined), invalid("id must be text")],
  [(s) => s.job({ id: "job_1" }), invalid("id must be text")],
  [(s) => s.defer("s", "tomorrow"), invalid("notBefore")],
  [(s) => s.backfill("s", { from: START }), invalid("to is missing")],
  [(s) => s.backfill("s", { from: START, to: START - 1 }), invalid("from is after to")],
  [(s) => s.jobs({ status: "failed" }), invalid('did you mean "state"?')],
  [(s) => s.jobs({ state: "dead" }), invalid("state must be one of")],
  [(s) => s.jobs({ cursor: "2" }), invalid("nextCursor")],
  [(s) => s.schedules({ cursor: "job_1" }), invalid("nextCursor")],
  [(s) => s.result("job_1", { signal: true }), invalid("an AbortSignal")],
  [(s) => s.stop({ graceMs: -1 }), invalid("graceMs")],
  [(s) => s.runDue({ max: 1 }), invalid('did you mean "maxMs"?')],
];

describe("a wrong call", () => {
  itOnEveryStore("rejects with its code and the way out, and stores nothing", async (world) => {
    const scheduler = world.scheduler({ jobs: [job, typed] });
    for (const [index, [call, error]] of CALLS.entries())
      await expect(call(scheduler), `${index}`).rejects.toEqual(error);
    expect([await scheduler.stats(), (await scheduler.schedules()).items]).toEqual([{}, []]);
  });

  const withoutTransactions = ALL_STORES.filter((kind) => kind !== "postgres");
  itOn(withoutTransactions, "is one with a tx, where the store could not join it", async (world) => {
    const scheduler = world.scheduler();
    const tx = { query: async () => {} };
    const calls = [
      queue({ tx }),
      daily({ tx }),
      (s: any) => s.cancel("s", { tx }),
      (s: any) => s.pause("job_", { tx }),
    ];
    for (const call of calls) await expect(call(scheduler)).rejects.toEqual(invalid("only on postgresStore"));
  });

  itInMemory("passes on what the caller's own getter throws", async (world) => {
    const entry = Object.defineProperty({}, "tags", { enumerable: true, get: () => JSON.parse("") });
    await expect(world.scheduler().queueMany(job, [entry])).rejects.toBeInstanceOf(SyntaxError);
  });

  it("to snooze throws in the handler", () => {
    for (const ms of [-1, NaN, "5"]) expect(() => snooze(ms as number)).toThrow(invalid("snooze takes"));
  });
});

describe("a scheduler's options", () => {
  it.each([
    [{ concurency: 2 }, invalid('unknown option "concurency"; did you mean "concurrency"?')],
    [{ zzz: 1 }, invalid("the options are store, jobs")],
    [{ concurrency: 0 }, invalid("concurrency must be a whole number from 1 up")],
    [{ store: "jobs.db" }, invalid("sqliteStore()")],
    [{ jobs: job }, invalid("a list of definitions")],
    [{ jobs: [() => {}] }, invalid("only what defineJob returns")],
    [{ jobs: [job, job] }, refusal("DUPLICATE_NAME", '"work"')],
    [{ tz: "Berlin" }, refusal("CRON.INVALID_TIME_ZONE")],
    [{ clock: Date }, invalid("monotonic()")],
    [{ logger: null }, invalid("warn(), error()")],
    [{ middleware: [{}] }, invalid("middleware must be a function")],
    [{ retention: { completed: 1 } }, invalid('did you mean "retention.completedMs"?')],
    [{ retention: 1 }, invalid("retention must be an object")],
    [[job], invalid("must be an object")],
  ])("are refused at once, case %#", (options, error) => {
    expect(() => createJobScheduler(options as never)).toThrow(error);
  });

  it("may all be left out", async () => {
    const scheduler = new JobScheduler();
    const { id } = await scheduler.queue(() => "ran");
    await scheduler.runDue();
    expect(await scheduler.result(id)).toBe("ran");
  });
});

it("errors are BelfryErrors with a listed code", async () => {
  const error: unknown = await createJobScheduler()
    .pause("unknown")
    .catch((reason: unknown) => reason);
  expect(error).toBeInstanceOf(BelfryError);
  expect(isBelfryError(error, JOB_SCHEDULER_ERROR_CODES.JOB_NOT_FOUND)).toBe(true);
  for (const [name, code] of Object.entries(JOB_SCHEDULER_ERROR_CODES)) expect(code).toBe(`JOB_SCHEDULER.${name}`);
});
