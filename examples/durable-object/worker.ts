import { DurableObject } from "cloudflare:workers";
import { type AlarmInfo, type DurableJobContext, durableScheduler } from "@belfry/durable-object";
import { isBelfryError } from "@belfry/errors";
import { z } from "zod";

const Reminder = z.union([
  z.strictObject({ text: z.string(), delayMs: z.number() }),
  z.strictObject({ text: z.string(), cron: z.string(), tz: z.string().optional() }),
]);

interface Env {
  ROOMS: { getByName(name: string): { fetch(request: Request): Promise<Response> } };
  /** How long a room waits after its last request before it says that it has gone quiet. */
  QUIET_MS: number;
}

/** A chat room with reminders. It has an alarm of its own as well, which it shares with the scheduler. */
export class Room extends DurableObject<Env> {
  readonly #scheduler = durableScheduler(this.ctx, {
    target: this,
    methods: ["remind"],
    setAlarm: (at) => this.#wakeAt("scheduler", at),
  });

  override async fetch(request: Request): Promise<Response> {
    if (request.method !== "POST") return Response.json(this.#messages());
    const { data, error } = Reminder.safeParse(await request.json().catch(() => undefined));
    if (error) return new Response("send { text, delayMs } or { text, cron, tz? }", { status: 400 });
    try {
      const { id } =
        "cron" in data
          ? await this.#scheduler.schedule(data.cron, "remind", {
              id: `cron:${data.text}`,
              tz: data.tz,
              payload: data.text,
            })
          : await this.#scheduler.queue("remind", { delayMs: data.delayMs, payload: data.text });
      await this.#wakeAt("quiet", Date.now() + this.env.QUIET_MS);
      return Response.json({ id }, { status: 201 });
    } catch (refusal) {
      if (!isBelfryError(refusal) || refusal.code.startsWith("STORE.")) throw refusal;
      return new Response(refusal.message, { status: 400 });
    }
  }

  override async alarm(info?: AlarmInfo): Promise<void> {
    if (this.#wanted("quiet") <= Date.now()) {
      this.#post("The room has gone quiet.");
      await this.#wakeAt("quiet", null);
    }
    await this.#scheduler.alarm(info);
  }

  remind(text: string, { scheduleId }: DurableJobContext): void {
    this.#post(`${scheduleId ? "Recurring reminder" : "Reminder"}: ${text}`);
  }

  #messages(): string[] {
    return this.ctx.storage.kv.get<string[]>("messages") ?? [];
  }

  #post(message: string): void {
    this.ctx.storage.kv.put("messages", [...this.#messages(), message].slice(-100));
  }

  #wanted(who: "scheduler" | "quiet"): number {
    return this.ctx.storage.kv.get<number | null>(`alarm:${who}`) ?? Infinity;
  }

  /** Notes when one party needs the alarm, and sets it for whichever needs it first. */
  #wakeAt(who: "scheduler" | "quiet", at: number | null): Promise<void> {
    const { storage } = this.ctx;
    storage.kv.put(`alarm:${who}`, at);
    const first = Math.min(this.#wanted("scheduler"), this.#wanted("quiet"));
    return first === Infinity ? storage.deleteAlarm() : storage.setAlarm(first);
  }
}

export default {
  fetch: (request: Request, env: Env): Promise<Response> =>
    env.ROOMS.getByName(new URL(request.url).pathname).fetch(request),
};
