import type { ScheduleRow, Transaction } from "@belfry/store/internal";
import { Batcher } from "../engine/batcher.ts";
import { occasionOf } from "../engine/runtime.ts";
import { write } from "../engine/writes.ts";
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

interface Request {
  readonly declaration: Declaration;
  /** The schedule as stored, or why this request alone was refused. */
  answer?: ScheduleRow | Error;
}

/** Creates and updates schedules. Calls that overlap share a write. */
export class Scheduling {
  readonly #parts: Parts;
  readonly #batcher = new Batcher<Request>((requests) => this.#storeInOrder(requests));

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
    const request: Request = { declaration: await declarationOf(runtime, when, target, options) };
    await beginWrite(runtime, tx);
    request.declaration.rule.options.id = id ?? `schedule_${runtime.ids(runtime.time.now())}`;
    await (tx
      ? this.#store(new Map([[request.declaration.rule.options.id, request]]), tx)
      : this.#batcher.add(request));
    if (request.answer instanceof Error) throw request.answer;
    orphans.note(target);
    return scheduleStatus(request.answer as ScheduleRow);
  }

  /** A schedule's status names its bare function, which lets that schedule be edited like any other. */
  async #jobNamed(name: string, id: string | undefined): Promise<unknown> {
    const { backend } = this.#parts.runtime;
    if (backend.durable || id === undefined) return name;
    const [stored] = await backend.getSchedules([id]);
    return (stored?.name === name && stored.fn) || name;
  }

  /** One write holds an id once, so a repeated id starts the next. */
  async #storeInOrder(requests: readonly Request[]): Promise<void> {
    let round = new Map<string, Request>();
    for (const request of requests) {
      const { id } = request.declaration.rule.options;
      if (round.has(id)) {
        await this.#store(round);
        round = new Map();
      }
      round.set(id, request);
    }
    await this.#store(round);
  }

  #store(requests: ReadonlyMap<string, Request>, tx?: Transaction): Promise<void> {
    const { runtime } = this.#parts;
    return untilStored(async () => {
      const stored = new Map((await runtime.backend.getSchedules([...requests.keys()], tx)).map((s) => [s.id, s]));
      const occasion = occasionOf(runtime);
      const steps: DeclaredStep[] = [];
      for (const [id, request] of requests) {
        try {
          const step = declare(stored.get(id), request.declaration, occasion);
          request.answer = step?.after ?? stored.get(id);
          if (step) steps.push(step);
        } catch (error) {
          request.answer = error as Error;
        }
      }
      return steps.length === 0 || (await write(runtime, { steps }, { tx })) ? undefined : CONFLICT;
    });
  }
}
