import type { ScheduleRow, Transaction } from "@belfry/store/internal";
import { Batcher } from "../engine/batcher.ts";
import { occasionOf } from "../engine/runtime.ts";
import { write } from "../engine/writes.ts";
import { forgotten } from "../jobs/forgotten.ts";
import { SCHEDULE } from "../options/calls.ts";
import { checkOptions } from "../options/check.ts";
import type { TransactionOptions } from "../scheduler/types.ts";
import { declare, type DeclaredStep } from "../schedules/declare.ts";
import { type Declaration, scheduleStatus } from "../schedules/rule.ts";
import type { ScheduleOptions, ScheduleStatus, When } from "../schedules/types.ts";
import { beginWrite, CONFLICT, untilStored } from "./contention.ts";
import { declarationOf } from "./declaration.ts";
import type { Parts } from "./parts.ts";
import { resolveTarget } from "./target.ts";

/** The schedule as stored, or why its declaration alone was refused. */
type Outcome = ScheduleRow | Error;

function statusOf(outcome: Outcome): ScheduleStatus {
  if (outcome instanceof Error) throw outcome;
  return scheduleStatus(outcome);
}

/** Creates and updates schedules. Calls that overlap share a write. */
export class Scheduling {
  readonly #parts: Parts;
  readonly #batcher = new Batcher((declarations: Declaration[]) => this.#store(declarations), statusOf);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async schedule(
    when: When,
    job: unknown,
    options: ScheduleOptions & TransactionOptions = {},
  ): Promise<ScheduleStatus> {
    const { runtime, orphans } = this.#parts;
    checkOptions("the options of schedule", options, SCHEDULE);
    const { id, tx } = options;
    const target = resolveTarget(runtime, typeof job === "string" ? await this.#jobNamed(job, id) : job);
    const declaration = await declarationOf(runtime, when, target, options);
    await beginWrite(runtime, tx);
    declaration.rule.options.id = id ?? `schedule_${runtime.ids(runtime.time.now())}`;
    orphans.note(target);
    return tx ? statusOf((await this.#store([declaration], tx))[0] as Outcome) : this.#batcher.add(declaration);
  }

  /** A schedule's status names its bare function, which lets that schedule be edited like any other. */
  async #jobNamed(name: string, id: string | undefined): Promise<unknown> {
    const { backend } = this.#parts.runtime;
    if (backend.durable || id === undefined) return name;
    const [stored] = await backend.getSchedules([id]);
    return (stored?.name === name && stored.fn !== forgotten && stored.fn) || name;
  }

  /** One write holds an id once, so a repeated id starts the next. */
  async #store(declarations: readonly Declaration[], tx?: Transaction): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    let round = new Map<string, Declaration>();
    for (const declaration of declarations) {
      const { id } = declaration.rule.options;
      if (round.has(id)) {
        outcomes.push(...(await this.#write(round, tx)));
        round = new Map();
      }
      round.set(id, declaration);
    }
    return outcomes.concat(await this.#write(round, tx));
  }

  #write(declarations: ReadonlyMap<string, Declaration>, tx: Transaction | undefined): Promise<Outcome[]> {
    const { runtime } = this.#parts;
    return untilStored(async () => {
      const stored = new Map((await runtime.backend.getSchedules([...declarations.keys()], tx)).map((s) => [s.id, s]));
      const occasion = occasionOf(runtime);
      const steps: DeclaredStep[] = [];
      const outcomes = [...declarations].map(([id, declaration]): Outcome => {
        try {
          const step = declare(stored.get(id), declaration, occasion);
          if (step) steps.push(step);
          return step?.after ?? (stored.get(id) as ScheduleRow);
        } catch (error) {
          return error as Error;
        }
      });
      return steps.length === 0 || (await write(runtime, { steps }, { tx })) ? outcomes : CONFLICT;
    });
  }
}
