import type { Scope } from "@belfry/job-scheduler";
import type { JobRow } from "@belfry/store/internal";
import { kindOf, payloadOf } from "./kinds.ts";

// What a job shares with others, worked out from its kind and payload. The keys in its row are the engine's word.

/** A scope as text. `of` is "name:" or "group:" and then the name, and the key `""` is the whole of it. */
export interface Place {
  readonly of: string;
  readonly key: string;
}

/** Where one limit counts a job. */
export interface Bucket extends Place {
  /** The same for all jobs that count together. */
  readonly id: string;
  /** The number that the definition gives. */
  readonly limit: number;
}

export interface Shares {
  readonly name: string;
  readonly concurrency: Bucket | undefined;
  readonly rate: (Bucket & { readonly perMs: number; readonly cost: number }) | undefined;
  /** Where it waits for earlier jobs. */
  readonly order: Bucket | undefined;
}

const known = new WeakMap<JobRow, Shares>();

function workOut(row: JobRow): Shares {
  const { concurrency, rateLimit } = kindOf(row);
  const name = `name:${row.name}`;
  const payload = (concurrency ?? rateLimit) && payloadOf(row);
  const bucketOf = ({ group, key: keyOf, limit }: NonNullable<typeof concurrency>): Bucket => {
    const [of, key] = [group === undefined ? name : `group:${group}`, keyOf?.(payload) ?? ""];
    return { of, key, id: `${of} ${key}`, limit };
  };
  const slots = concurrency && bucketOf(concurrency);
  return {
    name,
    concurrency: slots,
    rate: rateLimit && { ...bucketOf(rateLimit), perMs: rateLimit.perMs, cost: rateLimit.cost?.(payload) ?? 1 },
    order: concurrency?.ordered && slots,
  };
}

export function sharesOf(row: JobRow): Shares {
  if (!known.has(row)) known.set(row, workOut(row));
  return known.get(row)!;
}

export function covers({ of, key }: Place, row: JobRow): boolean {
  const { name, concurrency, rate } = sharesOf(row);
  return [name, concurrency?.of, rate?.of].includes(of) && ["", concurrency?.key, rate?.key].includes(key);
}

/** What a snooze of this job holds. */
export function snoozePlaceOf(row: JobRow): Place {
  const { name, concurrency, rate } = sharesOf(row);
  return rate ?? concurrency ?? { of: name, key: "" };
}

export function placeOf({ name, group, key = "" }: Scope): Place {
  return { of: name === undefined ? `group:${group}` : `name:${name}`, key: String(key) };
}

export function scopeOf({ of, key }: Place): Scope {
  const [type, what] = of.split(":") as [string, string];
  return { ...(type === "name" ? { name: what } : { group: what }), key: key || undefined };
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.of === b.of && a.key === b.key;
}
