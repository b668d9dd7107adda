import {
  defineJob,
  JOB_SCHEDULER_EVENTS,
  type JobContext,
  type JobDefinition,
  type JobScheduler,
  PermanentError,
} from "@belfry/job-scheduler";
import { expect } from "vitest";
import { START } from "./time.ts";

type Settings = Partial<Omit<JobDefinition<any>, "handler" | "handle">>;

/** One call of a handler. `at` and `occurrence` count from the start of the test. */
export type Run = JobContext<any> & { at: number; occurrence: number };

/** A definition that records the calls of its handler. */
export function probe(handler: (context: JobContext<any>) => unknown = () => {}, settings: Settings = {}) {
  const runs: Run[] = [];
  const job = defineJob<any>({
    name: "work",
    ...settings,
    handler(context) {
      runs.push({ ...context, at: context.clock.now() - START, occurrence: context.scheduledAt - START });
      return handler(context);
    },
  });
  return {
    job,
    jobs: [job],
    runs,
    times: () => runs.map(({ at }) => at),
    occurrences: () => runs.map(({ occurrence }) => occurrence),
    payloads: () => runs.map(({ payload }) => payload),
  };
}

/** A handler that takes this long, unless it is aborted. */
export const takes =
  (ms: number, result?: unknown) =>
  ({ clock, signal }: JobContext) =>
    clock.sleep(ms, signal).then(() => result);

export const hangs = () => new Promise<never>(() => {});

export function throws(): never {
  throw new Error("boom");
}

export function givesUp(): never {
  throw new PermanentError("no use");
}

export function recordEvents(scheduler: JobScheduler) {
  const all: any[] = [];
  for (const event of Object.values(JOB_SCHEDULER_EVENTS)) {
    scheduler.on(event, (payload) => all.push({ event, ...payload }));
  }
  return { all, names: () => all.map(({ event }) => event), of: (name: string) => all.filter((e) => e.event === name) };
}

/** A schedule's jobs by occurrence, as `[state or reason, from, until?]` with times counted from the start. */
export async function history(scheduler: JobScheduler, scheduleId: string) {
  const { items } = await scheduler.jobs({ scheduleId, limit: 10_000 });
  return items
    .reverse()
    .sort((a, b) => a.scheduledAt - b.scheduledAt)
    .map(({ state, reason, scheduledAt, scheduledUntil }) => {
      const times = scheduledUntil === undefined ? [scheduledAt] : [scheduledAt, scheduledUntil];
      return [reason ?? state, ...times.map((time) => time - START)];
    });
}

export async function statesOf(scheduler: JobScheduler, jobs: readonly { id: string }[]) {
  return Promise.all(jobs.map(async ({ id }) => (await scheduler.job(id))?.state));
}

/** Matches an error by its code, which is the scheduler's unless it has a prefix, and by part of its message. */
export function refusal(code: string, words = "") {
  const full = code.includes(".") ? code : `JOB_SCHEDULER.${code}`;
  return expect.objectContaining({ code: full, message: expect.stringContaining(words) });
}

export const entries = (count: number, entry: (index: number) => object = (payload) => ({ payload })) =>
  Array.from({ length: count }, (_, index) => entry(index));
