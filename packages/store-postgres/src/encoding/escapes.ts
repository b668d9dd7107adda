// JSON can spell any character in ASCII. `JSON.stringify` escapes only control characters and lone surrogates, so every
// other escape in a stored text is the store's own, and undoing those gives back the very text that was written.

const NOT_ASCII = /[^\0-\x7f]/gu;

/** An escaped backslash comes first, so that the letters after it are not taken for an escape. */
const ESCAPE = /\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\u(?!00[0-7]|d[89a-f])[\da-f]{4}/g;

/** The characters outside ASCII, with repeats. */
export function wideCharactersIn(text: string): string[] {
  return text.match(NOT_ASCII) ?? [];
}

export function escaped(json: string, fits: (character: string) => boolean): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return json.replace(NOT_ASCII, (character) =>
    fits(character) ? character : character.split("").map(escape).join(""),
  );
}

export function unescaped(json: string): string {
  return json.replace(ESCAPE, (escape) => (escape === "\\\\" ? escape : (JSON.parse(`"${escape}"`) as string)));
}
