import type { ScheduleRow, StoreBackend } from "@belfry/store/internal";
import type { BackfillRange } from "../base/call-types.ts";
import { schedulerError } from "../base/error-codes.ts";
import type { JobStatus } from "../base/job-types.ts";
import { BACKFILL } from "../options/calls.ts";
import { checkOptions, epochMs, requireOption } from "../options/check.ts";
import { jobStatus } from "../policy/jobs/status.ts";
import * as policy from "../policy/schedules/control.ts";
import type { PolicyContext, ScheduleChange } from "../policy/schedules/cursor.ts";
import type { Write, Writer } from "../writes/writer.ts";
import { CONFLICT, untilStored } from "./contention.ts";
import { checkId, notFound, requireSchedule } from "./lookup.ts";
import type { Orphans } from "./orphans.ts";

export interface ExtraRunsParts {
  readonly backend: StoreBackend;
  readonly writer: Writer;
  readonly orphans: Orphans;
}

type Decide = (schedule: ScheduleRow, context: PolicyContext, isRetry: boolean) => ScheduleChange;

/** Makes jobs of a schedule outside its own timing. */
export class ExtraRuns {
  readonly #parts: ExtraRunsParts;

  constructor(parts: ExtraRunsParts) {
    this.#parts = parts;
  }

  async runNow(id: string): Promise<JobStatus> {
    const [job] = await this.#addJobs(await this.#read(id), policy.runNow);
    return job as JobStatus;
  }

  async backfill(id: string, range: BackfillRange): Promise<JobStatus[]> {
    checkOptions("the range of backfill", range, BACKFILL);
    requireOption(range, "from", BACKFILL);
    requireOption(range, "to", BACKFILL);
    if (range.from > range.to) throw schedulerError("INVALID_OPTIONS", "from is after to; swap them");
    const bounds = { from: epochMs(range.from), to: Number(range.to) };
    const schedule = await this.#read(id);
    const busy = (await this.#parts.backend.busySchedules([id])).length > 0;
    // After a conflict the schedule may have made a job. The store moves the line up if it has not.
    return this.#addJobs(schedule, (current, context, isRetry) =>
      policy.backfill(current, bounds, busy || isRetry, context),
    );
  }

  async #read(id: string): Promise<ScheduleRow> {
    checkId(id);
    await this.#parts.writer.prepare();
    return requireSchedule(this.#parts.backend, id);
  }

  async #addJobs(schedule: ScheduleRow, decide: Decide): Promise<JobStatus[]> {
    const { writer, orphans } = this.#parts;
    const { id } = schedule;
    let change = decide(schedule, writer.context(), false);
    // A schedule that fires more often than a large backfill takes to write would refuse it every time.
    const decideAgain = ({ schedules: [current] }: { schedules: ScheduleRow[] }): Write => {
      if (!current) throw notFound("schedule", id);
      return { schedules: [(change = decide(current, writer.context(), true))] };
    };
    await untilStored(async (round) => {
      const storing =
        round === 0 ? writer.commit({ schedules: [change] }) : writer.commitLocked({ scheduleIds: [id] }, decideAgain);
      return (await storing) || CONFLICT;
    });
    orphans.note(schedule);
    return change.insert.map(jobStatus);
  }
}
