import { HeapQueue } from "@belfry/heap-queue";
import { byTurn, type JobRow } from "../contract/rows.ts";
import { pairKey } from "./order.ts";
import { SortedList } from "./sorted-list.ts";

/** Why a job cannot be claimed: the gate of one of its keys, which is shut until a time or until it is reopened. */
export interface Block {
  readonly gate: string;
  readonly until: number | null;
}

/** Jobs with the same two keys, so that whatever blocks one blocks them all. */
interface Group {
  readonly jobs: SortedList<JobRow>;
  /** The gate that last blocked it. */
  gate: string;
}

interface Gate {
  readonly groups: SortedList<Group>;
  open: boolean;
}

const NEVER_BLOCKED = "";

const groupKey = (job: JobRow): string => pairKey(job.concurrencyKey, job.rateKey);
const byFirstJob = (a: Group, b: Group): number => byTurn(a.jobs.first!, b.jobs.first!);
const byFirstGroup = (a: Gate, b: Gate): number => byFirstJob(a.groups.first!, b.groups.first!);

/**
 * The claimable jobs of one limited name and priority. A group that is found blocked waits at the gate of the key that
 * blocked it, and a gate opens or shuts in one step, so a claim costs the same however much waits behind a full key.
 */
export class GatedQueue {
  readonly #groups = new Map<string, Group>();
  readonly #gates = new Map<string, Gate>();
  readonly #open = new SortedList(byFirstGroup);
  readonly #reopenings = new HeapQueue<{ id: string; runAt: number }>();

  /** When the next gate opens by itself. */
  get reopensAt(): number | undefined {
    return this.#reopenings.peek()?.runAt;
  }

  add(job: JobRow): void {
    const key = groupKey(job);
    const group = this.#groups.get(key);
    if (group) {
      this.#leave(group);
      group.jobs.add(job);
      this.#join(group);
    } else {
      const created = { jobs: new SortedList(byTurn, job), gate: NEVER_BLOCKED };
      this.#groups.set(key, created);
      this.#join(created);
    }
  }

  delete(job: JobRow): void {
    const key = groupKey(job);
    const group = this.#groups.get(key)!;
    this.#leave(group);
    group.jobs.delete(job);
    if (group.jobs.size > 0) this.#join(group);
    else this.#groups.delete(key);
  }

  /** The first job that is not blocked, or else one that is not yet due. */
  first(now: number, blockOf: (job: JobRow) => Block | undefined): JobRow | undefined {
    while ((this.reopensAt ?? Infinity) <= now) this.reopen(this.#reopenings.dequeue()!.id);
    for (;;) {
      const group = this.#open.first?.groups.first;
      if (!group) return undefined;
      const job = group.jobs.first!;
      const block = job.runAt <= now ? blockOf(job) : undefined;
      if (!block) return job;
      this.#leave(group);
      group.gate = block.gate;
      this.#join(group);
      this.#shut(block);
    }
  }

  reopen(id: string): void {
    const gate = this.#gates.get(id);
    if (!gate || gate.open) return;
    gate.open = true;
    this.#open.add(gate);
    this.#reopenings.remove(id);
  }

  reopenAll(): void {
    for (const id of this.#gates.keys()) this.reopen(id);
  }

  #shut({ gate: id, until }: Block): void {
    const gate = this.#gates.get(id)!;
    if (!gate.open) return;
    gate.open = false;
    this.#open.delete(gate);
    if (until !== null) this.#reopenings.enqueue({ id, runAt: until });
  }

  // A group sorts by its first job and a gate by its first group, so both step out of their lists while those change.
  #leave(group: Group): void {
    const gate = this.#gates.get(group.gate)!;
    if (gate.open) this.#open.delete(gate);
    gate.groups.delete(group);
    if (gate.groups.size === 0) {
      this.#gates.delete(group.gate);
      this.#reopenings.remove(group.gate);
    } else if (gate.open) {
      this.#open.add(gate);
    }
  }

  #join(group: Group): void {
    let gate = this.#gates.get(group.gate);
    if (gate) {
      if (gate.open) this.#open.delete(gate);
      gate.groups.add(group);
    } else {
      gate = { groups: new SortedList(byFirstJob, group), open: true };
      this.#gates.set(group.gate, gate);
    }
    if (gate.open) this.#open.add(gate);
  }
}
