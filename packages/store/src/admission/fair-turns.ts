import type { RecordId } from "../contract/records.ts";
import { fieldsOf } from "../contract/traffic.ts";
import type { AdmissionTables, Head, Turn } from "./lines.ts";

/** When a fair key last had its turn. The number puts the turns of one millisecond in order. */
interface LastTurn {
  readonly at: number;
  readonly number: number;
}

/** A key that has had no turn for this long has waited longer than any that has. */
const REMEMBERED_MS = 3_600_000;

const LATEST: RecordId = { kind: "turn", scope: "", key: "" };

function recordOf({ name, priority, concurrencyKey, rateKey }: Head): RecordId {
  return { kind: "turn", scope: name, key: `${priority} ${concurrencyKey || rateKey}` };
}

/** Sends the keys of fair names to the back of the line. */
export class FairTurns {
  readonly #tables: AdmissionTables<Head>;
  readonly #now: number;

  constructor(tables: AdmissionTables<Head>, now: number) {
    this.#tables = tables;
    this.#now = now;
  }

  /** A line stands where its key last had a turn, unless its head came later. Then its number is 0. */
  placeOf(head: Head): Turn & { readonly number: number } {
    const { at = -Infinity, number = 0 } = fieldsOf<LastTurn>(this.#tables.getRecord(recordOf(head)));
    const runAt = Math.min(at, this.#now);
    if (runAt < head.runAt) return { runAt: head.runAt, id: head.id, number: 0 };
    // This sorts after every job's id.
    return { runAt, id: `~${String(number).padStart(20, "0")}`, number };
  }

  take(job: Head): void {
    const { number: last = 0 } = fieldsOf<LastTurn>(this.#tables.getRecord(LATEST));
    // With the time in it, the number goes on rising after the records have expired.
    const value = JSON.stringify({ at: this.#now, number: Math.max(last + 1, this.#now) });
    for (const id of [LATEST, recordOf(job)]) {
      this.#tables.putRecord({ ...id, value, expiresAt: this.#now + REMEMBERED_MS });
    }
  }
}
