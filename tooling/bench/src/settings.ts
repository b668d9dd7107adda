// Every setting that a contender or a server gets. What is not here is left at its default.

export const CONCURRENCY = 24;

export const BELFRY = { concurrency: CONCURRENCY };

/** The batched configuration of https://worker.graphile.org/docs/performance. */
export const GRAPHILE_WORKER = {
  concurrentJobs: CONCURRENCY,
  maxPoolSize: CONCURRENCY + 1,
  localQueue: { size: 500 },
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
};

/** Batching trades latency for throughput, so the latency case tries both and takes the better. */
export const GRAPHILE_WORKER_UNBATCHED = { concurrentJobs: CONCURRENCY, maxPoolSize: CONCURRENCY + 1 };

export const PG_BOSS = {
  pool: { max: CONCURRENCY + 1 },
  work: { localConcurrency: CONCURRENCY, batchSize: 500, burstWhenBatchFull: true, pollingIntervalSeconds: 0.5 },
};

/** With handlers that wait, a worker's slot is idle while it fetches and stores a batch. Both sizes race. */
export const PG_BOSS_SMALL_BATCHES = { ...PG_BOSS.work, batchSize: 100 };

/** A NOTIFY makes every worker fetch, so one worker starts a job soonest. */
export const PG_BOSS_ONE_WORKER = { ...PG_BOSS.work, localConcurrency: 1 };

/** The keyed drain. Job `n` has the key `n % keys`. */
export const KEYED = { keys: 1_000, limit: 2 };

const grouped = (localConcurrency: number, batchSize: number): typeof PG_BOSS.work & { groupConcurrency: number } => ({
  ...PG_BOSS.work,
  localConcurrency,
  batchSize,
  groupConcurrency: KEYED.limit,
});

/** A pg-boss worker sleeps after a short batch, so all the batches together are no more than the limit lets run. */
export const PG_BOSS_GROUPED = {
  "pg-boss-1x2000": grouped(1, 2_000),
  "pg-boss-1x1000": grouped(1, 1_000),
  "pg-boss-2x1000": grouped(2, 1_000),
  "pg-boss-4x250": grouped(4, 250),
};

export const BULLMQ = { concurrency: CONCURRENCY };

/** https://docs.bullmq.io/guide/postgresql asks for enough connections for the concurrency. */
export const BULLMQ_POOL = { max: CONCURRENCY + 1 };

/** A full OpenWorkflow worker sleeps for 50 ms or more, so the workflow engines also race with many more slots. */
export const WIDE_CONCURRENCY = 200;

export interface EngineSettings {
  readonly concurrency: number;
  /** The most connections to Postgres. */
  readonly pool: number;
}

/** The pools that DBOS and OpenWorkflow get at each concurrency. The fastest is the one compared. */
export const PEER_POOLS: Readonly<Record<number, readonly number[]>> = {
  [CONCURRENCY]: [CONCURRENCY + 4],
  [WIDE_CONCURRENCY]: [CONCURRENCY + 4, WIDE_CONCURRENCY + 4],
};

export const DBOS_CONFIG = { enableOTLP: false, logLevel: "error" };

/** Like Postgres, Redis then answers a write only when it is on disk. */
export const REDIS = { appendonly: "yes", appendfsync: "always", save: "" };

const show = (settings: object): string =>
  `\`${JSON.stringify(settings).replaceAll('"', "").replace(/[:,]/g, "$& ")}\``;

/** The same, in the words of docs/benchmarks.md. */
export const SETTINGS: Record<string, string> = {
  Belfry: `${show(BELFRY)}; history, events and leases are on`,
  "p-queue": show({ concurrency: CONCURRENCY }),
  plainjob: `${CONCURRENCY} workers on better-sqlite3, logging off; WAL and \`synchronous = NORMAL\`, as Belfry`,
  "graphile-worker": `${show(GRAPHILE_WORKER)}, logging off; for latency, the better of this and no batching`,
  "pg-boss": `${show(PG_BOSS.pool)} and ${show(PG_BOSS.work)}; with 5 ms handlers, the better of this and batches of ${PG_BOSS_SMALL_BATCHES.batchSize}; for latency, one worker and NOTIFY`,
  "BullMQ on Postgres": `${show(BULLMQ)} and a pool of ${show(BULLMQ_POOL)}`,
  "BullMQ on Redis": `${show(BULLMQ)}, on ioredis`,
  Postgres:
    "defaults, so `fsync` and `synchronous_commit` are on; a new database for each run, analysed before a drain",
  Redis: `\`appendfsync ${REDIS.appendfsync}\`, to be as durable as Postgres; no snapshots`,
};

export const LIMIT_SETTINGS: Record<string, string> = {
  Belfry: SETTINGS.Belfry!,
  ...Object.fromEntries(
    Object.entries(PG_BOSS_GROUPED).map(([name, work]) => [name, `${show(PG_BOSS.pool)} and ${show(work)}`]),
  ),
};

const POOLS = Object.entries(PEER_POOLS)
  .map(([concurrency, pools]) => `${pools.join(" or ")} connections for ${concurrency} runs`)
  .join(", and ");

export const WORKFLOW_SETTINGS: Record<string, string> = {
  Belfry: `${show(BELFRY)}, or ${WIDE_CONCURRENCY} where the row says so; the default pool`,
  DBOS: `direct calls with no queue, and ${show(DBOS_CONFIG)}; ${POOLS}`,
  "OpenWorkflow on Postgres": `one worker; ${POOLS}`,
  "OpenWorkflow on SQLite": "one worker; WAL and `synchronous = NORMAL`, as Belfry",
};
