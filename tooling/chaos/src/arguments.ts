import { parseArgs } from "node:util";

function refuse(fault: string, usage: string): never {
  console.error(`${fault}\nusage: ${usage}`);
  process.exit(2);
}

/** Reads `--store` and the named counts from the command line, or ends the process with the usage. */
export function readArguments<Store extends string, Count extends string>(
  command: string,
  stores: readonly Store[],
  defaults: Record<Count, number>,
): Record<Count, number> & { stores: readonly Store[] } {
  const counts = Object.entries(defaults).map(([name, value]) => `[--${name} ${String(value)}]`);
  const usage = `npm run ${command} -- [--store ${stores.join("|")}] ${counts.join(" ")}`;
  const options = Object.fromEntries(
    ["store", ...Object.keys(defaults)].map((name) => [name, { type: "string" as const }]),
  );
  try {
    const { store, ...given } = parseArgs({ options }).values;
    const chosen = stores.filter((name) => name === (store ?? name));
    if (chosen.length === 0) refuse(`--store must be one of ${stores.join(", ")}, got "${store}"`, usage);
    const numbers = Object.entries(given).map(([name, text = ""]) => {
      if (!/^[1-9]\d{0,8}$/.test(text)) refuse(`--${name} must be a whole number from 1 up, got "${text}"`, usage);
      return [name, Number(text)] as const;
    });
    return { ...defaults, ...Object.fromEntries(numbers), stores: chosen };
  } catch (error) {
    refuse((error as Error).message, usage);
  }
}
