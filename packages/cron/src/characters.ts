export const HASH = 35;
export const STAR = 42;
export const COMMA = 44;
export const DASH = 45;
export const SLASH = 47;
export const ZERO = 48;
export const QUESTION_MARK = 63;
export const LETTER_L = 108;
export const LETTER_W = 119;

const SPACE = 32;

/** The character code at `position`, with ASCII letters in lower case. Past the end is a space, which ends a field. */
export function codeAt(text: string, position: number): number {
  if (position >= text.length) return SPACE;
  const code = text.charCodeAt(position);
  return code >= 65 && code <= 90 ? code + 32 : code;
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** Any white space, as pasted text brings no-break spaces and byte order marks with it. */
export function isBlank(code: number): boolean {
  if (code > SPACE && code < 127) return false;
  return code === SPACE || String.fromCharCode(code).trim() === "";
}

/** How many characters at `position` spell the start of `word`. */
export function sharedLength(text: string, position: number, word: string): number {
  let length = 0;
  while (length < word.length && codeAt(text, position + length) === word.charCodeAt(length)) length++;
  return length;
}
