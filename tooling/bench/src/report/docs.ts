import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { root } from "@belfry/tooling/workspace";
import { SETTINGS } from "../settings.ts";
import { chart } from "./chart.ts";
import { table, verdictTable } from "./tables.ts";
import type { Verdict } from "./verdict.ts";

const START = "<!-- npm run bench -- --write replaces from here -->";
const END = "<!-- to here -->";

export interface Results {
  readonly verdicts: readonly Verdict[];
  readonly command: string;
  readonly servers: Readonly<Record<string, string>>;
}

function manifest(folder: string): { version: string; devDependencies: Record<string, string> } {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")) as ReturnType<typeof manifest>;
}

function versions(servers: Results["servers"]): string {
  const peers = Object.keys(manifest("tooling/bench").devDependencies)
    .filter((name) => !name.startsWith("@") && name !== "vitest")
    .map((name) => [name, manifest(`tooling/bench/node_modules/${name}`).version]);
  const own = { Belfry: manifest("packages/job-scheduler").version, Node: process.versions.node, ...servers };
  return [...Object.entries(own), ...peers].map((pair) => pair.join(" ")).join(", ");
}

function section({ verdicts, command, servers }: Results): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB of memory`;
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()} ${process.arch}`;
  return [
    "![Belfry against the best peer in each case](benchmarks.svg)",
    verdictTable(verdicts),
    [
      `- Command: \`${command}\``,
      `- Hardware: ${hardware}. The servers share it with the contenders.`,
      `- Versions: ${versions(servers)}.`,
    ].join("\n"),
    table(["Contender or server", "Settings"], Object.entries(SETTINGS)),
  ].join("\n\n");
}

/** The page with new results between its two markers, and all else kept. */
export function withResults(page: string, results: Results): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start === -1 || end < start) throw new Error(`docs/benchmarks.md needs the lines "${START}" and "${END}"`);
  return `${page.slice(0, start)}${START}\n\n${section(results)}\n\n${page.slice(end)}`;
}

export function writeDocs(results: Results): void {
  const page = join(root, "docs", "benchmarks.md");
  writeFileSync(page, withResults(readFileSync(page, "utf8"), results));
  writeFileSync(join(root, "docs", "benchmarks.svg"), chart(results.verdicts));
}
