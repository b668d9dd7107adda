import { type Script, waitFor } from "@belfry/testing/processes";
import { drained } from "../../drained.ts";
import { type Findings, type Scenario, type Stage, unmet } from "../scenario.ts";
import { jobOf, LIMIT, RATE, type Release, TENANTS } from "./releases.ts";
import type { Run } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);
const WORKERS = 2;

function mostAtOnce(runs: readonly Run[]): number {
  const atStartOf = ({ from: at }: Run): number => runs.filter(({ from, until }) => from <= at && at < until).length;
  return Math.max(0, ...runs.map(atStartOf));
}

/** Judges the runs of jobs that could not be claimed before `since`. */
function judge(release: Release, runs: readonly Run[], since: number): { seen: string; holds: boolean } {
  if (release === "rate") {
    // A start comes some time after its claim, so only the whole stretch is sure to show the rate.
    const ms = Math.max(...runs.map(({ from }) => from)) - since;
    return {
      seen: `${runs.length} starts in ${ms} ms`,
      holds: runs.length <= RATE.limit * (Math.floor(ms / RATE.perMs) + 1),
    };
  }
  if (release === "concurrency for each tenant") {
    const most = Math.max(...TENANTS.map((tenant) => mostAtOnce(runs.filter((run) => run.tenant === tenant))));
    return { seen: `${most} of one tenant at once`, holds: most <= LIMIT };
  }
  const most = mostAtOnce(runs);
  return { seen: `${most} at once`, holds: release === "no limit" ? most > LIMIT : most <= LIMIT };
}

async function queue({ observer }: Stage, release: Release, length: number, delayMs = 0): Promise<string[]> {
  const entries = Array.from({ length }, (_, at) => ({
    payload: TENANTS[Math.floor((at * TENANTS.length) / length)],
    delayMs,
  }));
  return (await observer.queueMany(jobOf(release), entries)).map(({ id }) => id);
}

/** Queues jobs that are still waiting when the rollout ends. Any that start before their pause are `extra`. */
async function queuePaused(stage: Stage, release: Release, length: number): Promise<{ ids: string[]; extra: number }> {
  const ids: string[] = [];
  let extra = -length;
  while (ids.length < length) {
    const queued = await queue(stage, release, length - ids.length, 500);
    const paused = await Promise.all(queued.map((id) => stage.observer.pause(id)));
    ids.push(...queued.filter((_, at) => paused[at]));
    extra += queued.length;
  }
  return { ids, extra };
}

async function rollOut(
  stage: Stage,
  size: number,
  [first, ...later]: readonly [Release, ...Release[]],
): Promise<Findings> {
  const { observer } = stage;
  const workers: Script[] = [];
  const start = async (release: Release): Promise<void> => {
    const worker = stage.spawn(WORKER, { release });
    workers.push(worker);
    await worker.message((message) => message === "started");
  };
  await Promise.all(Array.from({ length: WORKERS }, () => start(first)));

  const measured: Findings["measured"] = {};
  const claims: Record<string, boolean> = {};
  let queued = 0;
  let old = first;
  for (const release of later) {
    const ofOld = await queuePaused(stage, old, size);
    for (const leaving of workers.slice(-WORKERS)) {
      await start(release);
      await Promise.all([queue(stage, old, size / 4), queue(stage, release, size / 4)]);
      leaving.send("stop");
      await leaving.exited;
    }
    await drained(observer, 60_000 + 200 * size);

    // The jobs of both releases fall due together.
    const ofNew = await queuePaused(stage, release, size);
    const waiting = [...ofOld.ids, ...ofNew.ids];
    const since = Date.now();
    await Promise.all(waiting.map((id) => observer.resume(id)));
    await drained(observer, 60_000 + 200 * size);
    const runs = await Promise.all(waiting.map((id) => observer.result<Run>(id)));
    const { seen, holds } = judge(release, runs, since);
    measured[`from ${old} to ${release}`] = seen;
    claims[`after ${old}, "${release}" holds for old and new jobs alike`] = holds;
    queued += waiting.length + ofOld.extra + ofNew.extra + 2 * WORKERS * Math.floor(size / 4);
    old = release;
  }

  const completed = (await observer.stats()).work?.completed ?? 0;
  const ran = (): number => workers.flatMap(({ messages }) => messages).filter((message) => message === "ran").length;
  await waitFor(() => ran() >= completed);
  return {
    measured: { ...measured, queued, completed, runs: ran() },
    failures: unmet({ ...claims, "every job completes, in one run": completed === queued && ran() === queued }),
  };
}

function scenarioOf(releases: readonly [Release, ...Release[]]): Scenario {
  const unit = "jobs that wait through each rollout";
  return { stores: ["sqlite", "postgres"], fullSize: 300, unit, play: (stage, size) => rollOut(stage, size, releases) };
}

export const limits = scenarioOf(["no limit", "concurrency", "rate", "no limit"]);

/** A job keeps the keys that it was queued with, so a change of `key` is a harder case than a change of numbers. */
export const limitKeys = scenarioOf(["no limit", "concurrency for each tenant", "concurrency"]);
