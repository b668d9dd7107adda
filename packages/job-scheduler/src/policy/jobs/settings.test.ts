import { expect, it } from "vitest";
import { readSettings, writeJson } from "./settings.ts";

it.each([
  ["{}", 5, 600_000],
  ['{"retry":{"maxAttempts":2},"timeoutMs":10}', 2, 10],
  [writeJson({ retry: { maxAttempts: Infinity }, timeoutMs: Infinity }), 2 ** 53 - 1, 2 ** 53 - 1],
  ['{"timeoutMs":"soon"}', 5, 600_000],
  ['{"retry":{"maxAttempts":0}}', 5, 600_000],
  ["damaged", 5, 600_000],
])("the settings %s allow %i attempts of %i ms", (text, maxAttempts, timeoutMs) => {
  expect(readSettings(text)).toMatchObject({ retry: { maxAttempts }, timeoutMs });
});

it("reads more different settings than it remembers", () => {
  const timeouts = Array.from({ length: 1000 }, (_, index) => 1 + (index % 500));
  expect(timeouts.map((timeoutMs) => readSettings(writeJson({ timeoutMs })).timeoutMs)).toEqual(timeouts);
});
