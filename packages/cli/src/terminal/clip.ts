import stringWidth from "string-width";

const graphemes = new Intl.Segmenter();

/** The text, cut with an ellipsis if it takes more than `width` columns of a terminal. */
export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let room = width - 1;
  let kept = "";
  for (const { segment } of graphemes.segment(text)) {
    room -= stringWidth(segment);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}
