import type { Change, JobRow, Locks } from "@belfry/store/internal";
import { LOCKED, type Request, type Sender, type Server } from "../world/link.ts";
import type { Process } from "../world/process.ts";
import { drawEnd, type FaultParts, type LastingFault, unlessStruck, type Work } from "./fault.ts";
import { jobTarget, keyTarget, scheduleTarget, type Target } from "./target.ts";

export const LOCKS = ["running job", "pending job", "schedule", "key"] as const;

/** How long a write waits for a lock, as on Postgres by default. */
const TIMEOUT_MS = 10_000;

/** Someone's open transaction holds one row or unique key, and in the end rolls back. Reads and renewals go on. */
export class HeldLock implements LastingFault {
  readonly form: (typeof LOCKS)[number];
  readonly until: number;
  readonly #parts: FaultParts;
  readonly #target: Target;
  readonly #job: JobRow | undefined;

  constructor(parts: FaultParts) {
    const { world, rows } = parts;
    const { dice } = world;
    const form = dice.pick(LOCKS);
    const jobs = rows.unfinishedJobs().filter(({ state }) => `${state} job` === form);
    const schedules = form === "schedule" ? rows.activeSchedules() : [];
    this.#parts = parts;
    this.until = drawEnd(world);
    this.form = jobs.length + schedules.length > 0 ? form : "key";
    if (jobs.length > 0) this.#target = jobTarget((this.#job = dice.pick(jobs)));
    else if (schedules.length > 0) this.#target = scheduleTarget(dice.pick(schedules).id);
    else this.#target = keyTarget(dice.pick(world.scenario.names), "k1");
  }

  get target(): string {
    return this.#target.name;
  }

  get struckJob(): LastingFault["struckJob"] {
    return this.#target.struckJob;
  }

  get lockedJobId(): string | undefined {
    return this.#job?.id;
  }

  async serve(request: Request, sender: Sender, store: Server): Promise<unknown> {
    const pass = (passed: Request): Promise<unknown> => store(passed, sender);
    const meetLock = (): Promise<unknown> => this.#meetLock(request, sender, pass);
    if (request.method === "commitLocked" && this.#isAmong(request.args[0])) return meetLock();
    return unlessStruck(request, pass, (change: Change) => this.#target.isIn(change), meetLock);
  }

  hinders(_host: Process, work: Work): boolean {
    return this.#target.isNeededBy(work);
  }

  #isAmong({ scheduleIds = [], jobIds = [], waitingJobsOf = [] }: Locks): boolean {
    if ([...scheduleIds, ...jobIds].includes(this.#target.name)) return true;
    return this.form === "pending job" && waitingJobsOf.some((id) => id === this.#job?.scheduleId);
  }

  async #meetLock(request: Request, sender: Sender, pass: (request: Request) => Promise<unknown>): Promise<unknown> {
    const { world, onFailure } = this.#parts;
    onFailure(request, sender);
    if (request.method === "settle") {
      const [jobs] = request.args;
      const refused = await pass({ method: "settle", args: [jobs.filter(({ id }) => id !== this.lockedJobId)] });
      return [...(refused as string[]), this.lockedJobId];
    }
    const options = request.method === "commit" ? request.args[1] : undefined;
    if (options?.background) return false;
    if (options?.noWait) throw LOCKED;
    const leftMs = this.until - world.clock.monotonic();
    await world.sleep(Math.min(leftMs, TIMEOUT_MS));
    if (leftMs > TIMEOUT_MS) throw LOCKED;
    return pass(request);
  }
}
