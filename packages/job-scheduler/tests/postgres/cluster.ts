import { randomBytes } from "node:crypto";
import { postgresStore } from "@belfry/store-postgres";
import { startPgBouncer } from "@belfry/testing/pgbouncer";
import { Script, waitFor } from "@belfry/testing/processes";
import pg from "pg";
import { inject, type TestContext } from "vitest";
import {
  createJobScheduler,
  defineJob,
  type JobSchedulerOptions,
  type JobStatus,
  type QueueOptions,
} from "../../src/index.ts";

export const ROUTES = ["directly", "through PgBouncer"] as const;
export type Route = (typeof ROUTES)[number];

const NAMES = ["count", "brief", "novel", "held", "paired", "metered"];

export interface WorkerSetup {
  readonly store: { connectionString: string; schema: string; listen: boolean };
  readonly names: string[];
  /** How far the process's wall clock is ahead. */
  readonly skewMs?: number;
  readonly options?: Pick<JobSchedulerOptions, "concurrency" | "leaseMs" | "pollMs">;
}

export type Command = { type: "release" } | { type: "stop" } | { type: "queue"; name: string; entries: QueueOptions[] };

interface Run {
  id: string;
  payload: any;
  attempt: number;
  scheduledAt: number;
  /** By the machine's true clock. */
  at: number;
}

interface Reports {
  ready: object;
  start: Run;
  end: Run;
  abort: Run & { code: string };
  stored: { id: string };
  queued: { jobs: (JobStatus & { duplicate?: boolean })[] };
  stopped: { counted: string[] };
}

export type Report = { [Type in keyof Reports]: { type: Type } & Reports[Type] }[keyof Reports];

/** A scheduler in a process of its own, on the built packages. */
class Worker extends Script<Report> {
  all<Type extends keyof Reports>(type: Type) {
    return this.messages.filter((report) => report.type === type) as unknown as Reports[Type][];
  }

  first<Type extends keyof Reports>(type: Type) {
    return this.message((report) => report.type === type) as Promise<unknown> as Promise<Reports[Type]>;
  }

  tell(command: Command) {
    this.send(command);
  }

  async stop() {
    this.tell({ type: "stop" });
    const report = await this.first("stopped");
    await this.exited;
    return report;
  }
}

/** A fresh schema, a scheduler in this process that runs no jobs, and workers on demand. All end with the test. */
export async function clusterFor({ onTestFinished }: TestContext, route: Route, databaseUrl = inject("databaseUrl")) {
  const bouncer =
    route === "directly" ? undefined : await startPgBouncer(databaseUrl, { server_reset_query_always: 1 });
  const connectionString = bouncer?.url ?? databaseUrl;
  const schema = `${inject("schemaPrefix")}_${randomBytes(4).toString("hex")}`;
  const storeOptions = { connectionString, schema, listen: !bouncer };
  const store = postgresStore(storeOptions);
  const pool = new pg.Pool({ connectionString }).on("error", () => {});
  const workers: Worker[] = [];
  onTestFinished(async () => {
    await Promise.all(workers.map((worker) => worker.kill()));
    await Promise.all([store.close(), pool.end()]);
    await bouncer?.stop();
  });

  const key = (payload: any) => payload.key as string;
  const limits: Record<string, object> = {
    paired: { concurrency: { limit: 2, key } },
    metered: { rateLimit: { limit: 5, perMs: 300, key } },
  };
  const scheduler = createJobScheduler({ store, jobs: NAMES.map((name) => defineJob({ name, ...limits[name] })) });

  async function spawn({ listen = storeOptions.listen, ...setup }: Partial<WorkerSetup> & { listen?: boolean } = {}) {
    const whole: WorkerSetup = { names: NAMES, store: { ...storeOptions, listen }, ...setup };
    const worker = new Worker(new URL("worker.ts", import.meta.url), { args: [JSON.stringify(whole)] });
    workers.push(worker);
    await worker.first("ready");
    return worker;
  }

  return {
    scheduler,
    schema,
    pool,
    spawn,
    spawnMany: (count: number, setup?: Partial<WorkerSetup>) => Promise.all(times(count, () => spawn(setup))),
    all: <Type extends keyof Reports>(type: Type) => workers.flatMap((worker) => worker.all(type)),
    completed: (name: string, count: number) =>
      waitFor(async () => (await scheduler.stats())[name]?.completed === count, { everyMs: 250, timeoutMs: 150_000 }),
  };
}

export function times<Item>(count: number, make: (index: number) => Item) {
  return Array.from({ length: count }, (_, index) => make(index));
}
