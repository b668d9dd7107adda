import { afterAll, beforeAll, describe, it } from "vitest";
import { conformanceCases } from "../../store/tests/conformance/index.ts";
import { Workerd } from "./workerd/runtime.ts";

const workerd = new Workerd("conformance-worker.ts", { Subject: { useSQLite: true } });
beforeAll(() => workerd.start());
afterAll(() => workerd.remove());

describe("a Durable Object in workerd keeps the store contract", () => {
  for (const { name } of conformanceCases) it(name, () => workerd.call("Subject", name, "check", name));

  it("agrees with the memory store on random sequences of calls", () =>
    workerd.call("Subject", "model", "compareWithMemory"));
});
