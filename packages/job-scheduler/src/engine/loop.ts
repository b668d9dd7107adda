import type { Deadlines } from "@belfry/store/internal";
import { Alarm } from "./alarm.ts";
import { pruneBatch, pruneIntervalMs } from "./cleaner.ts";
import { fireDueSchedules } from "./firing.ts";
import { backoffMs, type Outages } from "./outages.ts";
import { handledNamesOf } from "./handledNames.ts";
import { rescueOverdue } from "./rescuer.ts";
import type { Runtime } from "./runtime.ts";
import type { Worker } from "./worker.ts";

/** A timer cannot see the wall clock jump, so none is trusted for longer than this. */
const LONGEST_SLEEP_MS = 60_000;

/** Queue depth is counted no further, so that measuring a backlog does not slow it. */
const MAX_DEPTH = 100_000;

/** The one timer of a started scheduler, and the upkeep that it wakes for. */
export class Loop {
  lastTickAt: number | null = null;
  /** The tick under way. It never rejects. */
  ticking: Promise<void> | undefined;
  readonly #runtime: Runtime;
  readonly #worker: Worker;
  readonly #outages: Outages;
  readonly #alarm: Alarm;
  #on = false;
  #tickAgain = false;
  /** A claim is due or a limit is in play, so the next claim deadline is only known once a claim has run dry. */
  #unsure = false;
  /** Looks in a row at work that was due and could not be done. */
  #stalls = 0;
  #pruneAt = -Infinity;
  #measureAt = -Infinity;

  constructor(runtime: Runtime, worker: Worker, outages: Outages) {
    this.#runtime = runtime;
    this.#worker = worker;
    this.#outages = outages;
    const ring = (): void => {
      runtime.pacer.restart();
      this.#tick();
    };
    this.#alarm = new Alarm(runtime.clock, ring, () => runtime.keepAlive);
  }

  start(): void {
    this.#on = true;
    this.#tick();
  }

  stop(): void {
    this.#on = false;
    this.#alarm.cancel();
  }

  wakeWithin(ms: number): void {
    if (this.#on) this.#alarm.ringWithin(ms);
  }

  /** Claims now, and looks at the deadlines afterwards. */
  lookForWork(): void {
    this.#unsure = true;
    this.#worker.request();
  }

  ranDry(claimedAny: boolean): void {
    if (claimedAny) this.#stalls = 0;
    if (!this.#unsure && handledNamesOf(this.#runtime).limits.size === 0) return;
    this.#unsure = false;
    this.wakeWithin(this.#stallMs());
  }

  failed(error: unknown): void {
    const waitMs = backoffMs(this.#outages.failures);
    this.#outages.failed(error);
    // A closed store never comes back, and a timer would hold the process open for nothing.
    if (this.#runtime.backend.closed) this.stop();
    this.wakeWithin(waitMs);
  }

  async deadlines(): Promise<Deadlines> {
    const { backend, clock, time } = this.#runtime;
    const askedAt = clock.monotonic();
    const deadlines = await backend.deadlines({ ...time.moment(), handledNames: handledNamesOf(this.#runtime) });
    time.observe(deadlines.now, askedAt);
    this.#outages.waitedSince(askedAt);
    return deadlines;
  }

  /** Rescues, expires and fires what is due. Tells whether that changed anything, and what is due next. */
  async upkeep(isOpen: () => boolean): Promise<Deadlines & { readonly changed: boolean }> {
    let deadlines = await this.deadlines();
    this.#outages.answered();
    this.lastTickAt = deadlines.now;
    let changed = false;
    if (isDue(deadlines.anyOverdue, deadlines)) {
      changed = await rescueOverdue(this.#runtime, this.#worker.leases, this.#outages);
    }
    if (isDue(deadlines.schedule, deadlines)) changed = (await fireDueSchedules(this.#runtime, isOpen)) || changed;
    if (isDue(deadlines.anyOverdue, deadlines) || isDue(deadlines.schedule, deadlines)) {
      deadlines = await this.deadlines();
    }
    await this.#measureDepth();
    return { ...deadlines, changed };
  }

  #tick(): void {
    this.#tickAgain = true;
    this.ticking ??= this.#run();
  }

  async #run(): Promise<void> {
    do {
      this.#tickAgain = false;
      try {
        this.#plan(await this.upkeep(() => this.#on));
        await this.#prune();
      } catch (error) {
        this.failed(error);
      }
    } while (this.#tickAgain && this.#on);
    this.ticking = undefined;
  }

  #plan(deadlines: Deadlines & { readonly changed: boolean }): void {
    const { backend, time, pollMs } = this.#runtime;
    const { claim, schedule, anyOverdue, changed } = deadlines;
    const upkeepIsDue = isDue(schedule, deadlines) || isDue(anyOverdue, deadlines);
    if (changed || !(upkeepIsDue || isDue(claim, deadlines))) this.#stalls = 0;
    if (upkeepIsDue) this.wakeWithin(this.#stallMs());
    if (isDue(claim, deadlines)) this.lookForWork();
    const coming = [claim, schedule, anyOverdue].filter((at): at is number => at !== null && at > deadlines.now);
    this.wakeWithin(Math.min(Math.min(...coming) - time.now(), backend.durable ? pollMs : Infinity, LONGEST_SLEEP_MS));
  }

  /** Nothing at first, then ever longer, so that work which someone else has locked is not spun on. */
  #stallMs(): number {
    return Math.min(2 ** this.#stalls++ - 1, this.#runtime.pollMs);
  }

  async #prune(): Promise<void> {
    const { clock } = this.#runtime;
    if (this.#on && clock.monotonic() >= this.#pruneAt) {
      const more = await pruneBatch(this.#runtime);
      this.#pruneAt = clock.monotonic() + (more ? 0 : pruneIntervalMs(this.#runtime));
    }
    this.wakeWithin(this.#pruneAt - clock.monotonic());
  }

  async #measureDepth(): Promise<void> {
    const { backend, clock, time, telemetry, pollMs } = this.#runtime;
    if (!telemetry.measuring() || clock.monotonic() < this.#measureAt) return;
    this.#measureAt = clock.monotonic() + pollMs;
    telemetry.recordQueueDepth(await backend.backlog(handledNamesOf(this.#runtime), time.now(), MAX_DEPTH));
  }
}

function isDue(at: number | null, { now }: Deadlines): boolean {
  return at !== null && at <= now;
}
