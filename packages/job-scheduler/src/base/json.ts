import { isBelfryError } from "@belfry/errors";
import { isDate } from "@belfry/errors/internal";
import type { JsonText } from "@belfry/store/internal";
import { LIMITS } from "./bounds.ts";
import { describeError } from "./describe-error.ts";
import { type CodeName, schedulerError } from "./error-codes.ts";

/** One kind of value that is stored as JSON, and how it is refused. */
export interface JsonKind {
  readonly label: string;
  readonly maxBytes: number;
  readonly invalid: CodeName;
  readonly tooLarge: CodeName;
}

interface Walk {
  readonly kind: JsonKind;
  readonly ancestors: object[];
  readonly path: PropertyKey[];
  /** Each value and character takes at least a byte, so counting them bounds the work, even over shared references. */
  budget: number;
}

/** Writes a path as code would: `payload.users[2]["first name"]`. */
export function pathText(root: string, path: readonly PropertyKey[]): string {
  const step = (key: PropertyKey): string => {
    if (typeof key !== "string") return `[${String(key)}]`;
    return /^[A-Za-z_$][\w$]{0,63}$/.test(key) ? `.${key}` : `[${JSON.stringify(key.slice(0, 64))}]`;
  };
  return root + path.map(step).join("");
}

function refuse({ kind, path }: Walk, fault: string): never {
  throw schedulerError(kind.invalid, `${pathText(kind.label, path)} ${fault}`);
}

function tooLarge({ label, maxBytes, tooLarge }: JsonKind): never {
  throw schedulerError(tooLarge, `${label} is over ${maxBytes} bytes as JSON; store it elsewhere and pass a reference`);
}

function check(value: unknown, walk: Walk): void {
  walk.budget -= typeof value === "string" ? value.length + 1 : 1;
  if (walk.budget < 0) tooLarge(walk.kind);
  if (typeof value === "string" || typeof value === "boolean" || value === null || Number.isFinite(value)) return;
  if (typeof value === "object") return checkObject(value, walk);
  const what = typeof value === "number" || value === undefined ? String(value) : `a ${typeof value}`;
  refuse(walk, `is ${what}, which JSON cannot carry`);
}

function checkChild(value: unknown, key: PropertyKey, walk: Walk): void {
  walk.path.push(key);
  check(value, walk);
  walk.path.pop();
}

function checkObject(value: object, walk: Walk): void {
  if (walk.ancestors.includes(value)) refuse(walk, "is circular, which JSON cannot carry");
  if (walk.ancestors.length >= LIMITS.nesting) refuse(walk, `is nested more than ${LIMITS.nesting} deep`);
  walk.ancestors.push(value);
  const record = value as Record<string, unknown>;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) checkChild(value[index], index, walk);
  } else if (typeof record.toJSON === "function" && !ArrayBuffer.isView(value)) {
    if (isDate(value) && Number.isNaN(value.getTime())) refuse(walk, "is an invalid Date");
    check((value as Date).toJSON(), walk);
  } else {
    // Maps, sets, errors and the like would silently turn into {}.
    const tag = value.constructor === Object ? "Object" : Object.prototype.toString.call(value).slice(8, -1);
    if (tag !== "Object") refuse(walk, `is of type ${tag}, which JSON cannot carry`);
    for (const key of Object.keys(value)) {
      if (record[key] === undefined) continue;
      walk.budget -= key.length;
      checkChild(record[key], key, walk);
    }
  }
  walk.ancestors.pop();
}

/** Whether text takes more than `maxBytes` as UTF-8. */
export function exceeds(text: string, maxBytes: number): boolean {
  if (text.length * 3 <= maxBytes) return false;
  return text.length > maxBytes || new TextEncoder().encode(text).length > maxBytes;
}

/** A value as JSON text, or null for `undefined`. Refuses what would not come back the same, naming its path. */
export function toJson(value: unknown, kind: JsonKind): JsonText | null {
  if (value === undefined) return null;
  try {
    check(value, { kind, ancestors: [], path: [], budget: kind.maxBytes });
    const text = JSON.stringify(value);
    return exceeds(text, kind.maxBytes) ? tooLarge(kind) : text;
  } catch (cause) {
    if (isBelfryError(cause)) throw cause;
    throw schedulerError(kind.invalid, `${kind.label} cannot be read: ${describeError(cause).message}`, { cause });
  }
}

/** Reads a stored column for display, where damaged text must not stop a list. */
export function fromJson(text: JsonText | null): unknown {
  if (text === null) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
