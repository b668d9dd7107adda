import { describeError } from "../errors/describe.ts";

/** A logger with pino's call shape. The scheduler writes only warnings and errors. */
export interface Logger {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** Escapes whatever could drive a terminal or forge a log line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

function consoleText({ err }: { err?: unknown }, message: string): string {
  const frames = describeError(err).stack?.match(/^ {4}at .*/gm) ?? [];
  return [`belfry: ${message}`, ...frames.slice(0, 3).map(printable)].join("\n");
}

export const consoleLogger: Logger = {
  warn: (_fields, message) => console.warn(consoleText({}, message)),
  error: (fields, message) => console.error(consoleText(fields, message)),
};
