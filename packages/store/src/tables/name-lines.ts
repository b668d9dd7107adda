import { HeapQueue } from "@belfry/heap-queue";
import { IN_ORDER, type Line, NEVER, OPEN } from "../admission/lines.ts";
import { byTurn, type JobRow } from "../contract/rows.ts";
import { byJobId, pairKey } from "./order.ts";
import { SortedList } from "./sorted-list.ts";

interface StoredLine {
  readonly priority: number;
  readonly jobs: SortedList<JobRow>;
  gate: string;
  sentBack: number;
}

const keyOf = (line: Line): string => `${line.priority} ${pairKey(line.concurrencyKey, line.rateKey)}`;

function inTurn(a: StoredLine, b: StoredLine): number {
  return a.priority - b.priority || a.sentBack - b.sentBack || byTurn(a.jobs.first!, b.jobs.first!);
}

/** The lines and gates of one name. `AdmissionTables` says what each method does. */
export class NameLines {
  /** The jobs of all lines, by `runAt`. */
  readonly jobs = new SortedList<JobRow>((a, b) => a.runAt - b.runAt || byJobId(a.id, b.id));
  readonly #lines = new Map<string, StoredLine>();
  readonly #atGate = new Map<string, SortedList<StoredLine>>();
  readonly #gateTimes = new HeapQueue<{ id: string; runAt: number }>();

  get firstGateAt(): number {
    return this.#gateTimes.peek()?.runAt ?? Infinity;
  }

  add(job: JobRow): void {
    this.jobs.add(job);
    const line = this.#lines.get(keyOf(job));
    if (!line) {
      const created = { priority: job.priority, jobs: new SortedList(byTurn, job), gate: OPEN, sentBack: 0 };
      this.#lines.set(keyOf(job), created);
      this.#join(created, OPEN);
    } else if (byTurn(line.jobs.first!, job) < 0) {
      line.jobs.add(job);
    } else {
      this.#leave(line);
      line.jobs.add(job);
      this.#join(line, OPEN);
    }
  }

  delete(job: JobRow): void {
    this.jobs.delete(job);
    const line = this.#lines.get(keyOf(job))!;
    if (line.jobs.first !== job) return line.jobs.delete(job);
    this.#leave(line);
    line.jobs.delete(job);
    if (line.jobs.size > 0) this.#join(line, OPEN);
    else this.#lines.delete(keyOf(job));
  }

  /** The first open line of a priority, among those that were sent back or among the others. */
  first(priority: number, wasSentBack: boolean): { readonly head: JobRow; readonly number: number } | undefined {
    const reached = (line: StoredLine): boolean =>
      (line.priority - priority || line.sentBack - Number(wasSentBack)) >= 0;
    const [line] = this.#atGate.get(OPEN)?.ascending(reached) ?? [];
    const isIt = line?.priority === priority && line.sentBack > 0 === wasSentBack;
    return isIt ? { head: line.jobs.first!, number: line.sentBack } : undefined;
  }

  sendBack(of: Line, number: number): void {
    const line = this.#lines.get(keyOf(of))!;
    this.#leave(line);
    line.sentBack = number;
    this.#join(line, OPEN);
  }

  open(of: Line): void {
    this.#move(this.#lines.get(keyOf(of))!, OPEN);
  }

  shut(of: Line, gate: string, until: number, now: number): void {
    this.#move(this.#lines.get(keyOf(of))!, gate);
    if (gate === IN_ORDER) return;
    const earlier = this.#gateTimes.remove(gate)?.runAt ?? now;
    this.#setTime(gate, earlier > now ? Math.min(earlier, until) : until);
  }

  hasGate(gate: string): boolean {
    return this.#atGate.has(gate);
  }

  wake(gate: string): void {
    if (this.#atGate.has(gate)) this.#setTime(gate, -NEVER);
  }

  wakeAll(): void {
    for (const gate of this.#atGate.keys()) if (gate !== OPEN && gate !== IN_ORDER) this.wake(gate);
    for (const line of this.#lines.values()) if (line.sentBack > 0) this.sendBack(line.jobs.first!, 0);
  }

  openDue(now: number, gates: number, lines: number): void {
    const due: string[] = [];
    while (due.length < gates && this.firstGateAt <= now) due.push(this.#gateTimes.dequeue()!.id);
    for (const gate of due) {
      for (const line of this.#atGate.get(gate)!.leading(() => true, lines)) this.#move(line, OPEN);
      this.wake(gate);
    }
  }

  #setTime(gate: string, runAt: number): void {
    this.#gateTimes.remove(gate);
    this.#gateTimes.enqueue({ id: gate, runAt });
  }

  #move(line: StoredLine, gate: string): void {
    this.#leave(line);
    this.#join(line, gate);
  }

  // A line sorts by its first job, so it steps out of its list while that changes.
  #leave(line: StoredLine): void {
    const lines = this.#atGate.get(line.gate)!;
    lines.delete(line);
    if (lines.size > 0) return;
    this.#atGate.delete(line.gate);
    this.#gateTimes.remove(line.gate);
  }

  #join(line: StoredLine, gate: string): void {
    line.gate = gate;
    const lines = this.#atGate.get(gate);
    if (lines) lines.add(line);
    else this.#atGate.set(gate, new SortedList(inTurn, line));
  }
}
