// What to do with the scene of a release: its jobs and schedules in every state. This file also runs in workerd.
import type * as Belfry from "@belfry/job-scheduler";
import type { JobScheduler, JobStatus, ScheduleStatus, Store } from "@belfry/job-scheduler";
import type * as SavedScene from "../../../../packages/job-scheduler/tests/saved-stores/scene.ts";

/** Each release brings its own copy of the scene, which uses only what that release can do. */
export type Scene = typeof SavedScene;
export const SCENE_PATH = "packages/job-scheduler/tests/saved-stores/scene.ts";

export type Listing = Awaited<ReturnType<Scene["listAll"]>>;

export interface History {
  /** What the store held when it was opened. */
  readonly opened: Listing;
  /** What no list shows: a unique key, the index of tags, and an owner's version. */
  readonly hidden: object;
  /** The payloads of the job that was running at the crash and of its successor, in the order in which they ran. */
  readonly longRuns: unknown[];
  /** What had become of each job at the end. */
  readonly jobs: Partial<JobStatus>[];
  readonly schedules: Partial<ScheduleStatus>[];
  readonly errors: string[];
}

export type Start = [payload: unknown, state: string, minute: number];

export interface Actions {
  readonly fill: () => Promise<Listing>;
  readonly list: () => Promise<Listing>;
  readonly runOn: () => Promise<History>;
  /** Runs on, and gives each job's payload, its state, and the minute after the save in which it last started. */
  readonly timeStarts: () => Promise<Start[]>;
}

export type Action = keyof Actions;

/** The jobs without their ids and exact start times, which two runs need not agree on. */
function outcomes(jobs: JobStatus[]): Partial<JobStatus>[] {
  return jobs
    .map(({ name, scheduleId, scheduledAt, payload, state, attempt, result, reason, tags }) => {
      return { name, scheduleId, scheduledAt, payload, state, attempt, result, reason, tags };
    })
    .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

async function readHidden(scene: Scene, scheduler: JobScheduler): Promise<object> {
  const { duplicate, payload } = await scheduler.queue(scene.echo, { uniqueKey: "taken" });
  return {
    keyHolder: { duplicate, payload },
    tagged: outcomes((await scheduler.jobs({ tag: "b" })).items),
    olderDeploy: await scheduler.syncSchedules([], { owner: "app", version: 6 }),
    sameDeploy: await scheduler.syncSchedules(scene.OWNED, { owner: "app", version: 7 }),
  };
}

/** Runs for long enough to reach the scene's daily schedule, but not so long that retention removes a job. */
async function runUntilMorning({ SAVED_AT, HOUR }: Scene, scheduler: JobScheduler, clock: Belfry.FakeClock) {
  let { nextDueAt } = await scheduler.runDue();
  while (nextDueAt !== null && nextDueAt <= SAVED_AT + 21 * HOUR) {
    clock.jump(Math.max(1, nextDueAt - clock.now()));
    ({ nextDueAt } = await scheduler.runDue());
  }
}

export function sceneActions(scene: Scene, store: Store, FakeClock: typeof Belfry.FakeClock): Actions {
  const clock = new FakeClock(scene.SAVED_AT);
  return {
    fill: () => scene.fill(store),
    list: () => scene.listAll(scene.schedulerOn(store, clock, () => {})),
    async timeStarts() {
      const scheduler = scene.schedulerOn(store, clock, () => {});
      await runUntilMorning(scene, scheduler, clock);
      const { items } = await scheduler.jobs({ limit: 1000 });
      return items.toReversed().map(({ payload, state, startedAt }) => {
        return [payload, state, Math.floor((startedAt! - scene.SAVED_AT) / 60_000)];
      });
    },
    async runOn() {
      const longRuns: unknown[] = [];
      const errors: string[] = [];
      const scheduler = scene.schedulerOn(store, clock, ({ payload }) => void longRuns.push(payload));
      scheduler.on("scheduler:error", ({ error }) => errors.push(String(error)));
      const opened = await scene.listAll(scheduler);
      const hidden = await readHidden(scene, scheduler);

      for (const { id, state } of opened.jobs) if (state === "paused") await scheduler.resume(id);
      await scheduler.resume("paused");
      await runUntilMorning(scene, scheduler, clock);

      const { items: jobs } = await scheduler.jobs({ limit: 1000 });
      const schedules = (await scheduler.schedules()).items.map(({ id, state, runs, nextRunAt }) => {
        return { id, state, runs, nextRunAt };
      });
      return { opened, hidden, longRuns, jobs: outcomes(jobs), schedules, errors };
    },
  };
}
