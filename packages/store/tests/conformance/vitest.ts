import { describe, it } from "vitest";
import type { Store } from "../../src/index.ts";
import { backendOf, type StoreBackend } from "../../src/internal.ts";
import { conformanceCases } from "./index.ts";
import { agreesWithMemory } from "./model.ts";

export interface SuiteOptions {
  /** False where only priority orders the jobs of different names. */
  readonly exactOrder?: boolean;
  /** How many random sequences to compare with the memory store. Each opens a store. */
  readonly modelRuns?: number;
}

/** Declares the whole suite. `open` gives a fresh, empty store each time, which the suite closes. */
export function describeConformance(label: string, open: () => Store | Promise<Store>, options: SuiteOptions = {}) {
  const { exactOrder = true, modelRuns = 25 } = options;

  async function withBackend(use: (backend: StoreBackend) => Promise<void>) {
    const store = await open();
    try {
      await use(backendOf(store));
    } finally {
      await store.close();
    }
  }

  describe(`${label} keeps the store contract`, () => {
    for (const { name, run } of conformanceCases)
      it(name, () => withBackend((backend) => run(backend, { exactOrder })));

    it("agrees with the memory store on random sequences of calls", () =>
      agreesWithMemory(withBackend, { exactOrder, runs: modelRuns }));
  });
}
