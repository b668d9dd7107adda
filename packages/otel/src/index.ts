export { createTelemetry } from "./create-telemetry.ts";
export type { AttemptObservation, AttemptOutcome, AttemptStart, Telemetry, TelemetryOptions } from "./telemetry.ts";
