import { BelfryError } from "@belfry/errors";
import { type CommitOptions, type JobRow, type StoreBackend, withRejection } from "@belfry/store/internal";
import type { Dice } from "./dice.ts";
import type { Process } from "./process.ts";
import type { Fault } from "./scenario.ts";
import type { World } from "./world.ts";

const METHODS = [
  "open",
  "commit",
  "commitLocked",
  "claim",
  "settle",
  "renew",
  "progress",
  "prune",
  "deadlines",
  "overdueJobs",
  "dueSchedules",
  "busySchedules",
  "backlog",
  "getJobs",
  "getHolders",
  "getSchedules",
  "getOwner",
  "getRecords",
  "listRecords",
  "listJobs",
  "listSchedules",
  "countJobs",
  "deadLetters",
  "obstacleOf",
  "removeJobs",
  "writeNotes",
  "listNotes",
] as const satisfies readonly (keyof StoreBackend)[];

type Method = (typeof METHODS)[number];

export type Request = { [M in Method]: { readonly method: M; readonly args: Parameters<StoreBackend[M]> } }[Method];

/** Who made a store call, when by the wall clock, and which of its public methods were under way. */
export interface Sender {
  readonly host: Process;
  readonly sentAt: number;
  /** The same moment in monotonic time. */
  readonly askedAt: number;
  readonly during: readonly string[];
}

export type Server = (request: Request, sender: Sender) => Promise<unknown>;

export const INJECTED: Error = new BelfryError("STORE.UNAVAILABLE", "the simulated store did not answer");
export const BAD_ROW: Error = withRejection(new BelfryError("STORE.UNAVAILABLE", "a row was refused"), "bad row");
export const LOCKED: Error = withRejection(new BelfryError("STORE.UNAVAILABLE", "a row is locked"), "locked");

export function isInjected(error: unknown): error is Error {
  return error === INJECTED || error === BAD_ROW || error === LOCKED;
}

const CALL_FAULTS: readonly Fault[] = ["store error", "lost reply", "late write", "slow call", "locked row"];

/** More calls than this at one instant mean a loop that never waits. */
const MOST_CALLS_AT_ONCE = 5000;

/** A backend whose every call goes through `send`. */
export function backendOver(durable: boolean, send: (request: Request) => Promise<unknown>): StoreBackend {
  const methods = METHODS.map((method) => [method, (...args: unknown[]) => send({ method, args } as Request)]);
  return { durable, transactional: false, closed: false, ...Object.fromEntries(methods) } as StoreBackend;
}

export function perform(backend: StoreBackend, { method, args }: Request): Promise<unknown> {
  return (backend[method] as (...args: unknown[]) => Promise<unknown>)(...args);
}

/** What the engine's own writes get when someone else has their rows locked. */
function refusalOf({ method, args }: Request): unknown {
  if (method === "settle") return args[0].map(({ id }: JobRow) => id);
  if (method === "removeJobs") return [];
  return method === "commit" && (args[1] as CommitOptions).background ? false : undefined;
}

/** The way from one process to the store. Calls and replies are delayed one by one, so they overtake each other. */
export class Link {
  /** The monotonic time until which every call fails. */
  downUntil = 0;
  readonly #world: World;
  readonly #host: Process;
  readonly #server: Server;
  #burst = { at: 0, calls: 0 };

  constructor(world: World, host: Process, server: Server) {
    this.#world = world;
    this.#host = host;
    this.#server = server;
  }

  readonly send = (request: Request): Promise<unknown> => {
    return new Promise((resolve, reject) => {
      if (this.#host.clock.alive && !this.#isSpinning(request)) this.#carry(request, resolve, reject);
    });
  };

  #carry(request: Request, resolve: (value: unknown) => void, reject: (error: unknown) => void): void {
    const world = this.#world;
    const host = this.#host;
    const sender = { host, sentAt: world.clock.now(), askedAt: world.clock.monotonic(), during: [...host.calls] };
    const isNote = request.method === "writeNotes";
    const dice = isNote ? world.noteDice : world.dice;
    const fault = this.#drawFault(dice);
    const extraMs = fault === "slow call" || fault === "late write" ? dice.duration(2 * world.scenario.leaseMs) : 0;
    const stallMs = Math.max(0, world.stalledUntil - world.clock.monotonic());
    const faultMs = extraMs > 0 ? stallMs + extraMs : 0;
    if (fault) world[isNote ? "noteFaultOfNotes" : "noteFault"](fault, `${host.name} ${request.method}`, faultMs);
    const extraOutMs = fault === "late write" || (extraMs > 0 && dice.chance(0.5)) ? extraMs : 0;
    const reply = (settle: () => void): void => {
      world.after(this.#latency(dice) + extraMs - extraOutMs, () => host.clock.deliver(settle));
    };
    const fail = (): void => reply(() => reject(INJECTED));

    if (fault === "store error" || world.clock.monotonic() < this.downUntil) return fail();
    const refusal = fault === "locked row" ? refusalOf(request) : undefined;
    if (refusal !== undefined) return reply(() => resolve(refusal));
    if (fault === "late write") fail();
    world.after(stallMs + this.#latency(dice) + extraOutMs, () => {
      this.#server(request, sender).then(
        (value) => (fault === "lost reply" || fault === "late write" ? fail() : reply(() => resolve(value))),
        (error: unknown) => {
          if (isInjected(error)) reply(() => reject(error));
          else world.fail("errors", `the store's ${request.method} threw ${String(error)}`);
        },
      );
    });
  }

  #latency(dice: Dice): number {
    return dice.between(0, this.#world.scenario.latencyMs);
  }

  #drawFault(dice: Dice): Fault | undefined {
    const world = this.#world;
    const fault = dice.maybe(world.scenario.faultRate, CALL_FAULTS);
    return fault && world.allows(fault) ? fault : undefined;
  }

  #isSpinning({ method }: Request): boolean {
    const at = this.#world.clock.monotonic();
    if (this.#burst.at !== at) this.#burst = { at, calls: 0 };
    if (++this.#burst.calls <= MOST_CALLS_AT_ONCE) return false;
    this.#world.fail("progress", `${this.#host.name} calls the store (${method}) in a loop that never waits`);
    return true;
  }
}
