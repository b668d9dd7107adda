import type { Io } from "../base/io.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** The options that every command takes. */
export interface GlobalOptions {
  store?: string;
  schema?: string;
  tz?: string;
  json?: boolean;
}

/** One use of a command. */
export interface Invocation<Options = unknown> {
  readonly io: Io;
  readonly terminal: Terminal;
  readonly options: GlobalOptions & Options;
}
