import { show } from "@belfry/errors/internal";
import { type Column, JSON_VALUE, TEXT } from "./columns.ts";

export type Entry = Record<string, unknown>;

export function isEntry(value: unknown): value is Entry {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export interface EntryRules<Row> {
  /** In the order of the file. */
  readonly columns: Record<Exclude<keyof Row, "fn">, Column>;
  /** What no two entries may share, the first of which names the entry. */
  identities(row: Row): [string, ...string[]];
  /** Fills in what follows from a person's edit, or returns what is wrong with it. */
  complete?(row: Row): Row | string;
}

/** Holds the text of a JSON column, where no value would read back as that text. */
const verbatim = (key: string): string => `${key}Text`;

/** Turns one kind of row into an entry of the file, and back. */
export class EntryFormat<Row> {
  readonly rules: EntryRules<Row>;
  readonly #columns: [string, Column][];
  readonly #keys: Set<string>;

  constructor(rules: EntryRules<Row>) {
    this.rules = rules;
    this.#columns = Object.entries(rules.columns);
    this.#keys = new Set(this.#columns.flatMap(([key, column]) => (isJson(column) ? [key, verbatim(key)] : key)));
  }

  /** The row, or what is wrong with the entry. */
  read(entry: unknown): Row | string {
    if (!isEntry(entry)) return "it must be an object";
    const row: Entry = {};
    for (const [key, column] of this.#columns) {
      const given = entry[key];
      const absent = given === undefined || (given === null && !isJson(column));
      const value = absent ? (isJson(column) ? TEXT.read(entry[verbatim(key)]) : undefined) : column.read(given);
      if (!absent && value === undefined) return `"${key}" must be ${column.expected}, but is ${show(given)}`;
      row[key] = value ?? column.usual;
      if (row[key] === undefined) return `"${key}" is missing, and must be ${column.expected}`;
    }
    return this.rules.complete?.(row as Row) ?? (row as Row);
  }

  write(row: Row): Entry {
    const entry: Entry = {};
    for (const [key, column] of this.#columns) {
      const value = (row as Entry)[key];
      if (value === column.usual || (Array.isArray(value) && value.length === 0)) continue;
      const written = column.write(value as never);
      if (written === undefined) entry[verbatim(key)] = value;
      else entry[key] = written;
    }
    return entry;
  }

  unknownKeys(entry: Entry): string[] {
    return Object.keys(entry).filter((key) => !this.#keys.has(key));
  }
}

function isJson(column: Column): boolean {
  return column.expected === JSON_VALUE.expected;
}
