export const PAYLOAD_BYTES = 256 * 1024;
export const RESULT_BYTES = 1024 * 1024;

/** A string whose JSON has just this many bytes. Its one euro sign makes V8 keep two bytes for every character. */
export function textOf(bytes: number, label: string): string {
  return `€${label}`.padEnd(bytes - 4, "abcdefghijklmnopqrstuvwxyz");
}
