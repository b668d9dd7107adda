import { describe, expect, it } from "vitest";
import { describeError } from "./describe-error.ts";

const because = (cause: unknown, message = "outer") => new Error(message, { cause });
const coded = (message: string, code: unknown) => Object.assign(new Error(message), { code });
const hiding = <Value extends object>(value: Value, key: string) =>
  Object.defineProperty(value, key, {
    enumerable: true,
    get() {
      throw new Error("hidden");
    },
  });
const messagesOf = (thrown: unknown) => describeError(thrown).causes?.map(({ message }) => message);

describe("the message of what was thrown", () => {
  const loop: Record<string, unknown> = { status: 500, size: 5n };
  loop.request = { loop, token: "secret" };
  const fetched = Object.defineProperty(new Response("", { status: 404, statusText: "Not Found" }), "url", {
    value: "https://example.com/hooks/secret?key=secret",
  });

  it.each<[unknown, string]>([
    [new AggregateError([]), "AggregateError"],
    [{ message: "" }, ""],
    [new Response("", { status: 503 }), "HTTP 503"],
    [fetched, "HTTP 404 Not Found from example.com"],
    [{ nested: { a: 1 } }, '{"nested":{"a":1}}'],
    [loop, '{"status":500,"size":"5"}'],
    [hiding({ status: 500 }, "message"), '{"status":500}'],
    [{ toJSON: () => undefined, status: 500 }, '{"status":500}'],
    [new Map(), "an instance of Map"],
    [{}, "an object with no message"],
    [Object.create(null), "an object with no message"],
  ])("says something of use (%#)", (thrown, message) => {
    expect(describeError(thrown).message).toBe(message);
  });
});

describe("the causes of an error", () => {
  const circle = because(undefined, "first");
  circle.cause = because(circle, "second");

  it.each<[unknown, string[] | undefined]>([
    [new Error("alone"), undefined],
    [because(null), undefined],
    [because(because("root", "middle")), ["middle", "root"]],
    [new AggregateError([because("a2", "a1"), "b"], "", { cause: "why" }), ["why", "a1", "a2", "b"]],
    [because([{ message: "one" }, { message: "two" }]), ["one", "two"]],
    [because({ status: 401, config: { token: "secret" } }), ['{"status":401}']],
    [circle, ["second"]],
    [hiding(new AggregateError(["member"]), "cause"), ["member"]],
    [hiding(because("why"), "errors"), ["why"]],
    [new AggregateError(Array(1e6).fill("same")), ["same"]],
  ])("are listed in order, each once (%#)", (thrown, messages) => {
    expect(messagesOf(thrown)).toEqual(messages);
  });

  it("are bounded in count and length, however many a getter makes", () => {
    const endless = (): object => Object.defineProperty(new Error("x".repeat(501)), "cause", { get: endless });
    expect(messagesOf(endless())).toEqual(Array(10).fill(`${"x".repeat(499)}…`));
  });

  it("keep their codes", () => {
    expect(describeError(because(coded("closed", 32))).causes).toEqual([{ message: "closed", code: "32" }]);
  });
});
