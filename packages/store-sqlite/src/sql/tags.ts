export const NO_TAGS: readonly string[] = [];

/** Matches the rows that have a tag. Takes the parameters of `tagParams`. */
export const HAS_TAG = `tags IS NOT NULL AND instr(tags, ?) > 0
  AND EXISTS (SELECT 1 FROM json_each(iif(json_valid(tags), tags, '[]')) WHERE value = ?)`;

/** The search for the quoted text spares most rows the parse. */
export function tagParams(tag: string): [string, string] {
  return [JSON.stringify(tag), tag];
}

export function encodeTags(tags: readonly string[]): string | null {
  return tags.length === 0 ? null : JSON.stringify(tags);
}

/** Damaged tags read as none, since a throw would fail every row that is read with them. */
export function decodeTags(text: string | null): readonly string[] {
  if (text === null) return NO_TAGS;
  try {
    const tags: unknown = JSON.parse(text);
    return Array.isArray(tags) ? tags.map(String) : NO_TAGS;
  } catch {
    return NO_TAGS;
  }
}
