import type { JobRow } from "@belfry/store/internal";

/** Each job carries what was asked for it, so that the checks need not trust how the engine stored that. */
export interface Payload {
  readonly maxAttempts: number;
  readonly retryMs: number;
  readonly timeoutMs: number;
  readonly ttlMs?: number | undefined;
  readonly notBefore?: number | undefined;
  readonly uniqueKey?: string | undefined;
  /** The key of its limits. */
  readonly tenant: string;
  /** Without one, each attempt behaves as chance has it. */
  readonly habit?: "instant" | "fail" | "kill" | undefined;
}

interface Limit {
  readonly limit: number;
  readonly key?: (payload: unknown) => string;
}

interface Kind {
  readonly concurrency?: Limit;
  readonly rateLimit?: Limit & { readonly perMs: number };
}

/** How long a handler snoozes for. */
export const SNOOZE_MS = 700;

export const NAMES = ["mail", "report", "single", "tenant", "metered"] as const;

export type Name = (typeof NAMES)[number];

const byTenant = (payload: unknown): string => (payload as Payload).tenant;

export const KINDS: Readonly<Record<Name, Kind>> = {
  mail: {},
  report: {},
  single: { concurrency: { limit: 1 } },
  tenant: { concurrency: { limit: 2, key: byTenant }, rateLimit: { limit: 6, perMs: 1000 } },
  metered: { rateLimit: { limit: 2, perMs: 1500, key: byTenant } },
};

/** A bare function has no definition, and so no limits. */
export function kindOf({ name }: JobRow): Kind {
  return (KINDS as Partial<Record<string, Kind>>)[name] ?? {};
}

export function payloadOf({ payload }: JobRow): Payload {
  return JSON.parse(payload as string) as Payload;
}

/** Crons whose occurrences plain arithmetic can tell, so that the checks need no cron parser. */
export const CRONS: Readonly<Record<string, { readonly everyMs: number; readonly lastAt?: number }>> = {
  "*/5 * * * * *": { everyMs: 5000 },
  "0,20,40 * * * * *": { everyMs: 20_000 },
  "* * * * *": { everyMs: 60_000 },
  "*/10 0 0 1 1 * 2030": { everyMs: 10_000, lastAt: Date.UTC(2030, 0, 1, 0, 0, 50) },
};
