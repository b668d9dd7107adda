import type { JobContext, JobScheduler, JobStatus } from "@belfry/job-scheduler";
import type { BelfryError } from "@belfry/errors";
import { dueTime, isWoken } from "@belfry/store/internal";
import { kindOf, payloadOf } from "../world/kinds.ts";
import type { Process } from "../world/process.ts";
import type { Ending, LeaseRecord, Records, Run } from "../world/records.ts";
import type { World } from "../world/world.ts";

const FINAL_EVENTS = {
  "job:complete": "completed",
  "job:fail": "failed",
  "job:cancelled": "cancelled",
  "job:expired": "expired",
  "job:skip": "skipped",
} as const;

/** Checks what handlers and listeners see against what the store was seen to do. */
export class Runs {
  /** When each process last started a handler. */
  readonly lastStart = new Map<Process, number>();
  readonly #world: World;
  readonly #records: Records;
  readonly #announced = new Map<string, number>();
  #runs: Run[] = [];
  #count = 0;
  #starting: JobStatus | undefined;

  constructor(world: World, records: Records) {
    this.#world = world;
    this.#records = records;
  }

  /** The runs that have neither ended nor been aborted. */
  get live(): Run[] {
    return (this.#runs = this.#runs.filter(({ ending, lease }) => !ending && lease.holder.clock.alive));
  }

  watch(name: string, scheduler: Pick<JobScheduler, "on">): void {
    scheduler.on("job:start", ({ job }) => (this.#starting = job));
    for (const [event, state] of Object.entries(FINAL_EVENTS)) {
      scheduler.on(event as keyof typeof FINAL_EVENTS, ({ id }) => {
        const history = this.#records.jobs.get(id)?.history;
        const times = (this.#announced.get(`${id} ${event}`) ?? 0) + 1;
        this.#announced.set(`${id} ${event}`, times);
        if (id.startsWith("job_") && times > (history?.filter((row) => row.state === state).length ?? 0)) {
          this.#world.fail("events", `${name} announced ${event} for ${id} more often than it was stored`);
        }
      });
    }
  }

  begin(host: Process, context: JobContext): Run | undefined {
    const world = this.#world;
    // While a job runs, its `startedAt` is the time of its claim. With `runAt`, that tells an old claim from a new one.
    const { startedAt, runAt } = this.#starting ?? {};
    const lease = this.#records.jobs.get(context.id)?.leases.findLast(({ holder, run, row }) => {
      return holder === host && !run && row.claimedAt === startedAt && dueTime(row.runAt) === runAt;
    });
    if (!lease) return void world.fail("one lease", `${host.name} ran ${context.id} without a claim of its own`);
    const run: Run = (lease.run = { id: ++this.#count, lease });
    world.count("run");
    world.trace?.(`${host.name} starts run ${run.id} of ${context.id}`);
    this.#checkStart(lease, context);
    this.#runs.push(run);
    this.lastStart.set(host, world.clock.monotonic());
    const began = host.clock.monotonic();
    context.signal.addEventListener("abort", () => {
      this.#aborted(run, context.signal.reason as BelfryError, host.clock.monotonic() - began);
    });
    return run;
  }

  #checkStart({ row, holder, first, promoted, withdrawn }: LeaseRecord, { attempt }: JobContext): void {
    const world = this.#world;
    const now = world.clock.now();
    const { notBefore = row.scheduledAt, maxWaitMs = Infinity, ttlMs = Infinity, maxAttempts } = payloadOf(row);
    // A woken job has been due before, though the clock be set back since.
    const dueAt =
      first && !promoted && !isWoken(row.runAt)
        ? Math.max(row.runAt, Math.min(notBefore, row.createdAt + maxWaitMs))
        : row.runAt;
    if (now < dueAt) world.fail("not early", `${row.id} started ${dueAt - now} ms early`);
    // A backfill is late on purpose, and has no time to live.
    if (first && row.expiresAt !== null && now >= row.scheduledAt + ttlMs) {
      world.fail("final state", `${row.id} first started after its time to live`);
    }
    if (attempt !== row.attempts + 1 || attempt > maxAttempts) {
      world.fail("attempts", `${row.id} ran as attempt ${attempt} of ${maxAttempts}, after ${row.attempts}`);
    }
    if (withdrawn) world.fail("cancel", `${holder.name} started ${row.id} after it had acknowledged taking it back`);
    if (this.live.filter(({ lease }) => lease.holder === holder).length >= holder.concurrency) {
      world.fail("limits", `${holder.name} started ${row.id} with all of its ${holder.concurrency} slots in use`);
    }
  }

  #aborted(run: Run, reason: BelfryError, afterMs: number): void {
    const world = this.#world;
    const how = reason.code.replace("JOB_SCHEDULER.", "") as Ending;
    const { row, holder, askedAt, endedAt } = run.lease;
    world.count(`abort: ${how}`);
    world.trace?.(`${holder.name} aborts run ${run.id} of ${row.id}: ${how}`);
    run.ending = { how, at: world.clock.now() };
    if (how === "TIMEOUT" && afterMs < payloadOf(row).timeoutMs) {
      world.fail("not early", `${row.id} timed out after only ${afterMs} ms`);
    }
    const wasFrozen = world.faults.includes("freeze") || world.faults.includes("suspend");
    if (how === "TIMEOUT" && kindOf(row).isWorkflow && !run.mayHang && !wasFrozen) {
      world.fail("not early", `${row.id} timed out, though it never spent that long between two steps`);
    }
    // Unless its scheduler is started, a workflow gives up on a store that fails for a whole lease.
    const mayGiveUp =
      how === "LEASE_LOST" && kindOf(row).isWorkflow && holder.startedSince > askedAt && world.faults.length > 0;
    if ((how === "CANCELLED" || how === "LEASE_LOST") && endedAt === undefined && !mayGiveUp) {
      world.fail("one lease", `${row.id} was aborted with ${how}, though ${holder.name} still holds it`);
    }
  }
}
