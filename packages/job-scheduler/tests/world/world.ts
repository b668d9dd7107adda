import { createJobScheduler, type JobScheduler, type JobSchedulerOptions } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import { ALL_STORES, type Place, PLACES, type StoreKind } from "./places.ts";
import { SettlingClock } from "./settling-clock.ts";
import { Tap } from "./tap.ts";
import { START } from "./time.ts";

export interface LogLine {
  level: "warn" | "error";
  fields: object;
  message: string;
}

/** One store, one fake clock, and the schedulers that share them, each standing for a process. */
export class World {
  readonly kind: StoreKind;
  readonly clock = new SettlingClock(START);
  readonly logs: LogLine[] = [];
  readonly #place: Place;
  readonly #taps = new Map<JobScheduler, Tap>();
  readonly #crashed = new Set<JobScheduler>();
  readonly #troubles: unknown[] = [];

  constructor(kind: StoreKind) {
    this.kind = kind;
    this.#place = PLACES[kind]();
  }

  get path(): string | undefined {
    return this.#place.path;
  }

  /** The time since the test began, by the wall clock. */
  get elapsed(): number {
    return this.clock.now() - START;
  }

  /** A scheduler that is not started. It polls rarely unless told otherwise, so that fake hours are cheap. */
  scheduler(options: JobSchedulerOptions = {}): JobScheduler {
    const tap = new Tap(this.#place.open(), this.clock);
    const logger = {
      warn: (fields: object, message: string) => this.logs.push({ level: "warn", fields, message }),
      error: (fields: object, message: string) => this.logs.push({ level: "error", fields, message }),
    };
    const scheduler = createJobScheduler({ store: tap.store, clock: this.clock, logger, pollMs: 60_000, ...options });
    scheduler.on("scheduler:error", ({ error }) => tap.tampered || this.#troubles.push(error));
    this.#taps.set(scheduler, tap);
    return scheduler;
  }

  async start(options?: JobSchedulerOptions): Promise<JobScheduler> {
    const scheduler = this.scheduler(options);
    await scheduler.start();
    await this.advance();
    return scheduler;
  }

  tap(scheduler: JobScheduler): Tap {
    return this.#taps.get(scheduler)!;
  }

  /** With no argument, lets everything that is due now happen. */
  advance(ms = 0): Promise<void> {
    return this.clock.advance(ms);
  }

  /** A clean exit, after which only what was stored is left. */
  async exit(scheduler: JobScheduler): Promise<void> {
    await scheduler.stop({ graceMs: 0 });
    if (this.kind !== "memory") await this.tap(scheduler).store.close();
  }

  /** The process never reaches the store again. */
  crash(scheduler: JobScheduler): void {
    this.tap(scheduler).stall();
    this.#crashed.add(scheduler);
  }

  /** The `scheduler:error`s so far. One that a test neither takes nor causes through a tap fails it. */
  takeTroubles(): any[] {
    return this.#troubles.splice(0);
  }

  async end(): Promise<void> {
    const live = [...this.#taps.keys()].filter((scheduler) => !this.#crashed.has(scheduler));
    // Not awaited: a failed test may have left a call stalled.
    for (const scheduler of live) void scheduler.stop({ graceMs: 0 });
    await this.advance();
    for (const { backend } of this.#taps.values()) await backend.close();
    await this.#place.remove();
  }
}

export async function inWorld(kind: StoreKind, test: (world: World) => Promise<void>): Promise<void> {
  const world = new World(kind);
  try {
    await test(world);
    expect(world.takeTroubles()).toEqual([]);
  } finally {
    await world.end();
  }
}

export function itOn(kinds: readonly StoreKind[], name: string, test: (world: World) => Promise<void>): void {
  for (const kind of kinds) it(`${name} (${kind})`, () => inWorld(kind, test));
}

export function itOnEveryStore(name: string, test: (world: World) => Promise<void>): void {
  itOn(ALL_STORES, name, test);
}

/** For what never depends on the store. */
export function itInMemory(name: string, test: (world: World) => Promise<void>): void {
  it(name, () => inWorld("memory", test));
}
