import { LIMITS } from "./bounds.ts";
import type { JobError } from "./job-types.ts";

export type ErrorDescription = Omit<JobError, "attempt" | "at">;

type Cause = NonNullable<JobError["causes"]>[number];
type Fields = Readonly<Record<string, unknown>>;

const MAX_FIELDS = 20;

export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** A getter or a proxy may throw at any touch, which must cost only what it hides. */
function tryTo<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Leaves out the URL's path and query, which may hold a secret. */
function responseText({ status, statusText, url }: Response): string {
  const host = tryTo(() => new URL(url).host);
  return ["HTTP", status, statusText, host && `from ${host}`].filter(Boolean).join(" ");
}

/** Leaves out nested objects, since a client's request or settings would bring its credentials along. */
function shallowJson(value: Fields): string {
  const entries = Object.keys(value)
    .slice(0, MAX_FIELDS)
    .map((key) => [key, tryTo(() => value[key])] as const)
    .filter(([, field]) => !isObject(field) && typeof field !== "function")
    .map(([key, field]) => [key, typeof field === "bigint" ? String(field) : field]);
  return JSON.stringify(Object.fromEntries(entries));
}

function objectText(value: Fields, isCause: boolean): string {
  if (value[Symbol.toStringTag as never] === "Response") return responseText(value as unknown as Response);
  const json = (isCause ? undefined : tryTo(() => JSON.stringify(value))) ?? shallowJson(value);
  if (json !== "{}") return json;
  const { name } = (value.constructor as { name: string } | undefined) ?? Object;
  return name === "Object" ? "an object with no message" : `an instance of ${name}`;
}

function messageOf(thrown: unknown, isCause: boolean): string {
  if (!isObject(thrown)) return String(thrown);
  const [message, name] = ["message", "name"].map((key) => tryTo(() => thrown[key]));
  if (typeof message !== "string") return objectText(thrown, isCause);
  return message === "" && typeof name === "string" ? name : message;
}

function summaryOf(thrown: unknown, isCause: boolean): Cause {
  const text = tryTo(() => messageOf(thrown, isCause)) ?? "a value that cannot be described was thrown";
  const message = cut(text, isCause ? LIMITS.causeLength : LIMITS.messageLength);
  const code = tryTo(() => (thrown as Fields).code);
  const hasCode = typeof code === "string" || typeof code === "number";
  return hasCode ? { message, code: cut(String(code), LIMITS.nameLength) } : { message };
}

/** Its `cause`, which may be a list, and the members of an `AggregateError`. */
function directCauses(thrown: Fields): unknown[] {
  const itemsOf = (list: unknown[]): unknown[] =>
    Array.from({ length: Math.min(list.length, LIMITS.causes) }, (_, index) => list[index]);
  const causes = tryTo(() => {
    const { cause } = thrown;
    return Array.isArray(cause) ? itemsOf(cause) : [cause];
  });
  const members = tryTo(() => {
    const { errors } = thrown;
    return Array.isArray(errors) ? itemsOf(errors) : [];
  });
  return [...(causes ?? []), ...(members ?? [])].filter((cause) => cause !== undefined && cause !== null);
}

/** Each cause is followed by its own. */
function causesOf(thrown: unknown): Cause[] {
  const seen = new Set([thrown]);
  const visit = (error: unknown): void => {
    for (const cause of isObject(error) ? directCauses(error) : []) {
      if (seen.size > LIMITS.causes || seen.has(cause)) continue;
      seen.add(cause);
      visit(cause);
    }
  };
  visit(thrown);
  return [...seen].slice(1).map((cause) => summaryOf(cause, true));
}

/** What can be stored of anything that was thrown, however hostile its getters. */
export function describeError(thrown: unknown): ErrorDescription {
  const description: ErrorDescription = summaryOf(thrown, false);
  const stack = tryTo(() => (thrown as Fields).stack);
  if (typeof stack === "string") description.stack = cut(stack, LIMITS.stackLength);
  const causes = causesOf(thrown);
  if (causes.length > 0) description.causes = causes;
  return description;
}
