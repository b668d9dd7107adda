import { isBelfryError } from "@belfry/errors";
import {
  createJobScheduler,
  type JobContext,
  JobRegistry,
  type JobScheduler,
  type JobStatus,
  type Middleware,
} from "@belfry/job-scheduler";
import { ID_SOURCE } from "@belfry/job-scheduler/internal";
import { rejectionOf, type StoreBackend, storeOf } from "@belfry/store/internal";
import { backendOver, isInjected, Link, type Server } from "./link.ts";
import { ProcessClock } from "./process-clock.ts";
import type { Process } from "./process.ts";
import type { World } from "./world.ts";

/** Where the schedulers of one process hear each other's writes. */
const NEWS = Symbol.for("belfry.news");

/** Where the schedulers of a store in memory list each other. */
const WORKERS = Symbol.for("belfry.workers");

const SILENT = { warn() {}, error() {} };

export interface Wiring {
  readonly server: Server;
  /** Set where all schedulers share a process. */
  readonly process:
    | { readonly clock: ProcessClock; readonly news: Set<unknown>; readonly workers: Set<unknown> }
    | undefined;
  /** Stands between the engine and its link, to plant a bug in what it sends. */
  readonly tamper: ((backend: StoreBackend) => StoreBackend) | undefined;
}

/** A call of a public method that has ended. */
export interface Answer {
  readonly method: string;
  readonly args: readonly unknown[];
  /** The monotonic time of the call. */
  readonly since: number;
  /** How long it took, less any time for which its process was frozen. */
  readonly awakeMs: number;
  /** Undefined if it resolved. */
  readonly error: unknown;
}

/** What runs in each process, and watches its calls. */
export interface Application {
  handle(host: Host, context: JobContext): unknown;
  /** The middleware of a run with workflows. */
  around(host: Host, context: JobContext, next: () => Promise<unknown>): Promise<unknown>;
  /** Sees each new process before it starts. */
  watch(host: Host): void;
  called(host: Host): void;
  answered(host: Host, answer: Answer): void;
}

/** One real scheduler, in a process that can freeze or die. */
export class Host implements Process {
  readonly name: string;
  readonly clock: ProcessClock;
  readonly link: Link;
  readonly registry = new JobRegistry();
  readonly scheduler: JobScheduler;
  readonly concurrency: number;
  /** It never calls `start`, but `runDue` again and again. */
  readonly driven: boolean;
  /** Which version of the workflows' code it has. */
  release = 0;
  hasStopped = false;
  startedSince = Infinity;
  leftAt = -Infinity;
  readonly calls: string[] = [];
  /** What this process runs for any job. */
  readonly handler: (context: JobContext) => unknown;
  readonly #world: World;
  readonly #application: Application;

  constructor(world: World, name: string, wiring: Wiring, application: Application) {
    const { dice, scenario } = world;
    this.#world = world;
    this.#application = application;
    this.name = name;
    this.clock = wiring.process?.clock ?? new ProcessClock(world.clock);
    this.link = new Link(world, this, wiring.server);
    this.concurrency = dice.pick([1, 2, 3, 8]);
    this.driven = dice.chance(0.15);
    this.handler = (context) => application.handle(this, context);
    const backend = Object.assign(backendOver(!wiring.process, this.link.send), {
      [NEWS]: wiring.process?.news,
      [WORKERS]: wiring.process?.workers,
    });
    const around: Middleware = (context, next) => application.around(this, context, next);
    const options = {
      store: storeOf(wiring.tamper?.(backend) ?? backend),
      jobs: this.registry,
      middleware: scenario.workflows ? [around] : [],
      clock: this.clock,
      random: dice.next,
      logger: SILENT,
      concurrency: this.concurrency,
      leaseMs: scenario.leaseMs,
      pollMs: scenario.pollMs,
      retention: { completedMs: scenario.retentionMs, failedMs: 2 * scenario.retentionMs },
      [ID_SOURCE]: world.newId,
    };
    this.scheduler = createJobScheduler(options);
    this.scheduler.on("scheduler:error", ({ error }) => this.#expectError("the engine", error, []));
  }

  /** Calls a public method. Resolves to undefined if it fails, which it may only do by a fault or with these codes. */
  call<Method extends keyof JobScheduler>(
    method: Method,
    args: Parameters<JobScheduler[Method]>,
    codes: readonly string[] = [],
  ): Promise<Awaited<ReturnType<JobScheduler[Method]>> | undefined> {
    const invoke = (): Promise<never> => (this.scheduler[method] as (...args: unknown[]) => Promise<never>)(...args);
    return this.#perform(method, args, codes, invoke);
  }

  /** Reads a watch to its end, or aborts it after `forMs`. Resolves to undefined if it fails. */
  watch(
    id: string,
    forMs: number,
    see: (status: JobStatus) => Promise<void>,
  ): Promise<"ended" | "aborted" | undefined> {
    return this.#perform("watch", [id], ["JOB_NOT_FOUND"], async () => {
      const controller = new AbortController();
      const timer = this.clock.setTimeout(() => controller.abort("aborted"), forMs);
      try {
        for await (const status of this.scheduler.watch(id, { signal: controller.signal })) await see(status);
        return "ended";
      } catch (error) {
        if (error === "aborted") return error;
        throw error;
      } finally {
        this.clock.clearTimeout(timer);
      }
    });
  }

  async #perform<Value>(
    method: string,
    args: readonly unknown[],
    codes: readonly string[],
    invoke: () => Promise<Value>,
  ): Promise<Value | undefined> {
    const world = this.#world;
    world.count(`call: ${method}`);
    world.trace?.(`${this.name} calls ${method} ${JSON.stringify(args)}`);
    this.calls.push(method);
    this.hasStopped ||= method === "stop";
    if (method === "stop") this.startedSince = Infinity;
    this.#application.called(this);
    const since = world.clock.monotonic();
    if (method === "stop") this.leftAt = Math.min(this.leftAt, since);
    if (method === "start" && this.clock.alive) this.leftAt = Infinity;
    const { awakeMs } = this.clock;
    let failure: unknown;
    try {
      const value = await invoke();
      // The ids of workers are random, and so is the order of those that started together.
      const shown = method === "workers" ? (value as unknown[]).length : value;
      world.trace?.(`${this.name} has ${method} answered: ${JSON.stringify(shown)?.slice(0, 80)}`);
      if (method === "start" && this.scheduler.health().started) {
        this.startedSince = Math.min(this.startedSince, world.clock.monotonic());
      }
      return value;
    } catch (error) {
      world.trace?.(`${this.name} has ${method} rejected: ${String(error)}`);
      this.#expectError(method, error, codes);
      failure = error;
      return undefined;
    } finally {
      this.calls.splice(this.calls.indexOf(method), 1);
      this.#application.answered(this, { method, args, since, awakeMs: this.clock.awakeMs - awakeMs, error: failure });
    }
  }

  #expectError(source: string, error: unknown, codes: readonly string[]): void {
    // A workflow's requeue first cancels its children, and does not wait for one that is locked.
    const metLock =
      source.startsWith("requeue") && rejectionOf(error) === "locked" && this.#world.tally.has("fault: held lock");
    if (metLock && this.#world.scenario.workflows) return;
    // Removing a job passes over a locked row, and gives up after a few tries.
    if (source === "remove" && rejectionOf(error) === "locked" && this.#world.tally.has("fault: locked row")) return;
    if (isInjected(error) || codes.some((code) => isBelfryError(error, `JOB_SCHEDULER.${code}`))) return;
    this.#world.fail("errors", `${source} on ${this.name} failed with ${(error as Error).stack ?? String(error)}`);
  }
}
