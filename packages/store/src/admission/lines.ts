import type { RecordId, RecordRow, RecordWrite } from "../contract/records.ts";
import type { JobRow } from "../contract/rows.ts";
import { KINDS } from "../contract/traffic.ts";

/** The pending jobs, not behind, that share these columns. Whatever blocks the first of them blocks the rest. */
export type Line = Pick<JobRow, "name" | "priority" | "concurrencyKey" | "rateKey">;

/** The first job of a line, by `runAt` and then by id. */
export type Head = Line & Pick<JobRow, "id" | "runAt" | "settings">;

/** A place among the jobs of one priority. */
export type Turn = Pick<JobRow, "runAt" | "id">;

export function byPlace(a: Turn, b: Turn): number {
  return a.runAt - b.runAt || (a.id < b.id ? -1 : 1);
}

/** Such jobs are in no stored line, so that plain jobs pay nothing. Each claim looks at them afresh. */
export function isKeyless({ concurrencyKey, rateKey }: Line): boolean {
  return concurrencyKey === "" && rateKey === "";
}

/** Later than any time that a `Date` can hold. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;

/** The gate of a line that nothing is known to block. */
export const OPEN = "";

/** The gate of a line whose ordered jobs wait for a job of another line. It never opens: the line is let out alone. */
export const IN_ORDER = "order";

/** The fewest lines that a gate lets out at a time. */
export const GATE_BATCH = 32;

export function gateOf(cause: "hold" | "failure" | "order" | "concurrency" | "rate", key: string): string {
  return `${cause}:${key}`;
}

/** The gates, of any name, that a write of this record may open. */
export function gatesWokenBy({ kind, key }: RecordId): string[] {
  if (kind === KINDS.hold || kind === KINDS.failure) return [gateOf(kind, key)];
  return kind === KINDS.setting ? [gateOf("concurrency", key), gateOf("rate", key)] : [];
}

/** The claims that count together against a rate limit. `name` is a job's name, or a tab and a group. */
export interface RateWindow {
  readonly name: string;
  readonly rateKey: string;
  readonly perMs: number;
}

/**
 * What admission needs of a store that answers at once. The store keeps its lines in step with every write of a job:
 * - A line whose first job changes is opened.
 * - A job that leaves `running` wakes the gate of its concurrency key, unless that is `""`.
 * - A write of an ordered job opens the line of the job that is now first in its order.
 */
export interface AdmissionTables<Job extends Head> {
  /** It forgets the gates after each call, so a claim has to look at every line. */
  readonly keepsNoGates?: true;
  /** Its gates are only in this process's memory, so even a read may shut them. */
  readonly shutsOnRead?: boolean;

  firstKeyless(name: string, priority: number): Job | undefined;
  /** The head of the first open line that has not been sent back, if it is due by `time`. */
  firstOpen(name: string, priority: number, time: number): Job | undefined;
  /** The open line with the lowest number above 0. */
  firstSentBack(name: string, priority: number): { readonly head: Job; readonly number: number } | undefined;
  /** The number 0 undoes this. */
  sendBack(line: Line, number: number): void;

  /** Leaves a line at a gate, which is due at `until`, or earlier if it already has a time after `now`. */
  shut(head: Job, gate: string, until: number, now: number): void;
  /** Makes these gates due for every name. */
  wake(gates: readonly string[]): void;
  /** Makes every gate of a name due, and undoes `sendBack`. */
  wakeAll(name: string): void;
  hasGate(name: string, gate: string): boolean;
  /** When the first gate of a name is due, or Infinity. */
  firstGateAt(name: string): number;
  /** For up to `gates` gates that are due, opens the first `lines` lines. A gate with no line left is removed. */
  openDue(name: string, now: number, gates: number, lines: number): void;

  /** The job that is next in the order of a line's head. It is `isReady` if it is pending and not behind. */
  firstInOrder(scope: string, head: Job): { readonly job: Job; readonly isReady: boolean };
  countRunning(names: readonly string[], concurrencyKey: string): number;
  /** Whether a job is pending under this key. A new payload can give it another. */
  isPending(id: string, rateKey: string): boolean;

  /** The cost of the claims that were logged after `now - perMs`. */
  rateUsed(window: RateWindow, now: number): number;
  /** When so much of that cost will have left the window. */
  rateFreedAt(window: RateWindow, now: number, cost: number): number;
  logClaim(window: RateWindow, at: number, cost: number): void;

  getRecord(id: RecordId): RecordRow | undefined;
  hasRecords(kind: string, scope?: string): boolean;
  allRecords(kind: string): RecordRow[];
  putRecord(write: RecordWrite): void;
}
