/**
 * What keeps `value` from being stored unchanged as a name or key, as words that follow its subject: "must not be empty".
 * Postgres refuses NUL, and UTF-8 cannot carry a lone surrogate.
 */
export function textFault(value: string, maxLength: number): string | undefined {
  if (value === "") return "must not be empty";
  if (value.length > maxLength) return `must be at most ${maxLength} characters long, not ${value.length}`;
  if (value.includes("\0")) return "must not contain a NUL character";
  if (/\p{Cs}/u.test(value)) return "must not contain a lone surrogate (half of a character)";
  return undefined;
}
