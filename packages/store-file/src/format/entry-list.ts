import { show } from "@belfry/errors/internal";
import { type Entry, type EntryFormat, isEntry } from "./entry.ts";

export interface Complaints {
  damaged(complaint: string): void;
  unknownKey(key: string, place: string): void;
}

/** A write changes few rows, so the rest are not printed again, even after the file was read anew. */
const printed = new WeakMap<object, Buffer>();

/** One list of the file. It holds on to whatever the tables have no place for, so that a write loses none of it. */
export class EntryList<Row extends object> {
  readonly #name: string;
  readonly #format: EntryFormat<Row>;
  readonly #setAside: unknown[] = [];
  /** The keys that a person or a later release added, by the identity of their entry. */
  readonly #extras = new Map<string, Entry>();

  constructor(name: string, format: EntryFormat<Row>) {
    this.#name = name;
    this.#format = format;
  }

  read(entries: readonly unknown[], complaints: Complaints): Row[] {
    const taken = new Set<string>();
    const rows: Row[] = [];
    for (const entry of entries) {
      const row = this.#admit(entry, taken);
      if (typeof row === "string") {
        this.#setAside.push(entry);
        complaints.damaged(`${this.#label(entry)} is set aside, and stays in the file until it is mended: ${row}`);
      } else {
        rows.push(row);
        this.#keepExtras(entry as Entry, row, complaints);
      }
    }
    return rows;
  }

  /** The list as a member of the file's object, with the comma that comes before it. */
  write(rows: readonly Row[]): Buffer[] {
    const entries = [...rows.map((row) => this.print(row)), ...this.#setAside.map(printEntry)];
    if (entries.length === 0) return [Buffer.from(`,\n  "${this.#name}": []`)];
    entries[0] = entries[0]!.subarray(",".length);
    return [Buffer.from(`,\n  "${this.#name}": [`), ...entries, Buffer.from("\n  ]")];
  }

  print(row: Row): Buffer {
    const extras = this.#extras.size > 0 && this.#extras.get(this.#format.rules.identities(row)[0]);
    if (extras) return printEntry({ ...this.#format.write(row), ...extras });
    let bytes = printed.get(row);
    if (!bytes) printed.set(row, (bytes = printEntry(this.#format.write(row))));
    return bytes;
  }

  #admit(entry: unknown, taken: Set<string>): Row | string {
    const row = this.#format.read(entry);
    if (typeof row === "string") return row;
    const identities = this.#format.rules.identities(row);
    const clash = identities.find((identity) => taken.has(identity));
    if (clash) return `an earlier entry has the same "${clash.split(" ")[0]}"`;
    for (const identity of identities) taken.add(identity);
    return row;
  }

  #keepExtras(entry: Entry, row: Row, complaints: Complaints): void {
    const keys = this.#format.unknownKeys(entry);
    if (keys.length === 0) return;
    this.#extras.set(this.#format.rules.identities(row)[0], Object.fromEntries(keys.map((key) => [key, entry[key]])));
    for (const key of keys) complaints.unknownKey(key, this.#label(entry));
  }

  #label(entry: unknown): string {
    return `the entry ${show(isEntry(entry) && typeof entry.id === "string" ? entry.id : entry)} of "${this.#name}"`;
  }
}

function printEntry(entry: unknown): Buffer {
  return Buffer.from(`,\n${JSON.stringify(entry, null, 2)}`.replaceAll("\n", "\n    "));
}
