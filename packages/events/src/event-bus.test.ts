import { afterEach, describe, expect, it, vi } from "vitest";
import { createEventBus } from "./index.ts";

afterEach(() => void vi.restoreAllMocks());

describe("createEventBus", () => {
  it("calls an event's own listeners at once, in the order that they were added", () => {
    const bus = createEventBus<{ tick: number; tock: number }>();
    const seen: string[] = [];
    bus.on("tick", (n) => seen.push(`first ${n}`));
    bus.on("tock", (n) => seen.push(`other ${n}`));
    bus.on("tick", (n) => seen.push(`second ${n}`));
    bus.emit("tick", 1);
    expect(seen).toEqual(["first 1", "second 1"]);
  });

  it.each(["error", "__proto__", "constructor"])("treats %s as any other name", (event) => {
    const bus = createEventBus();
    const listener = vi.fn();
    bus.emit(event, 1);
    bus.on(event, listener);
    bus.emit(event, 2);
    expect(listener.mock.calls).toEqual([[2]]);
  });

  it("calls a once listener once, even if it emits the event again", () => {
    const bus = createEventBus();
    const listener = vi.fn(() => bus.emit("tick", 2));
    bus.once("tick", listener);
    bus.emit("tick", 1);
    expect([listener.mock.calls, bus.listenerCount("tick")]).toEqual([[[1]], 0]);
  });

  it("ends one subscription at a time", () => {
    const bus = createEventBus();
    const listener = vi.fn();
    const unsubscribe = bus.on("tick", listener);
    bus.on("tick", listener);
    bus.once("tick", listener);
    unsubscribe();
    unsubscribe();
    bus.off("tick", listener);
    bus.off("tick", () => {});
    bus.off("tock", listener);
    bus.emit("tick", 1);
    expect([listener.mock.calls.length, bus.listenerCount("tick")]).toEqual([1, 1]);
  });

  it("calls neither a listener removed during an emit nor one added during it", () => {
    const bus = createEventBus();
    const listener = vi.fn();
    bus.on("tick", () => {
      bus.off("tick", listener);
      bus.on("tick", () => listener());
    });
    bus.on("tick", listener);
    bus.emit("tick", 1);
    expect(listener).not.toHaveBeenCalled();
  });

  it("reports listeners that throw or reject, and goes on to the rest even if the reporter throws", async () => {
    const onError = vi.fn(() => expect.fail("the reporter is broken"));
    const bus = createEventBus({ onError });
    const last = vi.fn(() => null);
    bus.on("tick", () => {
      throw "thrown";
    });
    bus.on("tick", () => Promise.reject("rejected"));
    bus.on("tick", () => ({ then: "not a promise" }));
    bus.on("tick", last);
    bus.emit("tick", 1);
    expect(last).toHaveBeenCalledOnce();
    await Promise.resolve();
    expect(onError.mock.calls).toEqual([
      ["thrown", "tick"],
      ["rejected", "tick"],
    ]);
  });

  it("reports to the console by default", () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const bus = createEventBus();
    bus.on("tick", () => JSON.parse("{"));
    bus.emit("tick", 1);
    expect(logged).toHaveBeenCalledExactlyOnceWith(expect.any(String), "tick", expect.any(SyntaxError));
  });

  it("refuses a listener that is not a function", () => {
    expect(() => createEventBus().on("tick", undefined as never)).toThrow(
      'for "tick" must be a function, got undefined',
    );
  });
});
