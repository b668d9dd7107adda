export type { Clock, Timer, TimerOptions } from "./clock.ts";
export { FakeClock } from "./fake-clock.ts";
export { systemClock } from "./system-clock.ts";
