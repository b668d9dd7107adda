import type { Connections } from "../connection/connections.ts";
import { ignore } from "../connection/driver.ts";
import { codeOf } from "../connection/failure.ts";
import { wideCharactersIn } from "./escapes.ts";

/** SQL_ASCII stores whatever bytes it is given. */
export function holdsEverything(serverEncoding: string): boolean {
  return serverEncoding === "UTF8" || serverEncoding === "SQL_ASCII";
}

/** Sets `belfry.fits` to a 1 or a 0 for each character. Trying them in one block logs no error, and needs no table. */
function trial(characters: readonly string[]): string {
  return `DO $$
  DECLARE
    bytes text;
    answers integer[] := '{}';
  BEGIN
    FOREACH bytes IN ARRAY '{${characters.map((character) => Buffer.from(character).toString("hex")).join()}}'::text[] LOOP
      BEGIN
        answers := answers || (encode(convert_to(convert_from(decode(bytes, 'hex'), 'UTF8'), 'UTF8'), 'hex') = bytes)::integer;
      EXCEPTION WHEN data_exception THEN
        answers := answers || 0;
      END;
    END LOOP;
    PERFORM set_config('belfry.fits', array_to_string(answers, ''), true);
  END $$`;
}

/** The characters that the database's encoding can hold. The server is asked once about each that is met. */
export class CharacterSet {
  readonly #connections: Connections;
  readonly #known = new Map<string, boolean>();
  #asking: Promise<unknown> = Promise.resolve();

  constructor(connections: Connections) {
    this.#connections = connections;
  }

  /** Only for a character that `learn` has seen. */
  readonly fits = (character: string): boolean => this.#known.get(character)!;

  async learn(texts: readonly string[]): Promise<void> {
    const characters = [...new Set(texts.flatMap((text) => [...new Set(wideCharactersIn(text))]))];
    const unknown = (): string[] => characters.filter((character) => !this.#known.has(character));
    if (unknown().length === 0) return;
    // Many calls that bring the same new character ask only once.
    const asking = this.#asking.then(() => this.#ask(unknown()));
    this.#asking = asking.catch(ignore);
    await asking;
  }

  /** Those of the texts that the database can hold as they are. */
  async storable(texts: readonly string[]): Promise<string[]> {
    await this.learn(texts);
    return texts.filter((text) => wideCharactersIn(text).every(this.fits));
  }

  async #ask(characters: readonly string[]): Promise<void> {
    if (characters.length === 0) return;
    const answers = await this.#connections
      .lendAtOnce(async (query) => {
        await query(`BEGIN; ${trial(characters)}`);
        const [row] = await query<{ answers: string }>("SELECT current_setting('belfry.fits') AS answers");
        await query("COMMIT");
        return row!.answers;
      }, "ROLLBACK")
      .catch((failure: unknown) => {
        // A role with no right to PL/pgSQL cannot ask. It sends every character as it is.
        if (codeOf(failure) === "42501") return "";
        throw failure;
      });
    characters.forEach((character, index) => this.#known.set(character, answers[index] !== "0"));
  }
}
