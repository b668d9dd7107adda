import { printable } from "@belfry/errors/internal";
import { describeError } from "./describe-error.ts";

/** A logger with pino's call shape. The scheduler writes only warnings and errors. */
export interface Logger {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

function consoleText({ err }: { err?: unknown }, message: string): string {
  const frames = describeError(err).stack?.match(/^ {4}at .*/gm) ?? [];
  return [`belfry: ${message}`, ...frames.slice(0, 3).map(printable)].join("\n");
}

export const consoleLogger: Logger = {
  warn: (_fields, message) => console.warn(consoleText({}, message)),
  error: (fields, message) => console.error(consoleText(fields, message)),
};
