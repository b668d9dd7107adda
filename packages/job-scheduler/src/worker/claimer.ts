import type { Clock } from "@belfry/clock";
import type { Claimed, ClaimRequest, HandledNames, JobRow, StoreBackend } from "@belfry/store/internal";
import { Alarm } from "../base/alarm.ts";
import type { Lifecycle } from "../base/lifecycle.ts";
import type { Time } from "../base/time.ts";
import type { Backoff } from "../writes/store-health.ts";
import type { Prefetch } from "./prefetch.ts";
import type { ReadyQueue } from "./ready-queue.ts";
import type { RescueDelay } from "./rescue-delay.ts";

/** What the worker has room for. */
export interface Room {
  /** The slots that no claimed job is waiting for. It is negative while jobs wait for a slot. */
  freeSlots(): number;
  /** Whether so many outcomes wait to be stored that nothing more should be claimed. */
  isBackedUp(): boolean;
  /** Takes the jobs of a claim that was sent at a monotonic time. Those of the `urgent` names go first. */
  admit(jobs: readonly JobRow[], askedAt: number, urgent: HandledNames["limits"] | undefined): void;
  /** A claim has ended, however it went. */
  afterClaim(): void;
}

export interface ClaimerParts {
  readonly backend: Pick<StoreBackend, "claim" | "closed">;
  readonly handledNames: () => HandledNames;
  readonly readyQueue: ReadyQueue;
  readonly prefetch: Prefetch;
  readonly rescueDelay: RescueDelay;
  readonly backoff: Backoff;
  readonly lifecycle: Lifecycle;
  readonly clock: Clock;
  readonly time: Time;
  readonly leaseMs: number;
}

const MAX_CLAIM = 2000;

/** Claims due jobs, one call at a time, whenever the store may have some and the worker has room. */
export class Claimer {
  /** The claim under way. It never rejects. */
  claiming: Promise<void> | undefined;
  /** Hears that nothing more is due for now, in the cases where only the store can tell when something will be. */
  onRanDry!: (claimedAny: boolean) => void;
  readonly #parts: ClaimerParts;
  readonly #room: Room;
  readonly #retryAlarm: Alarm;
  /** The store may have a due job. */
  #isWanted = false;
  /** That job outranks one in the ready queue. */
  #isOutranked = false;
  /** The last claim stopped at a job that must not be prefetched. */
  #waitsForSlot = false;
  #needsDeadline = false;

  constructor(parts: ClaimerParts, room: Room) {
    this.#parts = parts;
    this.#room = room;
    this.#retryAlarm = new Alarm(parts.clock, () => this.retryNow(), parts.lifecycle.keepAlive);
  }

  get expectsMore(): boolean {
    return this.#isWanted && this.#parts.backoff.failures === 0;
  }

  /** Claims as soon as there is room, since a job of this priority is due. */
  request(priority: number = Infinity): void {
    this.#isWanted = true;
    this.#isOutranked ||= priority < this.#parts.readyQueue.lowestPriority;
    this.claimIfNeeded();
  }

  /** The same, where it is not known which jobs are due, nor when the next will be. */
  lookForWork(): void {
    this.#needsDeadline = true;
    this.request();
  }

  /** Ends the wait after a failure. */
  retryNow(): void {
    this.#retryAlarm.cancel();
    this.#parts.backoff.skipWait();
    this.claimIfNeeded();
  }

  /** Throws the error of the last claim, if it failed. */
  throwIfFailing(): void {
    const { failures, error } = this.#parts.backoff;
    if (failures > 0) throw error;
  }

  claimIfNeeded(): void {
    if (!this.claiming && this.#needsClaim()) this.claiming = this.#claim();
  }

  #needsClaim(): boolean {
    const { lifecycle, backoff, readyQueue, prefetch, handledNames } = this.#parts;
    if (!this.#isWanted || !lifecycle.mayClaim || backoff.waitMs > 0 || this.#room.isBackedUp()) return false;
    if (this.#room.freeSlots() > 0 || this.#isOutranked) return true;
    // Do not prefetch while any name has a limit. Those jobs are claimed only for a free slot, and prefetched jobs would
    // take every slot.
    return !this.#waitsForSlot && readyQueue.size < prefetch.count / 2 && handledNames().limits.size === 0;
  }

  async #claim(): Promise<void> {
    const { backend, backoff, lifecycle } = this.#parts;
    // The attempts that end in this tick free their slots first, and share the claim.
    await Promise.resolve();
    if (this.#needsClaim()) {
      const askedAt = this.#parts.clock.monotonic();
      const request = this.#nextRequest();
      this.#isWanted = this.#isOutranked = false;
      try {
        this.#received(request, await backend.claim(request), askedAt);
      } catch (error) {
        backoff.failed(error);
        // The claim may have landed, and then its leases set a deadline.
        this.#needsDeadline = true;
        this.#isWanted = lifecycle.isStarted && !backend.closed;
        if (this.#isWanted) this.#retryAlarm.ringWithin(backoff.waitMs);
      }
    }
    this.claiming = undefined;
    this.#room.afterClaim();
  }

  #nextRequest(): ClaimRequest {
    const { prefetch, readyQueue, time, leaseMs } = this.#parts;
    const handledNames = this.#parts.handledNames();
    const limitedCount = Math.min(Math.max(0, this.#room.freeSlots()), MAX_CLAIM);
    const slots = Math.max(limitedCount, Number(this.#isOutranked));
    const count = Math.max(slots, Math.min(limitedCount + prefetch.count, MAX_CLAIM));
    const ahead = count > slots ? prefetch.bounds(handledNames, slots, readyQueue.totalJobSize) : undefined;
    const { now, storeClock } = time.moment();
    return { now, storeClock, handledNames, count, limitedCount, leaseMs, ahead };
  }

  #received(request: ClaimRequest, { jobs, now, cutShort }: Claimed, askedAt: number): void {
    const { time, backoff, rescueDelay } = this.#parts;
    const { limits } = request.handledNames;
    time.observe(now, askedAt);
    backoff.reset();
    rescueDelay.waitedSince(askedAt);
    this.#room.admit(jobs, askedAt, request.count > request.limitedCount && limits.size > 0 ? limits : undefined);
    this.#waitsForSlot = cutShort === true;
    if (cutShort || isFull(jobs, request)) {
      this.#isWanted = true;
    } else if (this.#needsDeadline || limits.size > 0) {
      this.#needsDeadline = false;
      this.onRanDry(jobs.length > 0);
    }
  }
}

/** Whether a claim took as many as it was allowed, so that more may be due. */
function isFull(jobs: readonly JobRow[], { handledNames: { limits }, count, limitedCount }: ClaimRequest): boolean {
  if (jobs.length === count) return true;
  return limits.size > 0 && jobs.filter(({ name }) => limits.has(name)).length === limitedCount;
}
