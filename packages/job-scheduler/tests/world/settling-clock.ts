import { FakeClock, type Timer } from "@belfry/clock";

/** A `FakeClock` that also waits for the store between timers, which Postgres and the file store need. */
export class SettlingClock extends FakeClock {
  readonly #dueAt = new Map<Timer, number>();
  readonly #inFlight = new Set<Promise<unknown>>();

  /** Time stands still until `call` has settled. */
  waitFor<T>(call: Promise<T>): Promise<T> {
    const forget = () => this.#inFlight.delete(call);
    this.#inFlight.add(call);
    call.then(forget, forget);
    return call;
  }

  override setTimeout(callback: () => void, ms: number): Timer {
    const timer: Timer = super.setTimeout(() => {
      this.#dueAt.delete(timer);
      callback();
    }, ms);
    this.#dueAt.set(timer, this.monotonic() + Math.max(0, ms));
    return timer;
  }

  override clearTimeout(timer: Timer): void {
    this.#dueAt.delete(timer);
    super.clearTimeout(timer);
  }

  override async advance(ms: number): Promise<void> {
    const end = this.monotonic() + ms;
    await this.#step(0);
    while (this.monotonic() < end) await this.#step(Math.min(end, ...this.#dueAt.values()) - this.monotonic());
  }

  async #step(ms: number): Promise<void> {
    await super.advance(ms);
    while (this.#inFlight.size > 0) {
      await Promise.allSettled(this.#inFlight);
      await super.advance(0);
    }
  }
}
