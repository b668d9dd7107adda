/** The command line is at fault, not the store or the work. */
export class UsageError extends Error {}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  const { message } = Object(thrown) as { message?: unknown };
  return typeof message === "string" ? message : String(thrown);
}

export function unknownId(id: string): Error {
  return new Error(`no job or schedule has the id "${id}"; it may be mistyped, or past retention`);
}
