import type { Clock, Timer } from "@belfry/clock";
import { detached } from "./detached.ts";

/** One timer, kept armed for the earliest of the deadlines that it is given. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  readonly #keepAlive: () => boolean;
  #timer: { readonly handle: Timer; readonly at: number } | undefined;

  constructor(clock: Clock, ring: () => void, keepAlive: () => boolean = () => true) {
    this.#clock = clock;
    this.#ring = ring;
    this.#keepAlive = keepAlive;
  }

  /** Rings at the monotonic time `at`, unless it is set to ring sooner. */
  ringBy(at: number): void {
    if (at >= (this.#timer?.at ?? Infinity)) return;
    this.cancel();
    const ring = (): void => {
      this.#timer = undefined;
      detached(this.#ring);
    };
    const delayMs = Math.max(0, at - this.#clock.monotonic());
    this.#timer = { at, handle: this.#clock.setTimeout(ring, delayMs, { keepAlive: this.#keepAlive() }) };
  }

  ringWithin(ms: number): void {
    this.ringBy(this.#clock.monotonic() + ms);
  }

  cancel(): void {
    if (this.#timer) this.#clock.clearTimeout(this.#timer.handle);
    this.#timer = undefined;
  }
}
