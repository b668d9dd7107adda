// What may stand in a store beside the jobs whose start is timed.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { JobScheduler } from "@belfry/job-scheduler";
import type { ClaimRequest, JobRow, StoreBackend } from "@belfry/store/internal";
import { batches } from "./queue.ts";

export const LIMITED = "limited";

export interface Seeding {
  readonly scheduler: JobScheduler;
  readonly backend: StoreBackend;
}

export interface Obstacle {
  /** The rate limit of the name `LIMITED`, for each key. */
  readonly rate: { readonly limit: number; readonly perMs: number };
  /** Resolves to the number of jobs that it leaves pending, none of which may run. */
  seed(seeding: Seeding, size: number): Promise<number>;
  /** A key whose next job may start. */
  openKey(): string;
}

const A_DAY_MS = 86_400_000;
const ONE_A_DAY = { limit: 1, perMs: A_DAY_MS };
const ROOMY = { limit: 1_000_000_000, perMs: A_DAY_MS };
const CLAIM_SIZE = 2_000;

const keyOf = (n: number): string => `key-${n}`;

async function queueKeyed({ scheduler }: Seeding, count: number, key: (n: number) => string): Promise<number> {
  for (const batch of batches(count)) {
    await scheduler.queueMany(
      LIMITED,
      batch.map((n) => ({ payload: { key: key(n) } })),
    );
  }
  return count;
}

/** Logs claims in large batches. A worker would take these jobs only for its free slots, which is much slower. */
async function spend({ backend }: Seeding, rate: Obstacle["rate"], claims: number): Promise<void> {
  const handledNames = { names: [LIMITED], limits: new Map([[LIMITED, { concurrency: null, rate }]]) };
  for (let left = claims; left > 0;) {
    const count = Math.min(left, CLAIM_SIZE);
    const request: ClaimRequest = {
      handledNames,
      now: Date.now(),
      storeClock: true,
      count,
      limitedCount: count,
      leaseMs: A_DAY_MS,
    };
    const { jobs, now, cutShort } = await backend.claim(request);
    assert(jobs.length > 0 || cutShort, `${left} claims could not be made`);
    const ended = {
      state: "completed",
      attempts: 1,
      claimedAt: null,
      leaseUntil: null,
      startedAt: now,
      finishedAt: now,
    } as const;
    const refused = await backend.settle(jobs.map((job): JobRow => ({ ...job, ...ended, version: job.version + 1 })));
    assert.deepEqual(refused, []);
    left -= jobs.length;
  }
}

/** Each key has used up its rate limit, and has one more job. */
export const spentKeys: Obstacle = {
  rate: ONE_A_DAY,
  async seed(seeding, size) {
    await spend(seeding, ONE_A_DAY, await queueKeyed(seeding, size, keyOf));
    return queueKeyed(seeding, size, keyOf);
  },
  openKey: randomUUID,
};

/** Each key is held, and has one job. */
export const heldKeys: Obstacle = {
  rate: ROOMY,
  async seed(seeding, size) {
    const { scheduler, backend } = seeding;
    await scheduler.hold({ name: LIMITED, key: keyOf(0) });
    // The other holds are copies of the record that `hold` wrote.
    const { kind, scope, value } = (await backend.listRecords({ kind: "hold", limit: 1 }))[0]!;
    for (const batch of batches(size - 1)) {
      assert(await backend.commit({ records: batch.map((n) => ({ kind, scope, key: keyOf(n + 1), value })) }));
    }
    return queueKeyed(seeding, size, keyOf);
  },
  openKey: randomUUID,
};

/** One key has many claims in its window, and room for more. */
export const busyWindow: Obstacle = {
  rate: ROOMY,
  async seed(seeding, size) {
    for (const { length } of batches(size, CLAIM_SIZE)) {
      await spend(seeding, ROOMY, await queueKeyed(seeding, length, () => keyOf(0)));
      // Only the claims should differ between the sizes, so the finished jobs go.
      const now = Date.now();
      await seeding.backend.prune({ now, completedBy: now + A_DAY_MS, endedBy: 0, limit: CLAIM_SIZE });
    }
    return 0;
  },
  openKey: () => keyOf(0),
};
