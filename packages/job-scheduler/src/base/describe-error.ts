import { LIMITS } from "./bounds.ts";

export interface ErrorDescription {
  message: string;
  code?: string;
  stack?: string;
}

export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

function readError(thrown: unknown): ErrorDescription {
  if (typeof thrown !== "object" || thrown === null) return { message: cut(String(thrown), LIMITS.messageLength) };
  const { message, code, stack } = thrown as Record<string, unknown>;
  const text = typeof message === "string" ? message : JSON.stringify(thrown);
  const description: ErrorDescription = { message: cut(text, LIMITS.messageLength) };
  if (typeof code === "string" || typeof code === "number") description.code = cut(String(code), LIMITS.nameLength);
  if (typeof stack === "string") description.stack = cut(stack, LIMITS.stackLength);
  return description;
}

/** What can be stored of anything that was thrown, however hostile its getters. */
export function describeError(thrown: unknown): ErrorDescription {
  try {
    return readError(thrown);
  } catch {
    return { message: "a value that cannot be described was thrown" };
  }
}
