import type { JobScheduler } from "@belfry/job-scheduler";
import type { Line } from "./journal.ts";
import { KEYS, type Kind, KINDS, nameOf, type Payload, SEATS } from "./plan.ts";

export interface Queued extends Payload {
  readonly id: string;
  readonly kind: Kind;
}

/** The most unfinished jobs of one kind and key. It is enough to press on every limit. */
const BACKLOG = 12;

/** Keeps each key of each group busy, with jobs that go to the seats in turn. */
export class Producer {
  /** Each key's jobs are in the order in which they were committed. */
  readonly queued: Queued[] = [];
  readonly #scheduler: JobScheduler;
  readonly #toKill = new Set<number>();

  constructor(scheduler: JobScheduler) {
    this.#scheduler = scheduler;
  }

  /** The seat's next ordered job kills its worker. */
  planKill(seat: number): void {
    this.#toKill.add(seat);
  }

  async topUp(journal: readonly Line[]): Promise<void> {
    const ended = new Set(journal.flatMap((line) => (line.type === "end" && !line.hasThrown ? line.id : [])));
    await Promise.all(KINDS.flatMap((kind) => KEYS.map((key) => this.#fill(kind, key, ended))));
  }

  async #fill(kind: Kind, key: string, ended: ReadonlySet<string>): Promise<void> {
    const earlier = this.queued.filter((job) => job.kind === kind && job.key === key);
    const last = earlier.filter(({ id }) => ended.has(id)).length + BACKLOG;
    for (let turn = earlier.length; turn < last; turn++) {
      const seat = turn % SEATS.length;
      const payload: Payload = {
        key,
        cost: 1 + (turn % 5),
        fault: kind === "ordered" ? this.#fault(seat, turn) : undefined,
      };
      // A higher priority must not let an ordered job pass.
      const priority = kind === "ordered" && turn % 3 === 0 ? "high" : "normal";
      const { id } = await this.#scheduler.queue(nameOf(kind, seat), { payload, priority });
      this.queued.push({ id, kind, ...payload });
    }
  }

  #fault(seat: number, turn: number): Payload["fault"] {
    if (this.#toKill.delete(seat)) return "kills";
    return turn % 7 === 0 ? "throws" : undefined;
  }
}
