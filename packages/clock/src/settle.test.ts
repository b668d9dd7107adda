import { afterEach, describe, expect, it, vi } from "vitest";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("settle", () => {
  it.each([
    ["on Node", () => {}],
    ["under fake timers", () => vi.useFakeTimers()],
    ["without setImmediate", () => vi.stubGlobal("setImmediate", undefined)],
    ["with only setTimeout", () => vi.stubGlobal("setImmediate", undefined).stubGlobal("MessageChannel", undefined)],
  ])("outlasts a long chain of promises %s", async (_where, prepare) => {
    vi.resetModules();
    prepare();
    const { settle } = await import("./settle.ts");
    let links = 0;
    void (async () => {
      while (++links < 1000) await Promise.resolve();
    })();
    await settle();
    expect(links).toBe(1000);
  });
});
