import type { JsonText } from "./rows.ts";

// Records hold any data that a store only has to keep, so that a new kind of data needs no code in any store. The
// texts that name one have no NUL or lone surrogate, and may be empty.

/** The records of one kind that belong to one thing. */
export interface RecordScope {
  /** What the records are, such as "step". At most 32 ASCII characters. */
  readonly kind: string;
  /** What they belong to, such as a job's id. At most 1,000 bytes. */
  readonly scope: string;
}

export interface RecordId extends RecordScope {
  /** At most 1,600 bytes. */
  readonly key: string;
}

export interface RecordRow extends RecordId {
  /** Starts at 1 and rises by one with every write. It starts again when a removed record is written anew. */
  readonly version: number;
  readonly value: JsonText;
  /** `prune` removes the record from this time on, and until it does the record can be read. Null is never. */
  readonly expiresAt: number | null;
}

/** Puts or removes one record. With `expected` it is a compare-and-set. */
export interface RecordWrite extends RecordId {
  /** The stored version, or null where there must be no such record. Left out, anything may be stored. */
  readonly expected?: number | null | undefined;
  /** Null removes the record. */
  readonly value: JsonText | null;
  /** Left out, the record never expires. */
  readonly expiresAt?: number | undefined;
}

export interface RecordQuery {
  readonly kind: string;
  /** Left out, every scope is listed. */
  readonly scope?: string | undefined;
  /** Only records that sort after this position. With no key, only those of later scopes. */
  readonly after?: { readonly scope: string; readonly key?: string | undefined } | undefined;
  readonly limit: number;
}

/** One text for each record, to use as the key of a map. */
export function recordName({ kind, scope, key }: RecordId): string {
  return `${kind}\0${scope}\0${key}`;
}
