import { AsyncLocalStorage } from "node:async_hooks";
import { describe, expect } from "vitest";
import { hangs, probe } from "../world/probes.ts";
import { SECOND, START } from "../world/time.ts";
import { itInMemory, itOnEveryStore } from "../world/world.ts";

const tenant = new AsyncLocalStorage<string>();

describe("an AsyncLocalStorage context", () => {
  itOnEveryStore("passes from no caller to a handler, a listener or the engine's calls", async (world) => {
    const seen = new Set<unknown>();
    const note = () => void seen.add(tenant.getStore());
    const { job, jobs, runs } = probe(({ payload, signal }) => {
      note();
      signal.onabort = note;
      return payload && hangs();
    });
    const scheduler = tenant.run("maker", () => world.scheduler({ jobs }));
    scheduler.on("job:complete", note);
    for (const method of ["claim", "settle", "deadlines", "prune"] as const) {
      world.tap(scheduler).intercept(method, (call) => (note(), call()));
    }
    await tenant.run("request", async () => {
      await scheduler.queue(job);
      await scheduler.runDue();
      await scheduler.start();
      await scheduler.queue(job, { delayMs: 10 });
      await scheduler.schedule({ at: START + 20 }, job);
      const [cancelled] = await scheduler.queueMany(job, [{ payload: true }, { payload: true }, {}]);
      await world.advance(SECOND);
      await scheduler.cancel(cancelled!.id);
      await scheduler.stop({ graceMs: 0 });
      expect(tenant.getStore()).toBe("request");
    });
    expect([runs.length, [...seen]]).toEqual([6, [undefined]]);
  });

  itInMemory("that a handler enters stays in its own attempt", async (world) => {
    const seen: unknown[] = [];
    const { job, jobs } = probe(async ({ payload, scheduler }) => {
      seen.push(tenant.getStore());
      tenant.enterWith(payload);
      if (payload === "a") await scheduler.queue("work", { payload: "child" });
      return tenant.getStore();
    });
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queueMany(job, [{ payload: "a" }, { payload: "b" }]);
    await world.advance();
    expect(seen).toEqual([undefined, undefined, undefined]);
    expect(await Promise.all(queued.map(({ id }) => scheduler.result(id)))).toEqual(["a", "b"]);
  });

  itInMemory("that middleware opens reaches its handler", async (world) => {
    const scheduler = await world.start({ middleware: ({ name }, next) => tenant.run(name, next) });
    const { id } = await scheduler.queue(function report() {
      return tenant.getStore();
    });
    await world.advance();
    expect(await scheduler.result(id)).toBe("report");
  });
});
