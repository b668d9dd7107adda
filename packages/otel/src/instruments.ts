import { createNoopMeter, type Counter, type Histogram, type MeterProvider } from "@opentelemetry/api";
import { SCOPE } from "./providers.ts";

/** The SDK's default buckets end at 10 s, and jobs run, or wait, for up to hours. */
const MS_BUCKETS = [
  1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 300_000, 600_000, 1_800_000, 3_600_000,
];
const DEPTH_BUCKETS = [0, 1, 5, 10, 50, 100, 500, 1000, 5000, 10_000, 100_000, 1_000_000];

export interface Instruments {
  duration: Histogram;
  lag: Histogram;
  queueDepth: Histogram;
  runs: Counter;
  failures: Counter;
  cronExhausted: Counter;
}

/** The scheduler's instruments, or `undefined` from a provider that discards everything. */
export function createInstruments(provider: MeterProvider): Instruments | undefined {
  const meter = provider.getMeter(SCOPE);
  if (meter === createNoopMeter()) return undefined;
  const histogram = (name: string, unit: string, buckets: number[], description: string): Histogram =>
    meter.createHistogram(`job_scheduler.${name}`, {
      description,
      unit,
      advice: { explicitBucketBoundaries: buckets },
    });
  const counter = (name: string, unit: string, description: string): Counter =>
    meter.createCounter(`job_scheduler.${name}`, { description, unit });
  return {
    duration: histogram("duration_ms", "ms", MS_BUCKETS, "How long an attempt ran"),
    lag: histogram("lag_ms", "ms", MS_BUCKETS, "How long after it was due an attempt started"),
    queueDepth: histogram("queue_depth", "{job}", DEPTH_BUCKETS, "Jobs waiting to start"),
    runs: counter("runs_total", "{attempt}", "Attempts that ended"),
    failures: counter("failures_total", "{attempt}", "Attempts that ended in an error or a timeout"),
    cronExhausted: counter("cron_exhausted_total", "{schedule}", "Cron schedules that had no next run"),
  };
}
