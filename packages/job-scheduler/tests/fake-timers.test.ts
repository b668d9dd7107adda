import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";

afterEach(() => void vi.useRealTimers());

const STORES = {
  memory: async () => undefined,
  sqlite: async (path: string) => (await import("@belfry/store-sqlite")).sqliteStore({ path }),
  file: async (path: string) => (await import("@belfry/store-file")).fileStore({ path }),
};

const ADVANCES = {
  sync: async (ms: number) => void vi.advanceTimersByTime(ms),
  async: async (ms: number) => void (await vi.advanceTimersByTimeAsync(ms)),
};

const MOMENTS = ["before the import", "after the import", "after the start"] as const;

async function started(kind: keyof typeof STORES, installed: (typeof MOMENTS)[number]) {
  const folder = mkdtempSync(join(tmpdir(), "belfry-timers-"));
  vi.resetModules();
  if (installed === "before the import") vi.useFakeTimers();
  const { createJobScheduler, defineJob } = await import("../src/index.ts");
  const store = await STORES[kind](join(folder, "jobs"));
  onTestFinished(async () => {
    await store?.close();
    rmSync(folder, { recursive: true });
  });
  if (installed === "after the import") vi.useFakeTimers();
  const echo = defineJob({ name: "echo", handler: ({ payload }) => payload });
  const scheduler = createJobScheduler({ store, jobs: [echo] });
  await scheduler.start();
  if (installed === "after the start") vi.useFakeTimers();
  const queue = async (payload: string, delayMs: number) => (await scheduler.queue(echo, { payload, delayMs })).id;
  return { scheduler, queue };
}

describe.each(["memory", "sqlite", "file"] as const)("under a test framework's fake timers, on %s", (kind) => {
  describe.each(MOMENTS)("installed %s", (installed) => {
    it.each(["sync", "async"] as const)("result and stop finish after a %s advance", async (way) => {
      const { scheduler, queue } = await started(kind, installed);
      for (const delayMs of [5000, 90_000]) {
        const id = await queue("late", delayMs);
        await ADVANCES[way](delayMs);
        expect(await scheduler.result(id)).toBe("late");
      }
      await ADVANCES[way](100);
      expect(await scheduler.result(await queue("at once", 0))).toBe("at once");
      await scheduler.stop();
    });

    it("jobs run on real time again once the fakes are removed", async () => {
      const { scheduler, queue } = await started(kind, installed);
      await scheduler.result(await queue("fake", 0));
      vi.advanceTimersByTime(100);
      vi.useRealTimers();
      expect(await scheduler.result(await queue("real", 30))).toBe("real");
      await scheduler.stop();
    });
  });
});
