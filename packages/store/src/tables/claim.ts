import type { Claimed, ClaimRequest, Limits } from "../contract/requests.ts";
import { byTurn, type JobRow, jobSize, PRIORITIES } from "../contract/rows.ts";
import type { JobQueue } from "./job-queue.ts";
import type { JobTable } from "./job-table.ts";
import { SortedList } from "./sorted-list.ts";

/** The due job that one queue would give next. */
interface Offer {
  job: JobRow;
  readonly queue: JobQueue;
  readonly limits: Limits | undefined;
}

const byOfferedJob = (a: Offer, b: Offer): number => byTurn(a.job, b.job);

/** A copy to change before it is stored. V8 would learn to make a literal in the old generation, but not a spread. */
export function draftOf(job: JobRow): { -readonly [Column in keyof JobRow]: JobRow[Column] } {
  return { ...job };
}

/** Leases jobs in turn, by merging the queues of the handled names one priority at a time. */
export function claim(table: JobTable, request: ClaimRequest, waitedMs: number): Claimed {
  const { handledNames, now, count, leaseMs, ahead } = request;
  const claimed: JobRow[] = [];
  const offers = new SortedList(byOfferedJob);
  const slowNames = ahead && new Set(ahead.slowNames);
  let limitedLeft = request.limitedCount;
  let size = 0;

  for (let priority = 0; priority < PRIORITIES.length && claimed.length < count; priority++) {
    for (const job of table.heads.due(handledNames, priority, now, count - claimed.length)) {
      offers.add({ job, queue: table.queues.of(job), limits: undefined });
    }
    for (const [name, limits] of handledNames.limits) {
      const queue = table.queues.named(name);
      const job = queue?.first(priority, limits, now);
      if (queue && job && job.runAt <= now) offers.add({ job, queue, limits });
    }

    for (let offer = offers.first; offer && claimed.length < count; offer = offers.first) {
      const { queue, limits } = offer;
      offers.delete(offer);
      const rival = offers.first?.job;
      let job: JobRow | undefined = offer.job;
      while (job && job.runAt <= now && claimed.length < count && (!limits || limitedLeft > 0)) {
        if (rival && byTurn(rival, job) < 0) {
          offer.job = job;
          offers.add(offer);
          break;
        }
        if (ahead) {
          size += jobSize(job);
          const isOutOfBounds = size > ahead.maxSize || slowNames!.has(job.name);
          if (isOutOfBounds && claimed.length >= ahead.slots) return { jobs: claimed, now, cutShort: true };
        }
        claimed.push(lease(table, job, now, waitedMs + leaseMs));
        if (limits) limitedLeft--;
        if (limits?.rate) table.rateLogs.record(job.name, job.rateKey, limits.rate.perMs, now + waitedMs);
        job = queue.first(priority, limits, now);
      }
    }
  }
  return { jobs: claimed, now };
}

function lease(table: JobTable, job: JobRow, now: number, leaseMs: number): JobRow {
  const running = draftOf(job);
  running.state = "running";
  running.version++;
  running.claimedAt = now;
  running.leaseUntil = now + leaseMs;
  table.replace(job, running);
  return running;
}
