import { DurableObject } from "cloudflare:workers";
import { type AlarmInfo, type DurableJobContext, durableScheduler } from "../../src/index.ts";

export { serve as default } from "./serve.ts";

/** Writes what happens to it in its own storage, so that the notes outlast a restart. */
abstract class Witness extends DurableObject {
  protected note(topic: string, value: unknown) {
    this.ctx.storage.kv.put(topic, [...this.notes(topic), value]);
  }

  notes(topic: string): unknown[] {
    return this.ctx.storage.kv.get<unknown[]>(topic) ?? [];
  }

  alarmTime() {
    return this.ctx.storage.getAlarm();
  }

  sql(query: string, ...bindings: unknown[]) {
    return this.ctx.storage.sql.exec(query, ...bindings).toArray();
  }
}

const METHODS = ["remind", "fail", "cancelSibling", "hangOnce", "selfDestruct"];

export class Room extends Witness {
  scheduler = durableScheduler(this.ctx, {
    target: this,
    methods: this.env.RETIRED ? METHODS : [...METHODS, "retired"],
    leaseMs: 120_000,
    logger: { warn() {}, error() {} },
    events: {
      emit: (event: string, { error }: any) => event === "scheduler:error" && this.note("errors", error.message),
    },
  });

  override alarm(info?: AlarmInfo) {
    this.note("alarms", Date.now());
    return this.scheduler.alarm(info);
  }

  ask(method: string, ...args: unknown[]) {
    return (this.scheduler as any)[method](...args);
  }

  remind(payload: unknown, { alarmInfo, scheduledAt }: DurableJobContext) {
    this.note("remind", {
      payload,
      scheduledAt,
      at: Date.now(),
      isRetry: alarmInfo?.isRetry,
      retryCount: alarmInfo?.retryCount,
    });
    return "reminded";
  }

  fail(_payload: unknown, { attempt }: DurableJobContext) {
    this.note("fail", attempt);
    throw new Error(`attempt ${attempt} failed`);
  }

  async cancelSibling(id: string) {
    return this.scheduler.cancel(id);
  }

  async hangOnce(_payload: unknown, { attempt }: DurableJobContext) {
    this.note("hang", attempt);
    if (this.notes("hang").length === 1) await new Promise(() => {});
  }

  async selfDestruct() {
    await this.ctx.storage.deleteAll();
  }

  retired() {
    this.note("retired", true);
  }

  unlisted() {
    this.note("unlisted", true);
  }
}

export class SharedRoom extends Witness {
  scheduler = durableScheduler(this.ctx, {
    target: this,
    methods: ["remind"],
    setAlarm: (at) => this.#want("scheduler", at),
  });

  async plan(ownMs: number, delayMs: number) {
    await this.#want("own", Date.now() + ownMs);
    await this.scheduler.queue("remind", { delayMs });
    return this.ctx.storage.kv.get<number>("own");
  }

  override async alarm(info?: AlarmInfo) {
    if ((this.ctx.storage.kv.get<number>("own") ?? Infinity) <= Date.now()) {
      this.note("order", "own");
      await this.#want("own", null);
    }
    await this.scheduler.alarm(info);
  }

  remind() {
    this.note("order", "job");
  }

  #want(who: string, at: number | null) {
    const { kv } = this.ctx.storage;
    kv.put(who, at);
    const first = Math.min(kv.get<number>("own") ?? Infinity, kv.get<number>("scheduler") ?? Infinity);
    return first === Infinity ? this.ctx.storage.deleteAlarm() : this.ctx.storage.setAlarm(first);
  }
}

export class KeyValueRoom extends DurableObject {
  scheduler = durableScheduler(this.ctx, { target: this, methods: ["remind"] });

  remind() {
    return this.scheduler.queue("remind");
  }
}
