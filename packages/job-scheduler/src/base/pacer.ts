import { type Clock, systemClock } from "@belfry/clock";

const SLICE_MS = 8;

/** Where time stands still between I/O, as in workerd, a count ends the slice instead. */
const SLICE_STEPS = 5000;

/** Memory and SQLite answer in microtasks, so a backlog would starve I/O and timers unless the engine steps aside. */
export class Pacer {
  readonly #clock: Clock;
  #sliceEnd = 0;
  #steps = 0;
  #turn: Promise<void> | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  isDue(monotonic: number): boolean {
    return monotonic > this.#sliceEnd || ++this.#steps > SLICE_STEPS;
  }

  /** Starts a slice, for a caller that knows the event loop has just turned. */
  restart(): void {
    this.#sliceEnd = this.#clock.monotonic() + SLICE_MS;
    this.#steps = 0;
  }

  nextTurn(): Promise<void> {
    return (this.#turn ??= (this.#clock.nextTurn?.() ?? systemClock.nextTurn()).then(() => {
      this.#turn = undefined;
      this.restart();
    }));
  }

  async pace(): Promise<void> {
    if (this.isDue(this.#clock.monotonic())) await this.nextTurn();
  }
}
