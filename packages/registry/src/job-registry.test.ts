import { describe, expect, it, vi } from "vitest";
import { defineJob, JobRegistry } from "./index.ts";
import { isJobRegistry } from "./internal.ts";

const send = defineJob({ name: "send" });
const sweep = defineJob({ name: "__proto__" });

describe("JobRegistry", () => {
  it("resolves and lists what is registered, until it is unregistered", () => {
    const registry = new JobRegistry([send, sweep]);
    expect([registry.resolve("__proto__"), registry.list()]).toEqual([sweep, [send, sweep]]);
    expect([registry.unregister("send"), registry.unregister("send")]).toEqual([true, false]);
    expect([registry.resolve("send"), registry.list()]).toEqual([undefined, [sweep]]);
  });

  it("refuses a taken name, unless told to replace it", () => {
    const registry = new JobRegistry([send]);
    const newer = send.handle(() => 1);
    expect(() => registry.register(newer)).toThrow(expect.objectContaining({ code: "JOB_SCHEDULER.DUPLICATE_NAME" }));
    expect(registry.resolve("send")).toBe(send);
    registry.register(newer, { replace: true });
    expect(registry.resolve("send")).toBe(newer);
  });

  it("refuses what defineJob did not make", () => {
    expect(() => new JobRegistry([{ name: "send" } as never])).toThrow('can be registered, got {"name":"send"}');
  });

  it("tells its watchers of each real change, once it is made", () => {
    const registry = new JobRegistry();
    const seen: number[][] = [];
    const unwatch = registry.watch(() => seen.push([registry.revision, registry.list().length]));
    registry.register(send);
    registry.unregister("other");
    registry.unregister("send");
    unwatch();
    registry.register(send);
    expect(seen).toEqual([
      [1, 1],
      [2, 0],
    ]);
  });

  it("works with another copy of the package", async () => {
    vi.resetModules();
    const copy = await import("./index.ts");
    const registry = new copy.JobRegistry([send]);
    expect(registry).not.toBeInstanceOf(JobRegistry);
    expect([registry, [send], null].map(isJobRegistry)).toEqual([true, false, false]);
  });
});
