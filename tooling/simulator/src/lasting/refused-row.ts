import type { Change, JobRow } from "@belfry/store/internal";
import { payloadOf } from "../world/kinds.ts";
import { BAD_ROW, INJECTED, type Request, type Sender, type Server } from "../world/link.ts";
import type { Process } from "../world/process.ts";
import { drawEnd, type FaultParts, type LastingFault, unlessStruck, type Work } from "./fault.ts";
import { jobTarget, newJobTarget, scheduleTarget, type Target } from "./target.ts";

export const REFUSALS = ["new job", "texts", "outcome", "unmarked outcome", "rescue", "schedule"] as const;

/** The engine sets a refused row aside for this long before it tries again. */
const SET_ASIDE_MS = 10_000;

/** Each refused row costs a few round trips. Hundreds of them in one batch would be slow through no fault of the engine. */
const MOST_REFUSED_TEXTS = 12;

/** Whether a write adds a result or an error that a handler gave. The engine's notes of a refusal are not such texts. */
function addsTexts(row: JobRow, stored: JobRow): boolean {
  if (row.result !== null || row.reason === '"by its handler"') return true;
  if (row.errors === null || row.errors === stored.errors || row.rescues > stored.rescues) return false;
  return !(JSON.parse(row.errors) as { message: string }[]).at(-1)!.message.includes("was not stored");
}

/**
 * The store rejects every write that has one row in it, as a user's constraint or a narrow encoding makes it do.
 * An "unmarked outcome" fails as an outage does, so the engine cannot tell that the row is the cause.
 */
export class RefusedRow implements LastingFault {
  readonly form: (typeof REFUSALS)[number];
  readonly until: number;
  readonly recoveryMs = SET_ASIDE_MS;
  readonly #parts: FaultParts;
  /** For a stored row, it is the first that comes to be written in the way that `form` says. */
  #target: Target | undefined;
  /** For each version of a job, the monotonic time until which a write may be sent without its texts. */
  readonly #refusedTexts = new Map<string, number>();

  /** The ids and versions of all the rows in the first try of each "unmarked outcome". */
  readonly #inFirstTries = new Set<string>();

  constructor(parts: FaultParts) {
    const { dice, scenario } = parts.world;
    this.#parts = parts;
    this.form = dice.pick(REFUSALS);
    this.until = drawEnd(parts.world);
    if (this.form === "new job") this.#target = newJobTarget(dice.pick(scenario.names), "tenant", "a");
  }

  get target(): string {
    return this.#target?.name ?? (this.form === "texts" ? "tenant a" : "the next one");
  }

  get struckJob(): LastingFault["struckJob"] {
    return this.#target?.struckJob;
  }

  serve(request: Request, sender: Sender, store: Server): Promise<unknown> {
    const reject = (): never => {
      this.#parts.onFailure(request, sender);
      throw this.form === "unmarked outcome" ? INJECTED : BAD_ROW;
    };
    const isStruck = (change: Change): boolean => {
      if (this.form === "texts") return this.#hasTexts(change);
      this.#target ??= this.#targetIn(change, sender.host);
      const update = change.update?.filter((row) => this.form !== "unmarked outcome" || this.#isOutcome(row));
      this.#noteTexts({ ...change, update });
      if (this.form === "unmarked outcome") this.#noteFirstTry(update ?? []);
      return this.#target?.isIn({ ...change, update }) ?? false;
    };
    return unlessStruck(request, (passed) => store(passed, sender), isStruck, reject);
  }

  /** Claims go on. Refused texts hinder nothing, since the outcome must be stored without them. */
  hinders(_host: Process, work: Work): boolean {
    if (this.form === "unmarked outcome" && work.kind !== "outcome") return false;
    return work.kind !== "claim" && (this.#target?.isNeededBy(work) ?? false);
  }

  refusedTextsOf({ id, version }: JobRow, askedAt: number): boolean {
    return askedAt <= (this.#refusedTexts.get(`${id} ${version}`) ?? -Infinity);
  }

  failedByChance({ id, version }: JobRow): boolean {
    return this.#inFirstTries.has(`${id} ${version + 1}`);
  }

  #noteFirstTry(update: readonly JobRow[]): void {
    const struck = update.find((row) => this.#target?.isIn({ update: [row] }));
    if (!struck || this.#inFirstTries.has(`${struck.id} ${struck.version}`)) return;
    for (const { id, version } of update) this.#inFirstTries.add(`${id} ${version}`);
  }

  /** If the fault ends between a try with the texts and one without, the engine cannot tell that they were not the cause. */
  #noteTexts({ update = [], schedules = [] }: Change): void {
    for (const row of update) {
      const own = { update: [row], schedules: schedules.filter(({ id }) => id === row.scheduleId) };
      if (this.form === "unmarked outcome" || !this.#target?.isIn(own)) continue;
      const now = this.#parts.world.clock.monotonic();
      for (const [write, until] of this.#refusedTexts) {
        if (write.startsWith(`${row.id} `)) this.#refusedTexts.set(write, Math.min(until, now));
      }
      if (addsTexts(row, this.#parts.rows.job(row.id)!)) this.#refusedTexts.set(`${row.id} ${row.version}`, Infinity);
    }
  }

  #hasTexts({ update = [] }: Change): boolean {
    const { rows } = this.#parts;
    const withTexts = update.filter((row) => payloadOf(row).tenant === "a" && addsTexts(row, rows.job(row.id)!));
    for (const { id, version } of withTexts) {
      if (this.#refusedTexts.size < MOST_REFUSED_TEXTS) this.#refusedTexts.set(`${id} ${version}`, Infinity);
    }
    return withTexts.some((row) => this.#refusedTexts.has(`${row.id} ${row.version}`));
  }

  #isOutcome(row: JobRow): boolean {
    const { rows } = this.#parts;
    const { state, version } = rows.job(row.id)!;
    return state === "running" && row.version === version + 1 && !rows.isRescue(row) && row.state !== "cancelled";
  }

  #targetIn({ update = [], schedules = [] }: Change, host: Process): Target | undefined {
    const { world, rows } = this.#parts;
    const isOfItsForm = (row: JobRow): boolean =>
      this.form === "rescue" ? rows.isRescue(row) || row.state === "expired" : this.#isOutcome(row);
    const targets =
      this.form === "schedule"
        ? schedules.map(({ id }) => scheduleTarget(id))
        : update.filter(isOfItsForm).map(jobTarget);
    const target = world.dice.pick(targets) as Target | undefined;
    if (target) world.trace?.(`the store refuses ${target.name} from now on, first to ${host.name}`);
    return target;
  }
}
