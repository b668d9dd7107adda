import { expect, it, vi } from "vitest";

it("only calls its work on a platform without async hooks", async () => {
  const lookUp = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  vi.resetModules();
  const { detached } = await import("./detached.ts");
  expect(lookUp).toHaveBeenCalledWith("async_hooks");
  lookUp.mockRestore();
  vi.resetModules();
  expect(detached(() => 7)).toBe(7);
});
