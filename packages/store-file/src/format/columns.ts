/** How one column of a row is written in an entry of the file. */
export interface Column {
  /** Completes "must be ...". */
  readonly expected: string;
  /** Undefined for a value that the column cannot hold. */
  read(value: unknown): unknown;
  write(value: never): unknown;
  /** The value that goes without saying. A column that has none is required. */
  readonly usual?: unknown;
}

function plain(expected: string, accepts: (value: unknown) => boolean): Column {
  return { expected, read: (value) => (accepts(value) ? value : undefined), write: (value) => value };
}

export function usually(usual: unknown, column: Column): Column {
  return { ...column, usual };
}

export const optional = (column: Column): Column => usually(null, column);

export const TEXT = plain("text in double quotes", (value) => typeof value === "string");
export const FLAG = plain("true or false", (value) => typeof value === "boolean");
export const NUMBER = plain("a number", Number.isFinite);
export const INTEGER = plain("a whole number", Number.isSafeInteger);
export const COUNT = plain("a whole number from 0 up", (value) => Number.isSafeInteger(value) && Number(value) >= 0);

export const JOB_ID = plain(
  'ASCII text that starts with "job_"',
  (value) => typeof value === "string" && /^job_[ -~]*$/.test(value),
);

export function oneOf(names: readonly string[]): Column {
  return plain(`one of "${names.join('", "')}"`, (value) => names.includes(value as string));
}

/** An index into `names`, written as the name. */
export function indexIn(names: readonly string[]): Column {
  return {
    expected: oneOf(names).expected,
    read: (value) => (names.includes(value as string) ? names.indexOf(value as string) : undefined),
    write: (index: number) => names[index],
  };
}

export function listOf(item: Column): Column {
  return {
    expected: `a list in which each item is ${item.expected}`,
    read(value) {
      const items = Array.isArray(value) ? value.map((each) => item.read(each)) : [undefined];
      return items.includes(undefined) ? undefined : items;
    },
    write: (items: never[]) => items.map((each) => item.write(each)),
  };
}

const ISO_TIME = /^((?:[+-]\d\d)?\d{4}-\d\d-(\d\d))[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d))$/i;

/** As seconds these are the years 2001 to 2286, and as milliseconds early 1970, which nobody means. */
const looksLikeSeconds = (value: unknown): boolean => Number(value) >= 1e9 && Number(value) < 1e10;

/** Epoch milliseconds are read too, and written for a time that is past the range of a `Date`. */
export const TIME: Column = {
  expected: 'a time with its zone, such as "2030-01-31T09:00:00Z"',
  read(value) {
    if (typeof value !== "string") return looksLikeSeconds(value) ? undefined : INTEGER.read(value);
    const [, date, day, time] = ISO_TIME.exec(value) ?? [];
    // `Date` would take 30 February for a day in March.
    if (!date || (Number(day) > 28 && new Date(date).getUTCDate() !== Number(day))) return undefined;
    return INTEGER.read(Date.parse(`${date}T${time}`));
  },
  write: (time: number) => new Date(time).toJSON() ?? time,
};

/** JSON text, written as the value that it stands for. */
export const JSON_VALUE: Column = {
  expected: "a JSON value",
  read: (value) => JSON.stringify(value),
  /** Undefined for text that would not read back the same. */
  write(text: string) {
    try {
      const value: unknown = JSON.parse(text);
      return JSON.stringify(value) === text ? value : undefined;
    } catch {
      return undefined;
    }
  },
};
