// Judges a round by the store's claim times and by the order of the journal, which a slow machine cannot distort.
import { type Line, type Start, startsIn } from "./journal.ts";
import { AT_ONCE, BINDS_WITHIN_MS, KEYS, type Kind, LOWERED, RATE } from "./plan.ts";
import type { Queued } from "./producer.ts";

/** A time throughout which a hold or a setting was stored. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Evidence {
  readonly journal: readonly Line[];
  readonly queued: readonly Queued[];
  /** The run whose result each completed job has. */
  readonly results: ReadonlyMap<string, string>;
  /** While the key `HELD_KEY` of every group was held. */
  readonly held: Span;
  readonly lowered: Span;
}

export interface Verdict {
  readonly lost: Queued[];
  readonly overRate: Start[];
  readonly overConcurrency: Start[];
  readonly outOfOrder: Start[];
  readonly despiteHold: Start[];
}

export const HELD_KEY = KEYS[0]!;

const isOf =
  (kind: Kind) =>
  (start: Start): boolean =>
    start.name.startsWith(kind);
const isIn = ({ from, to }: Span, time: number | null): boolean => time !== null && from < time && time < to;
const isBound = ({ from, to }: Span, { claimedAt }: Start): boolean =>
  isIn({ from: from + BINDS_WITHIN_MS, to }, claimedAt);

/** For each claim, the cost of its key's claims in the window that ends with it. */
export function windowCosts(journal: readonly Line[]): [Start, number][] {
  const known = startsIn(journal).filter((start) => isOf("metered")(start) && start.claimedAt !== null);
  // A handler that lost its lease may have read the time of its successor's claim.
  const claims = [...new Map(known.map((start) => [`${start.id} ${start.claimedAt}`, start])).values()];
  return claims.map((last) => {
    const window = { from: last.claimedAt! - RATE.perMs, to: last.claimedAt! + 1 };
    const inWindow = claims.filter(({ key, claimedAt }) => key === last.key && isIn(window, claimedAt));
    return [last, inWindow.reduce((sum, { cost }) => sum + cost!, 0)];
  });
}

/** For each of the capped runs that count, how many of its key were under way once it had started. */
export function runsAtOnce(journal: readonly Line[], counts: (start: Start) => boolean): [Start, number][] {
  const open = new Map<string, Start>();
  return journal.flatMap((line): [Start, number][] => {
    if (line.type === "end") open.delete(line.run);
    if (line.type !== "start" || !isOf("capped")(line) || !counts(line)) return [];
    open.set(line.run, line);
    return [[line, [...open.values()].filter(({ key }) => key === line.key).length]];
  });
}

/** A run whose result was stored held its lease throughout. Limits do not count a handler that outlives its lease. */
function overConcurrency({ journal, results, lowered }: Evidence): Start[] {
  const keptLease = ({ id, run }: Start): boolean => results.get(id) === run;
  const over = (limit: number, counts: typeof keptLease): Start[] =>
    runsAtOnce(journal, counts).flatMap(([start, atOnce]) => (atOnce > limit ? start : []));
  return [
    ...over(AT_ONCE, keptLease),
    ...over(LOWERED.concurrency, (start) => keptLease(start) && isBound(lowered, start)),
  ];
}

/** The ordered runs that started before the job ahead of theirs had ended its last run. */
function outOfOrder({ journal, queued, results }: Evidence): Start[] {
  const ahead = new Map<string, string | undefined>();
  for (const key of KEYS) {
    const jobs = queued.filter((job) => job.kind === "ordered" && job.key === key);
    for (const [index, { id }] of jobs.entries()) ahead.set(id, jobs[index - 1]?.id);
  }
  const finished = new Set<string | undefined>([undefined]);
  return journal.flatMap((line) => {
    if (line.type === "end" && results.get(line.id) === line.run) finished.add(line.id);
    return line.type === "start" && !finished.has(ahead.get(line.id)) ? line : [];
  });
}

/** No held job may be claimed. One that was claimed already may start late by as long as its process was starved. */
function despiteHold({ journal, held }: Evidence): Start[] {
  const starvedMs = (pid: number): number =>
    journal.reduce(
      (sum, line) => sum + (line.type === "starved" && line.pid === pid && line.at > held.from ? line.ms : 0),
      0,
    );
  const isLate = ({ pid, at }: Start): boolean => isIn(held, at) && at > held.from + BINDS_WITHIN_MS + starvedMs(pid);
  return startsIn(journal).filter((start) => start.key === HELD_KEY && (isIn(held, start.claimedAt) || isLate(start)));
}

export function judge(evidence: Evidence): Verdict {
  const { journal, queued, results, lowered } = evidence;
  const ended = new Set(journal.flatMap((line) => (line.type === "end" ? line.run : [])));
  return {
    lost: queued.filter(({ id }) => !ended.has(results.get(id)!)),
    overRate: windowCosts(journal).flatMap(([start, cost]) =>
      cost > (isBound(lowered, start) ? LOWERED.rate : RATE.limit) ? start : [],
    ),
    overConcurrency: overConcurrency(evidence),
    outOfOrder: outOfOrder(evidence),
    despiteHold: despiteHold(evidence),
  };
}
