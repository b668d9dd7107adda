import { unreadable } from "../base/errors.ts";
import { checkSyntax } from "./json-syntax.ts";

/** The value in a JSON file, however an editor saved it. Throws `STORE.CORRUPT` with the line at fault. */
export function parseJsonFile(path: string, bytes: Buffer): unknown {
  const text = decode(path, bytes);
  checkSyntax(text, (offset, problem) => {
    throw unreadable(path, problem, lineAt(text, offset));
  });
  return JSON.parse(text);
}

function decode(path: string, bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    const problem = `the text is not valid ${encoding}, and must be saved as UTF-8`;
    throw unreadable(path, problem, lineAt(text, text.indexOf("\ufffd")));
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even without a byte order mark. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xfe || first === 0) return "UTF-16BE";
  return first === 0xff || second === 0 ? "UTF-16LE" : "UTF-8";
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
