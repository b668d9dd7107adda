import { readArguments } from "../arguments.ts";
import { playRound } from "./round.ts";

const { stores, kills, leaseMs } = readArguments("chaos", ["sqlite", "postgres"], { kills: 100, leaseMs: 3000 });

for (const store of stores) {
  console.log(`${store}: ${kills} kills, with leases of ${leaseMs} ms`);
  const outcome = await playRound(store, { kills, others: Math.ceil(kills / 20), leaseMs, patience: 1 });
  const { acknowledged, lost, repeated, unexplained, deadLetters, occurrences, miscounted, poison } = outcome;
  const rows = [...outcome.faults].map(([fault, { times, repeated, recoveryMs }]) => {
    const sorted = recoveryMs.toSorted((a, b) => a - b);
    const recovery = { "median ms to recover": sorted[sorted.length >> 1], "longest ms": sorted.at(-1) };
    return [fault, { times, repeated, ...recovery }] as const;
  });
  console.table(Object.fromEntries(rows));
  console.log(`acknowledged ${acknowledged}, lost ${lost.length}`, ...lost);
  console.log(`repeated ${repeated}, of which not held by a victim ${unexplained.length}`, ...unexplained);
  console.log(`occurrences ${occurrences}, missing or doubled ${miscounted}`);
  console.log(`dead letters: ${deadLetters.join(", ")}; the poison job ran ${poison.runs} times\n`);
  if (lost.length + unexplained.length + miscounted > 0) process.exitCode = 1;
}
