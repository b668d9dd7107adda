import type { RecordId } from "../contract/records.ts";
import { fieldsOf, KINDS, type Limits, nameScope, scopesOf, type Setting } from "../contract/traffic.ts";
import { type AdmissionTables, type Head, type Line, NEVER } from "./lines.ts";

const DAY_MS = 86_400_000;

/** A name that no worker has claimed for this long is no longer known to have limits. */
const PUBLISHED_MS = 30 * DAY_MS;

/** The rules in force for one name: its worker's limits, and the holds and settings in the store. It lasts for one call. */
export class Rules {
  readonly name: string;
  readonly limits: Limits | undefined;
  readonly #tables: AdmissionTables<Head>;
  /** Those of its scopes that have any hold, or any setting. */
  readonly #held: readonly string[];
  readonly #set: readonly string[];

  constructor(tables: AdmissionTables<Head>, name: string, limits: Limits | undefined) {
    const scopes = scopesOf(name, limits);
    this.name = name;
    this.limits = limits;
    this.#tables = tables;
    this.#held = scopes.filter((scope) => tables.hasRecords(KINDS.hold, scope));
    this.#set = scopes.filter((scope) => limits && tables.hasRecords(KINDS.setting, scope));
  }

  /** When the holds on a key end, which may be past. The key `""` is the whole name. */
  heldUntil(key: string): number {
    return this.#held.reduce((until, scope) => {
      const hold = this.#tables.getRecord({ kind: KINDS.hold, scope, key });
      return hold ? Math.max(until, hold.expiresAt ?? NEVER) : until;
    }, -Infinity);
  }

  concurrencyLimit({ concurrencyKey }: Pick<Line, "concurrencyKey">): number {
    return this.#setting("concurrency", this.limits!.concurrencyGroup, concurrencyKey) ?? this.limits!.concurrency!;
  }

  rateLimit({ rateKey }: Pick<Line, "rateKey">): number {
    return this.#setting("rate", this.limits!.rateGroup, rateKey) ?? this.limits!.rate!.limit;
  }

  /** Whether the name's gates were shut under these rules. */
  arePublished(): boolean {
    return this.#tables.keepsNoGates ?? (this.#tables.getRecord(this.#id)?.value ?? null) === this.#published();
  }

  /** Stores the limits, for other workers' groups and for operators. If they have changed, every gate gets a new look. */
  publish(now: number): void {
    const stored = this.#tables.getRecord(this.#id);
    const value = this.#published();
    const hasChanged = (stored?.value ?? null) !== value;
    const expiresAt = now + PUBLISHED_MS;
    if (hasChanged) this.#tables.wakeAll(this.name);
    if (hasChanged || (stored && stored.expiresAt! < expiresAt - DAY_MS)) {
      this.#tables.putRecord({ ...this.#id, value, expiresAt });
    }
  }

  get #id(): RecordId {
    return { kind: KINDS.limits, scope: this.name, key: "" };
  }

  #published(): string | null {
    if (!this.limits) return null;
    const inForce = [
      this.limits.concurrency && this.concurrencyLimit({ concurrencyKey: "" }),
      this.limits.rate && this.rateLimit({ rateKey: "" }),
    ];
    return JSON.stringify({ ...this.limits, inForce });
  }

  #setting(field: keyof Setting, group: string | undefined, ownKey: string): number | undefined {
    for (const key of this.#set.length > 0 ? [ownKey, ""] : []) {
      for (const scope of this.#set.filter((some) => some === nameScope(this.name) || some === group)) {
        const limit = fieldsOf<Setting>(this.#tables.getRecord({ kind: KINDS.setting, scope, key }))[field];
        if (typeof limit === "number") return limit;
      }
    }
    return undefined;
  }
}
