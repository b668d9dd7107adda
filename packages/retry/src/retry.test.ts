import { FakeClock } from "@belfry/clock";
import { describe, expect, it, vi } from "vitest";
import { isPermanentError, PermanentError, retry, type RetryAttempt } from "./index.ts";

const failing = () => vi.fn(({ attempt }: RetryAttempt) => Promise.reject(new Error(`failure ${attempt}`)));

describe("retry", () => {
  it("waits out the policy between attempts, and resolves to the first success", async () => {
    const clock = new FakeClock();
    const times: number[] = [];
    const flaky = ({ attempt }: RetryAttempt) => {
      times.push(clock.now());
      if (attempt < 3) throw new Error("not yet");
      return "done";
    };
    const result = retry(flaky, undefined, { clock, random: () => 0 });
    await clock.advance(60_000);
    expect([await result, times]).toEqual(["done", [0, 500, 2500]]);
  });

  it("rethrows the last error once the attempts are spent", async () => {
    await expect(retry(failing(), { maxAttempts: 3, delaysMs: [0] })).rejects.toThrow("failure 3");
  });

  it("gives up at once on a PermanentError, even from another copy of the package", async () => {
    vi.resetModules();
    const copy = await import("./permanent-error.ts");
    const error = new copy.PermanentError("no such user", { cause: 404 });
    const fn = vi.fn(() => Promise.reject(error));
    await expect(retry(fn)).rejects.toMatchObject({ name: "PermanentError", message: "no such user", cause: 404 });
    expect([fn.mock.calls.length, error instanceof PermanentError]).toEqual([1, false]);
    expect([null, "text", new Error()].some(isPermanentError)).toBe(false);
  });

  it("stops waiting when its signal aborts, and does not start under an aborted one", async () => {
    const clock = new FakeClock();
    const controller = new AbortController();
    const { signal } = controller;
    const fn = failing();
    const result = retry(fn, {}, { clock, signal });
    await clock.advance(1);
    controller.abort("enough");
    await expect(result).rejects.toBe("enough");
    await expect(retry(fn, {}, { clock, signal })).rejects.toBe("enough");
    expect([fn.mock.calls, clock.pendingTimers]).toEqual([[[{ attempt: 1, signal }]], 0]);
  });

  it("refuses bad arguments before any attempt", async () => {
    const fn = failing();
    await expect(retry(Promise.resolve() as never)).rejects.toThrow("retry needs a function to call, got object");
    await expect(retry(fn, { maxAttempts: 0 })).rejects.toThrow("RETRY.INVALID_POLICY");
    expect(fn).not.toHaveBeenCalled();
  });
});
