import { Script, waitFor } from "@belfry/testing/processes";
import { type Proxy, startProxy } from "@belfry/testing/proxy";
import type { Site } from "../site.ts";
import type { Order, WorkerSettings } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);

/** A place in the fleet, which a new process takes whenever the last has died. */
export interface Seat {
  name: string;
  script: Script;
  /** Its own way to Postgres. */
  readonly proxy: Proxy | undefined;
}

type Settings = Pick<WorkerSettings, "leaseMs" | "patience">;

/** Worker processes, and the supervisor that replaces them. */
export class Fleet {
  readonly seats: Seat[] = [];
  /** The output of each process that ended unasked, and not of SIGKILL. */
  readonly #accidents: string[] = [];
  readonly #site: Site;
  readonly #settings: Settings;
  #births = 0;
  #closing = false;

  constructor(site: Site, settings: Settings) {
    this.#site = site;
    this.#settings = settings;
  }

  async grow(): Promise<void> {
    const proxy = this.#site.postgres && (await startProxy(this.#site.address));
    const seat = { proxy } as Seat;
    this.#fill(seat);
    this.seats.push(seat);
  }

  /** Resolves once each worker has completed another job, so that one fault's recovery is over before the next. */
  atWork(): Promise<void> {
    for (const { script } of this.seats) script.messages.length = 0;
    return this.#hear("working");
  }

  /** Resolves once no call of `queue` is under way, or will be. */
  async stopQueueing(): Promise<void> {
    await this.atWork();
    for (const seat of this.seats) tell(seat, "stop queueing");
    await this.#hear("quiet");
  }

  /** Each process must end by itself once it has stopped its scheduler and closed its store. */
  async retire(): Promise<void> {
    this.#closing = true;
    for (const seat of this.seats) tell(seat, "exit");
    await waitFor(() => this.seats.every(({ script }) => !script.alive), { what: "the workers to exit" });
  }

  async destroy(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.seats.map(({ script, proxy }) => script.kill().then(() => proxy?.stop())));
  }

  async #hear(message: string): Promise<void> {
    const hasSaidIt = ({ script }: Seat): boolean => script.alive && script.messages.includes(message);
    const options = { what: `every worker to be ${message}`, timeoutMs: 120_000 };
    await waitFor(() => this.#accidents.length > 0 || this.seats.every(hasSaidIt), options);
    if (this.#accidents.length > 0) throw new Error(`a worker ended by itself:\n${this.#accidents.join("\n")}`);
  }

  #fill(seat: Seat): void {
    const { address, folder } = this.#site;
    const name = `worker${++this.#births}`;
    const settings: WorkerSettings = { ...this.#settings, name, folder, address: seat.proxy?.url ?? address };
    const script = new Script(WORKER, { args: [JSON.stringify(settings)] });
    Object.assign(seat, { name, script });
    void script.exited.then(({ signal }) => {
      if (this.#closing) return;
      if (signal !== "SIGKILL") return void this.#accidents.push(script.output);
      this.#fill(seat);
    });
  }
}

export function tell({ script }: Seat, order: Order): void {
  script.send(order);
}
