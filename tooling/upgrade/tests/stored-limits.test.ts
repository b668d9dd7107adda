import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { valueOf } from "../src/answer.ts";
import { CURRENT, OLD_BUILDS } from "./places.ts";
import { KINDS, newStore } from "./scenes.ts";

const SCENE = fileURLToPath(new URL("../src/stores/limits-scene.ts", import.meta.url));

describe.each(OLD_BUILDS)("limited jobs that release %s stored", (_, old) => {
  describe.each(KINDS)("%s", (kind) => {
    // A Durable Object takes its running jobs back as soon as it wakes.
    const rescued = kind === "durable-object" ? 0 : 10;
    const expected = [
      ["spent: ran", -20],
      ["spent: ran", -20],
      ["half spent: ran", -20],
      ["full: running", rescued],
      ["full: running", rescued],
      ["half full: running", rescued],
      ["full: waits", rescued],
      ["half full: fits", 0],
      ["spent: waits", 40],
      ["half spent: fits", 0],
      ["half spent: waits", 40],
      ["unused: fits", 0],
    ].map(([payload, minute]) => [payload, "completed", minute]);

    async function filledStore() {
      const act = newStore(kind, SCENE);
      valueOf(await act(old, "fill"));
      return act;
    }

    it("start as soon as the stored claims and running jobs leave room, and no sooner", async () => {
      const act = await filledStore();
      expect(valueOf(await act(CURRENT, "timeStarts"))).toEqual(expected);
    });

    it("start at the same times in the release, after a migration and a rollback", async () => {
      const act = await filledStore();
      valueOf(await act(CURRENT, "list"));
      expect(valueOf(await act(old, "timeStarts"))).toEqual(expected);
    });
  });
});
