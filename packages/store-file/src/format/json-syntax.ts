import { show } from "@belfry/errors/internal";
import { printParseErrorCode, visit } from "jsonc-parser";

/** Far past what the scheduler stores, and far short of what overflows the parser's stack. */
const MAX_DEPTH = 1000;

const BAD_ESCAPE = "a backslash in text must be doubled";

/** The faults inside one token, by the parser's name for them. Any other fault is a token in the wrong place. */
const TOKEN_PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidEscapeCharacter: BAD_ESCAPE,
  InvalidUnicode: BAD_ESCAPE,
  UnexpectedEndOfString: "text must have a closing quote on the same line",
  InvalidCharacter: "a tab or another control character in text must be escaped, as in \\t",
  UnexpectedEndOfNumber: "a number must end with a digit",
  InvalidCommentToken: "comments are not allowed, since the next write would drop them",
};

/**
 * Finds what `JSON.parse` does not tell: where text stops being JSON, and a repeated key, whose value it would drop.
 * `stop` gets the first fault. It must throw, or the parser would go on.
 */
export function checkSyntax(text: string, stop: (offset: number, problem: string) => never): void {
  /** The objects and lists that are open, outermost first. An object has its keys so far. */
  const open: (Set<string> | "list")[] = [];
  let wanted = "a value";

  const wantItem = (): void => {
    wanted = open.at(-1) === "list" ? "a value" : "a key in double quotes";
  };
  const wantNext = (): void => {
    if (open.length === 0) wanted = "the end of the file";
    else wanted = open.at(-1) === "list" ? '"," or "]"' : '"," or "}"';
  };
  const begin = (offset: number, container: Set<string> | "list"): void => {
    if (open.length > MAX_DEPTH) stop(offset, `values are nested more than ${MAX_DEPTH} deep`);
    open.push(container);
    wantItem();
  };
  const end = (offset: number): void => {
    // The parser also ends what is still open at the end of the file, and reports that afterwards.
    if (offset === text.length) return;
    open.pop();
    wantNext();
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => begin(offset, new Set()),
      onArrayBegin: (offset) => begin(offset, "list"),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: wantNext,
      onObjectProperty(key, offset) {
        const keys = open.at(-1) as Set<string>;
        if (keys.has(key)) stop(offset, `the key ${show(key)} appears twice in one object`);
        keys.add(key);
        wanted = '":"';
      },
      onSeparator(separator) {
        if (separator === ",") wantItem();
        else wanted = "a value";
      },
      onError(code, offset) {
        stop(
          offset,
          TOKEN_PROBLEMS[printParseErrorCode(code)] ?? `expected ${wanted}, but found ${textAt(text, offset)}`,
        );
      },
    },
    { disallowComments: true, allowTrailingComma: false },
  );
}

function textAt(text: string, offset: number): string {
  const restOfLine = /^[^\r\n]+/.exec(text.slice(offset, offset + 20));
  return restOfLine ? show(restOfLine[0]) : "the end of the file";
}
