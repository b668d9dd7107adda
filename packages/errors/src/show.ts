import { isDate } from "./is-date.ts";

const MAX_LENGTH = 80;

/** What could drive a terminal, forge a line or reorder one. */
const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** That, and what a reader cannot see or would take for a plain space. It is often the reason why a value was refused. */
const HIDDEN = /(?! )[\p{C}\p{Z}]/gu;

/** A short rendering of any value for an error message: on one line, with nothing hidden in it. It never throws. */
export function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  try {
    return oneLine(render(value), "…");
  } catch {
    return "an object";
  }
}

/** `show` for text alone, which adds less to a small package's bundle. */
export function quote(text: string): string {
  return oneLine(JSON.stringify(text.slice(0, MAX_LENGTH)), '…"');
}

function oneLine(text: string, ending: string): string {
  if (text.length > MAX_LENGTH) text = text.slice(0, MAX_LENGTH).replace(/\p{Cs}$/u, "") + ending;
  return text.replace(HIDDEN, escape);
}

/** Escapes whatever could drive a terminal or forge a log line. */
export function printable(text: string): string {
  return text.replace(CONTROL, escape);
}

/** Writes a character as JSON would, with one escape for each UTF-16 unit. */
function escape(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function render(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (isDate(value)) return Number.isNaN(value.getTime()) ? "an invalid Date" : value.toISOString();
  const prototype = Object.getPrototypeOf(value) as object | null;
  // Each realm has an `Object.prototype` of its own, and it has no prototype itself.
  if (Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null) {
    return JSON.stringify(value) ?? "an object";
  }
  return `an instance of ${prototype.constructor.name}`;
}
