import { parseArgs } from "node:util";
import { simulate } from "./simulation.ts";

const USAGE = `usage: npm run simulate -- --seeds N [--from S]   run N seeds (1000 from 1 by default)
       npm run simulate -- --seed S              replay one, and print all that happens`;

function refuse(fault: string): never {
  console.error(`simulate: ${fault}\n${USAGE}`);
  process.exit(2);
}

function readOptions(): { seed?: number; seeds?: number; from?: number } {
  try {
    const { values } = parseArgs({
      options: { seed: { type: "string" }, seeds: { type: "string" }, from: { type: "string" } },
    });
    for (const [name, text] of Object.entries(values)) {
      if (!/^[1-9]\d{0,8}$/.test(text)) refuse(`--${name} must be a whole number from 1 to 999999999, got "${text}"`);
    }
    return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, Number(text)]));
  } catch (error) {
    refuse((error as Error).message);
  }
}

const { seed: only, seeds = only ? 1 : 1000, from = only ?? 1 } = readOptions();
const totals = new Map<string, number>();
let failures = 0;
let seed = from;

function report(check: string, message: string): void {
  failures++;
  console.log(`seed ${seed} broke "${check}": ${message}\n  replay: npm run simulate -- --seed ${seed}`);
}

process.on("unhandledRejection", (error) => report("errors", `no one handled ${String(error)}`));
// Stack traces would take a good part of the time, and a replay has them.
if (!only) Error.stackTraceLimit = 0;

for (; seed < from + seeds; seed++) {
  const { violation, tally, scenario, digest } = await simulate(seed, { trace: only ? console.log : undefined });
  for (const [what, count] of tally) totals.set(what, (totals.get(what) ?? 0) + count);
  if (only) console.log(scenario, `digest ${digest}`);
  if (violation) report(violation.check, violation.message);
}

for (const what of [...totals.keys()].sort()) console.log(`${String(totals.get(what)).padStart(9)}  ${what}`);
console.log(`${seeds - failures} of ${seeds} seeds passed in ${process.uptime().toFixed(0)} s`);
process.exitCode = Number(failures > 0);
