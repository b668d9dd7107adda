import type { Samples } from "../harness/rounds.ts";
import { summarize, type Summary, type Verdict } from "./verdict.ts";

export function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

function withSpread({ median, spread, rounds }: Summary, unit = ""): string {
  return [rounded(median), unit, rounds > 1 && `±${Math.round(spread * 100)}%`].filter(Boolean).join(" ");
}

/** A Markdown table, padded so that it reads in a terminal too. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column]!.length)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |`)
    .join("\n");
}

/** Every figure of every contender. */
export function caseReport(samples: Samples): string {
  const width = Math.max(...Object.keys(samples).map((contender) => contender.length));
  const lines = Object.entries(samples).map(([contender, [first]]) => {
    const figures = Object.keys(first!.figures).map(
      (name) => `${name} ${withSpread(summarize(samples, contender, name))}`,
    );
    return `  ${contender.padEnd(width)}  ${figures.join("   ")}`;
  });
  return lines.join("\n");
}

export function verdictTable(verdicts: readonly Verdict[]): string {
  const rows = verdicts.map(({ target: { work, unit, goal }, subject, rival, value, met }) => {
    const suffix = rival ? "x" : ` ${unit}`;
    return [
      work,
      withSpread(subject, unit),
      rival ? `${rival.contender}: ${withSpread(rival, unit)}` : "",
      rival ? `${rounded(value)}x` : "",
      goal ? ("atLeast" in goal ? `≥ ${goal.atLeast}${suffix}` : `≤ ${goal.atMost}${suffix}`) : "",
      goal ? (met ? "yes" : "NO") : "",
    ];
  });
  return table(["Work", "Belfry", "Against", "Ratio", "Target", "Met"], rows);
}
