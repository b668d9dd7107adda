import { defineJob, PermanentError } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { failure, project } from "./project.ts";

const send = defineJob({
  name: "send",
  handler({ payload }) {
    if (payload === "bad") throw new PermanentError("refused");
  },
});

async function application() {
  const here = project();
  return { ...here, app: await here.scheduler({ jobs: [send] }) };
}

describe("belfry queue", () => {
  async function withModule() {
    const here = await application();
    here.write(
      "jobs.mts",
      `import { defineJob } from "@belfry/job-scheduler";
       import { z } from "zod";
       const payload = z.object({ team: z.string() }).optional();
       export const jobs = [defineJob({ name: "digest", payload, priority: "low" })];`,
    );
    return here;
  }
  const queue = ["queue", "digest", "--module", "jobs.mts"];

  it("queues a job with its definition's settings and the options given", async () => {
    const { app, print } = await withModule();
    const argv = [
      ...queue,
      "--payload",
      '{"team":"ops"}',
      "--at",
      "2099-01-01",
      "--unique-key",
      "k",
      "--tag",
      "a",
      "--tag",
      "b",
    ];
    expect(await print(argv)).toMatch(/^Queued job_\w+, due in \d+d/);
    expect(await print(queue.concat("--unique-key", "k"))).toMatch(/^Not queued: job_\w+ holds that key/);
    expect((await app.jobs()).items).toMatchObject([
      { payload: { team: "ops" }, priority: "low", runAt: Date.UTC(2099, 0), tags: ["a", "b"] },
    ]);
  });

  it("reads the payload from a file, even with a byte order mark, or from standard input", async () => {
    const { app, print, write } = await withModule();
    write("payload.json", '\ufeff{\r\n  "team": "file"\r\n}\r\n');
    await print([...queue, "--payload", "@payload.json"]);
    await print([...queue, "--payload", "-"], { input: '{"team":"stdin"}' });
    expect((await app.jobs()).items.map(({ payload }) => payload)).toEqual([{ team: "stdin" }, { team: "file" }]);
  });

  it("stores nothing for a payload or a name that the module does not accept", async () => {
    const { app, run } = await withModule();
    expect(await run([...queue, "--payload", '{"team":1}'])).toEqual(failure(1, "INVALID_PAYLOAD"));
    expect(await run([...queue, "--payload", "{team:1}"])).toEqual(failure(2, "--payload takes JSON"));
    expect(await run(queue.with(1, "digets"))).toEqual(failure(1, 'no job named "digets"; it has "digest"'));
    expect(await app.stats()).toEqual({});
  });
});

describe("a verb with an id", () => {
  it("pauses, resumes, cancels and requeues a job, and says when there is nothing to do", async () => {
    const { app, print, json } = await application();
    const { id } = await app.queue(send);
    expect(await print(["pause", id])).toBe(`Paused job ${id}.\n`);
    expect(await print(["pause", id])).toBe(`Nothing to pause: job ${id} is paused.\n`);
    expect(await json("resume", id)).toEqual({ id, changed: true, state: "pending" });
    expect(await json("cancel", id)).toEqual({ id, changed: true, state: "cancelled" });
    expect(await json("requeue", id)).toEqual({ id, changed: true, state: "pending" });
  });

  it("acts on a schedule, but does not requeue one", async () => {
    const { app, print, run } = await application();
    await app.schedule("@daily", send, { id: "nightly" });
    expect(await run(["requeue", "nightly"])).toEqual(failure(2, 'use "belfry run-now"'));
    expect(await print(["cancel", "nightly", "--abort"])).toBe("Cancelled schedule nightly.\n");
    expect(await app.getSchedule("nightly")).toMatchObject({ state: "cancelled" });
  });

  it.each([
    ["cancel job_nope", 1, "no job or schedule has the id"],
    ["cancel", 2, "either an id, or a filter"],
    ["cancel nightly --name send", 2, "either an id, or a filter"],
    ["cancel --state failed", 2, "cannot cancel failed jobs; --state may be pending, paused or running"],
    ["run-now nope", 1, "no schedule has the id"],
    ["backfill nope --from 2027-01-01", 1, "no schedule has the id"],
  ])("refuses `belfry %s`", async (words, code, message) => {
    expect(await (await application()).run(words.split(" "))).toEqual(failure(code, message));
  });
});

describe("a verb with a filter", () => {
  async function withDeadLetters() {
    const here = await application();
    await here.app.queueMany(send, [{ payload: "bad" }, { payload: "bad" }, { payload: "good" }]);
    await here.app.runDue();
    await here.app.cancel((await here.app.queue(defineJob({ name: "other" }))).id);
    return here;
  }
  const requeue = ["requeue", "--name", "send"];

  it("counts and asks, and then requeues only the failed jobs", async () => {
    const { app, run } = await withDeadLetters();
    expect(await run(requeue, { tty: true, input: "y\n" })).toEqual({
      code: 0,
      err: "Really requeue 2 failed jobs? [y/N] ",
      out: "Requeued 2 of 2 jobs.\n",
    });
    expect(await app.stats()).toMatchObject({ send: { pending: 2, completed: 1 }, other: { cancelled: 1 } });
    expect(await run(requeue)).toEqual({ code: 0, out: "No failed jobs match.\n", err: "" });
  });

  it("changes nothing without a yes", async () => {
    const { app, run } = await withDeadLetters();
    for (const input of ["n\n", "\n", "yellow\n", ""]) expect((await run(requeue, { tty: true, input })).code).toBe(1);
    expect(await run(requeue)).toEqual(failure(2, "this would requeue 2 failed jobs; add --yes"));
    expect(await app.stats()).toMatchObject({ send: { failed: 2 } });
  });

  it("takes other states when they are named", async () => {
    const { json } = await withDeadLetters();
    expect(await json("requeue", "--state", "completed,cancelled", "--yes")).toEqual({ matched: 2, changed: 2 });
  });

  it("pauses, resumes and cancels across pages", async () => {
    const { app, json } = await application();
    await app.queueMany(send, [...Array(1001).fill({ tags: ["import"] }), {}]);
    expect(await json("pause", "--tag", "import", "--yes")).toEqual({ matched: 1001, changed: 1001 });
    expect(await json("cancel", "--state", "pending", "--yes")).toEqual({ matched: 1, changed: 1 });
    expect(await json("resume", "--schedule", "none", "--yes")).toEqual({ matched: 0, changed: 0 });
    expect(await app.stats()).toMatchObject({ send: { paused: 1001, cancelled: 1 } });
  });
});

describe("extra runs", () => {
  it("queues one now, and one for each occurrence of whole days in the schedule's zone", async () => {
    const { app, print } = await application();
    await app.schedule("0 0,23 * * *", send, { id: "nightly", tz: "Asia/Tokyo" });
    expect(await print(["run-now", "nightly"])).toMatch(/^Queued job_\w+, an extra run of nightly/);
    expect(await print(["backfill", "nightly", "--from", "2025-03-01", "--to", "2025-03-02"])).toBe(
      "Queued 4 jobs for 2025-03-01 00:00:00 to 2025-03-02 23:59:59 Asia/Tokyo.\n",
    );
    expect(await print(["backfill", "nightly", "--from", "3 days ago"])).toMatch(/^Queued 6 jobs/);
    expect(await app.stats()).toMatchObject({ send: { pending: 11 } });
  });
});
