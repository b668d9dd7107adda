import { parseArgs } from "node:util";

function refuse(fault: string, usage: string): never {
  console.error(`${fault}\nusage: ${usage}`);
  process.exit(2);
}

type Chosen<Choices extends Record<string, readonly string[]>> = { [Name in keyof Choices]: Choices[Name][number][] };

/**
 * Reads choices and counts from the command line, or ends the process with the usage. A choice that is left out stands
 * for all of its values.
 */
export function readArguments<const Choices extends Record<string, readonly string[]>, Count extends string>(
  command: string,
  choices: Choices,
  defaults: Record<Count, number>,
): Chosen<Choices> & Record<Count, number> {
  const all: Record<string, readonly string[] | number> = { ...choices, ...defaults };
  const hints = Object.entries(all).map(([name, values]) => `[--${name} ${[values].flat().join("|")}]`);
  const usage = `npm run ${command} -- ${hints.join(" ")}`;
  const options = Object.fromEntries(Object.keys(all).map((name) => [name, { type: "string" as const }]));
  try {
    for (const [name, text = ""] of Object.entries(parseArgs({ options }).values)) {
      const values = choices[name];
      const isValid = values ? values.includes(text) : /^[1-9]\d{0,8}$/.test(text);
      const rule = values ? `one of ${values.join(", ")}` : "a whole number from 1 up";
      if (!isValid) refuse(`--${name} must be ${rule}, got "${text}"`, usage);
      all[name] = values ? [text] : Number(text);
    }
    return all as Chosen<Choices> & Record<Count, number>;
  } catch (error) {
    refuse((error as Error).message, usage);
  }
}
