import { expect, it } from "vitest";
import { jobRow } from "../../../tests/world/rows.ts";
import { LIMITS } from "../../base/bounds.ts";
import { withError } from "./errors.ts";
import { errorsOf } from "./status.ts";

/** A job that has failed 25 times, each with an error that is at every limit and made of one character. */
function failedWith(character: string) {
  const text = character.repeat(5000);
  const member = () => ({ message: text, code: text });
  const error = { ...member(), stack: text, errors: Array.from({ length: 20 }, member) };
  let job = jobRow();
  for (let attempts = 0; attempts < 25; attempts++) job = { ...job, errors: withError({ ...job, attempts }, error, 0) };
  return job;
}

it.each([
  ["x", 20],
  ["語", 18],
  ["\u0001", 6],
])("keeps the newest of errors made of %j whole, and %i in all, within the limit", (character, count) => {
  const job = failedWith(character);
  const errors = errorsOf(job);
  expect(Buffer.byteLength(job.errors!)).toBeLessThanOrEqual(LIMITS.errorsBytes);
  expect([errors.length, Object.keys(errors[0]!)]).toEqual([count, ["attempt", "at", "message", "code"]]);
  expect(errors.at(-1)).toMatchObject({ attempt: 25, stack: expect.any(String), causes: Array(10).fill({}) });
});

it("leaves room in a Durable Object's row for all else at its largest", () => {
  const { resultBytes, metaBytes, progressBytes, errorsBytes, tags, nameLength, keyLength } = LIMITS;
  const [payloadBytes, escapedBytes] = [512 * 1024, 6];
  const labelBytes = escapedBytes * ((tags + 2) * nameLength + 3 * keyLength);
  expect(payloadBytes + resultBytes + metaBytes + progressBytes + errorsBytes + labelBytes).toBeLessThan(1_990_000);
});
