import { parseCron } from "@belfry/cron";
import type { ResolvedWhen } from "@belfry/job-scheduler";
import type { Invocation } from "../invocation/invocation.ts";
import { toned } from "../terminal/line.ts";
import { isoWithOffset } from "../time/format.ts";
import { readTime } from "../time/read-time.ts";
import { markClockChanges, occurrences } from "../time/runs.ts";
import { describeRule } from "../views/rule.ts";
import { runsTable } from "../views/runs.ts";

export interface NextOptions {
  count: number;
  from?: string;
}

/** Text that starts like this is meant as cron, so its faults are best told in cron's terms. */
const CRON_LIKE = /^\s*(@|\*|[\d,/-]+\s+[\d*,/-]+\s+[\d*?L])/;

async function readRule(text: string, now: number, tz: string): Promise<ResolvedWhen> {
  if (CRON_LIKE.test(text)) return { cron: parseCron(text).source.trim(), tz };
  return (await import("@belfry/when")).parseWhen(text, { now, tz });
}

export async function next({ options, terminal }: Invocation<NextOptions>, words: readonly string[]): Promise<void> {
  const { tz: givenZone = "UTC", count } = options;
  const from = await readTime(options.from ?? "now", { flag: "--from", tz: givenZone });
  const when = await readRule(words.join(" "), from, givenZone);
  // A phrase can name a zone of its own.
  const tz = "tz" in when ? when.tz : givenZone;
  // This throws the reason where there is no run at all.
  if ("cron" in when) parseCron(when.cron).nextRun(from, tz);

  const description = describeRule(when);
  const runs = markClockChanges(when, occurrences(when, from, count), tz);
  const stamped = runs.map((run) => ({
    ...run,
    local: isoWithOffset(run.at, tz),
    utc: new Date(run.at).toISOString(),
  }));
  const heading = [toned("strong", description), toned("faint", "cron" in when ? `  (${when.cron})` : "")];
  terminal.print({ json: { when, description, tz, runs: stamped }, lines: [heading, [], ...runsTable(runs, tz)] });
}
