import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Answer, valueOf } from "../src/answer.ts";
import { type History, type Listing, SCENE_PATH } from "../src/stores/scene.ts";
import { CURRENT, OLD_BUILDS } from "./places.ts";
import { KINDS, newStore } from "./scenes.ts";

const UNFINISHED = ["pending", "paused", "running"];
const JOB_STATES = [...UNFINISHED, "completed", "failed", "cancelled", "skipped", "expired"];
const SCHEDULE_STATES = ["active", "paused", "finished", "cancelled"];

describe.each(OLD_BUILDS)("a store that release %s wrote", (_, old) => {
  describe.each(KINDS)("%s", (kind) => {
    async function filledStore() {
      const act = newStore(kind, join(old, SCENE_PATH));
      return { act, written: valueOf<Listing>(await act(old, "fill")) };
    }

    /** Checks that the store was opened with all that was written, and returns the rest of its history. */
    function afterOpening(written: Listing, answer: Answer) {
      const { opened, ...rest } = valueOf<History>(answer);
      // A Durable Object takes its running jobs back as soon as it wakes.
      const jobs = written.jobs.map((job) =>
        kind === "durable-object" && job.state === "running" ? { id: job.id, payload: job.payload } : job,
      );
      // The current code may add fields, but may not drop or change one.
      expect(opened).toMatchObject({ ...written, jobs });
      return rest;
    }

    async function runInRelease() {
      const { act, written } = await filledStore();
      return { written, history: afterOpening(written, await act(old, "runOn")) };
    }

    // The scene's clock is fake, so one run of the release shows what should become of every such store.
    let reference: ReturnType<typeof runInRelease> | undefined;
    const withoutUpgrade = () => (reference ??= runInRelease());

    it("holds every state, and the release finishes its jobs", async () => {
      const { written, history } = await withoutUpgrade();
      expect(new Set(written.jobs.map(({ state }) => state))).toEqual(new Set(JOB_STATES));
      expect(new Set(written.schedules.map(({ state }) => state))).toEqual(new Set(SCHEDULE_STATES));
      expect(history).toMatchObject({
        hidden: { keyHolder: { duplicate: true }, tagged: [{ tags: ["a", "b"] }], olderDeploy: { applied: false } },
        longRuns: ["first", "successor"],
        errors: [],
      });
      expect(history.jobs.filter(({ state }) => UNFINISHED.includes(state!))).toEqual([]);
      expect(history.jobs.filter(({ scheduleId }) => scheduleId === "cron")).toMatchObject([{ state: "completed" }]);
    });

    // A Durable Object has no `create` option.
    const openings = kind === "durable-object" ? [{}] : [{}, { create: false }];
    it.each(openings)("opens whole with the options %j, and runs on as it would in the release", async (options) => {
      const { act, written } = await filledStore();
      const history = afterOpening(written, await act(CURRENT, "runOn", options));
      expect(history).toMatchObject((await withoutUpgrade()).history);
    });

    it("still runs in the release after a rollback, or is refused unharmed where that is allowed", async () => {
      const { act, written } = await filledStore();
      valueOf(await act(CURRENT, "list"));
      const rollback = await act(old, "runOn");
      const isRefused = kind !== "postgres" && rollback.error?.code === "STORE.VERSION_TOO_NEW";
      const history = afterOpening(written, isRefused ? await act(CURRENT, "runOn") : rollback);
      expect(history).toMatchObject((await withoutUpgrade()).history);
    });
  });
});
