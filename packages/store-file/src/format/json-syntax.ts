import { show } from "@belfry/errors/internal";

export interface SyntaxFault {
  readonly offset: number;
  readonly problem: string;
}

/** Far past what the scheduler stores, and far short of what overflows the stack. */
const MAX_DEPTH = 1000;

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const PLAIN_CHARACTERS = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;

/** Finds what `JSON.parse` does not tell: where text stops being JSON, and a repeated key, whose value it would drop. */
export function findSyntaxFault(text: string): SyntaxFault | undefined {
  const scanner = new Scanner(text);
  return scanner.document() ? undefined : { offset: scanner.offset, problem: scanner.problem };
}

/** Each method moves past what it is named for, or returns false with `offset` at the fault. */
class Scanner {
  offset = 0;
  problem = "";
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  document(): boolean {
    if (!this.#value(0)) return false;
    this.#match(SPACE);
    return this.offset === this.#text.length || this.#expected("the end of the file");
  }

  #value(depth: number): boolean {
    if (depth > MAX_DEPTH) return this.#fail(`values are nested more than ${MAX_DEPTH} deep`);
    if (this.#take('"')) return this.#restOfString();
    if (this.#take("[")) return this.#items("]", () => this.#value(depth + 1));
    if (!this.#take("{")) return this.#match(SCALAR) || this.#expected("a value");
    const keys = new Set<string>();
    return this.#items("}", () => this.#key(keys) && this.#value(depth + 1));
  }

  #items(closer: string, item: () => boolean): boolean {
    if (this.#take(closer)) return true;
    do if (!item()) return false;
    while (this.#take(","));
    return this.#take(closer) || this.#expected(`"," or "${closer}"`);
  }

  #key(keys: Set<string>): boolean {
    if (!this.#take('"')) return this.#expected("a key in double quotes");
    const start = this.offset;
    if (!this.#restOfString()) return false;
    const key = this.#text.slice(start, this.offset - 1);
    if (keys.has(key)) return this.#fail(`the key ${show(key)} appears twice in one object`);
    keys.add(key);
    return this.#take(":") || this.#expected('":"');
  }

  #restOfString(): boolean {
    do this.#match(PLAIN_CHARACTERS);
    while (this.#text[this.offset] === "\\" && this.#match(ESCAPE));
    if (this.#text[this.offset] === "\\") return this.#fail("a backslash in text must be doubled");
    if (this.#text[this.offset] !== '"') return this.#expected("a closing quote");
    this.offset++;
    return true;
  }

  #take(character: string): boolean {
    if (this.#text.charCodeAt(this.offset) <= 32) this.#match(SPACE);
    if (this.#text[this.offset] !== character) return false;
    this.offset++;
    return true;
  }

  #match(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.#text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  #expected(wanted: string): false {
    const next = /^[^][^\r\n]*/.exec(this.#text.slice(this.offset, this.offset + 20));
    return this.#fail(`expected ${wanted}, but found ${next ? show(next[0]) : "the end of the file"}`);
  }

  #fail(problem: string): false {
    this.problem = problem;
    return false;
  }
}
