import { diag, metrics, trace, type MeterProvider, type TracerProvider } from "@opentelemetry/api";

/** The name under which the meter and the tracer report. */
export const SCOPE = "@belfry/job-scheduler";

/** Where every 1.x copy of the API keeps what is registered. Its getters hide an absence behind no-op stand-ins. */
const GLOBALS = Symbol.for("opentelemetry.js.api.1");

export function isRegistered(part: "metrics" | "trace" | "context"): boolean {
  return (globalThis as { [GLOBALS]?: Record<string, unknown> })[GLOBALS]?.[part] !== undefined;
}

export function globalMeterProvider(): MeterProvider | undefined {
  return isRegistered("metrics") ? metrics.getMeterProvider() : undefined;
}

export function globalTracerProvider(): TracerProvider | undefined {
  return isRegistered("trace") ? trace.getTracerProvider() : undefined;
}

/** Runs a call into a provider, whose failure must not become a job's. */
export function guarded<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    diag.error("Belfry could not record telemetry", error);
    return undefined;
  }
}

/** Gives what `derive` makes of the current provider, and derives it again only when the provider changes. */
export function following<Provider, Derived>(
  current: () => Provider | undefined,
  derive: (provider: Provider) => Derived | undefined,
): () => Derived | undefined {
  let seen: Provider | undefined;
  let derived: Derived | undefined;
  return () => {
    const provider = current();
    if (provider !== seen) {
      seen = provider;
      derived = provider && guarded(() => derive(provider));
    }
    return derived;
  };
}
