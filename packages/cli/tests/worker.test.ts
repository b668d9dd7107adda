import { existsSync, renameSync, rmSync } from "node:fs";
import { defineJob, FakeClock } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { failure, project } from "./project.ts";

const IMPORTS = 'import { defineJob, JobRegistry, skip } from "@belfry/job-scheduler";\n';
const work = defineJob({ name: "work", retry: { maxAttempts: 2, delaysMs: [0] } });

/** Its job does as its payload says. One that waits does so until a file called "go" exists. */
const MODULE = `${IMPORTS}
  import { existsSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  enum Order { Fail = "fail", Skip = "skip", Wait = "wait" }
  export const jobs = [defineJob({
    name: "work",
    async handler({ payload, progress, signal, scheduler }) {
      if (payload === Order.Fail) throw "two\\nlines";
      if (payload === "cause") throw new Error("fetch failed", { cause: new Error("refused") });
      if (payload === Order.Skip) return skip("no news");
      if (payload === "progress") await Promise.all([progress({ rows: 5 }), scheduler.cancel("spare")]);
      while (payload === Order.Wait && !existsSync(new URL("go", import.meta.url))) await sleep(10, null, { signal });
    },
  })];`;

async function application(module = MODULE) {
  const here = project();
  here.write("jobs.mts", module);
  return { ...here, app: await here.scheduler({ pollMs: 20 }) };
}

describe("belfry run", () => {
  it("prints why a job runs again: its error's causes, or that its process died", async () => {
    const { app, scheduler, worker } = await application();
    const frozen = await scheduler({ clock: new FakeClock(), jobs: [work.handle(() => new Promise(() => {}))] });
    await frozen.queue(work);
    await new Promise((resolve) => void (frozen.on("job:start", resolve), frozen.start()));
    await app.queue(work, { payload: "cause" });
    const running = await worker(["jobs.mts"]);
    await running.prints(/ retry .*: fetch failed \(caused by: refused\)$/m);
    await running.prints(/ failed .* fetch failed \(caused by: refused\)$/m);
    await running.prints(/ retry .*LEASE_LOST/m);
  });

  it("prints one line for each event", async () => {
    const { app, worker } = await application();
    await app.schedule("@yearly", work, { id: "spare" });
    await app.queueMany(work, [{ payload: "fail" }, { payload: "skip" }, { payload: "progress" }]);
    const running = await worker(["jobs.mts"]);
    for (const line of [
      /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d ready {4}handling work on belfry.db$/m,
      / retry {4}work {2}job_\w+ {2}in \dms: two\\nlines$/m,
      / start {4}work {2}job_\w+ {2}attempt 2\/2$/m,
      / failed {3}work {2}job_\w+ {2}two\\nlines$/m,
      / skipped {2}work {2}job_\w+ {2}no news$/m,
      / progress work {2}job_\w+ {2}{"rows":5}$/m,
      / cancel {3}work {2}spare$/m,
      / done {5}work {2}job_\w+ {2}\d+m?s/m,
    ]) {
      await running.prints(line);
    }
    expect(await running.stop()).toBe(0);
    expect(running.out.match(/lines/g)).toHaveLength(2);
    await expect.poll(() => running.io.eventNames()).toEqual([]);
  });

  it("prints JSON lines, and tells of a cron that runs out", async () => {
    const { app, worker } = await application();
    const second = new Date(Date.now() + 2000).toISOString().split(/\D/).slice(0, 6).reverse();
    await app.schedule(second.toSpliced(5, 0, "*").join(" "), work, { id: "last", payload: "fail" });
    const running = await worker(["jobs.mts", "--json"]);
    await running.prints(/job:fail/);
    expect(
      running.out
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ event: "job:scheduling_exhausted", id: "last", at: expect.any(Number) }),
        expect.objectContaining({
          event: "job:fail",
          error: "two\nlines",
          job: expect.objectContaining({ attempt: 2 }),
        }),
      ]),
    );
  });

  it("lets a running job finish after one signal", async () => {
    const { app, worker, write } = await application();
    const { id } = await app.queue(work, { payload: "wait" });
    const running = await worker(["jobs.mts"], { tty: true });
    await running.prints(/^\d\d:\d\d:\d\d start/m);
    running.io.emit("SIGINT");
    await running.prints(/waiting up to 25s for 1 running job; signal again to abort/);
    write("go", "");
    expect([await running.exited, (await app.job(id))!.state]).toEqual([0, "completed"]);
  });

  it("gives a running job back, uncharged, after a second signal", async () => {
    const { app, worker } = await application();
    const { id } = await app.queue(work, { payload: "wait" });
    const running = await worker(["jobs.mts", "--grace-ms", "600000"]);
    await running.prints(/ start /);
    running.io.emit("SIGINT");
    await running.stop();
    expect(await app.job(id)).toMatchObject({ state: "pending", attempt: 0 });
  });

  it.each([{}, { npm_execpath: "npm" }])("takes a signal that comes twice at once for one (%j)", async (env) => {
    const { app, worker, write } = await application();
    const { id } = await app.queue(work, { payload: "wait" });
    const running = await worker(["jobs.mts"], { env: env as Record<string, string> });
    await running.prints(/ start /);
    running.io.emit("SIGINT");
    running.io.emit("SIGINT");
    await running.prints(/ stopping /);
    write("go", "");
    expect([await running.exited, (await app.job(id))!.state]).toEqual([0, "completed"]);
  });

  it("stops when its reader goes away", async () => {
    const running = await (await application()).worker(["jobs.mts"]);
    running.io.stdout.destroy(Object.assign(new Error("write EPIPE"), { code: "EPIPE" }));
    expect(await running.exited).toBe(0);
  });

  it("syncs schedules under the module's name, on belfry.db, and not over a newer deploy", async () => {
    const declaring = (id: string) =>
      `${MODULE} export const schedules = [{ id: "${id}", when: "@yearly", job: "work" }];`;
    const { app, worker, write } = await application(declaring("new"));
    await (await worker(["jobs.mts", "--deploy", "2", "--tz", "Asia/Tokyo"], { env: { BELFRY_STORE: "" } })).stop();
    write("jobs.mts", declaring("old"));
    expect((await worker(["jobs.mts", "--deploy", "1"])).out).toContain(" warning ");
    expect((await worker(["jobs.mts", "--owner", "ops"])).out).toContain("synced   created old");
    // The list is in order of the next run, and which zone's New Year comes next depends on the date.
    expect((await app.schedules()).items.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
      { id: "new", owner: "jobs", when: { tz: "Asia/Tokyo" } },
      { id: "old", owner: "ops" },
    ]);
  });

  it("takes a registry, warns if nothing has a handler, and leaves schedules alone if it exports none", async () => {
    const { app, worker } = await application(
      `${IMPORTS} export default { jobs: new JobRegistry([defineJob({ name: "work" })]) };`,
    );
    await app.syncSchedules([{ id: "theirs", when: "@yearly", job: work }], { owner: "jobs" });
    expect((await worker(["jobs.mts"])).out).toContain("no job has a handler");
    expect(await app.getSchedule("theirs")).toBeDefined();
  });

  it("reports trouble with its store once, and carries on", async () => {
    const { worker, write } = await application();
    const running = await worker(["jobs.mts", "--store", "jobs.json"]);
    write("jobs.json", "{ not json");
    await running.prints(/ error {4}STORE.CORRUPT/);
    expect(await running.stop()).toBe(0);
  });

  it.each([
    [undefined, "there is no such file"],
    ["export const jobs = [", "Unexpected end of file"],
    ["throw new Error('no API key')", "no API key"],
    ["export const job = [];", 'it must export "jobs"'],
    ["export const jobs = [{ name: 'work' }];", "only what defineJob returns"],
    ["export const jobs = [1], schedules = {};", '"schedules" must be a list'],
  ])("makes no store for the module %j", async (text, message) => {
    const { run, write, path } = project();
    if (text) write("jobs.mts", text);
    expect(await run(["run", "jobs.mts"])).toEqual(failure(1, message));
    expect(existsSync(path("belfry.db"))).toBe(false);
  });
});

describe("belfry run --watch", () => {
  const esm = (file: string) =>
    `${IMPORTS} import { word } from "./${file}"; export const jobs = [defineJob({ name: "work", handler: () => word })];`;
  const cjs = `const { defineJob } = require("@belfry/job-scheduler"), { word } = require("./word.cjs");
    exports.jobs = [defineJob({ name: "work", handler: () => word })];`;

  it.each([
    ["mjs", esm("word.mjs"), "export const word ="],
    ["ts", esm("word"), "export const word: string ="],
    ["cjs", cjs, "exports.word ="],
  ])("reloads when an editor replaces a file that a .%s module imports", async (extension, module, declaration) => {
    const { app, worker, write, path } = await application();
    write(`jobs.${extension}`, module);
    write(`word.${extension}`, `${declaration} "old";`);
    const running = await worker([`jobs.${extension}`, "--watch"]);
    write("saving", `${declaration} "new";`);
    renameSync(path("saving"), path(`word.${extension}`));
    await running.prints(/reloaded/);
    expect(await app.result((await app.queue(work)).id)).toBe("new");
  });

  it("reloads a module in which a group's numbers have changed", async () => {
    const sharing = (limit: number) => `${IMPORTS}
      const rateLimit = { group: "crm", limit: ${limit}, perMs: 3_600_000 };
      export const jobs = ["work", "other"].map((name) => defineJob({ name, rateLimit, handler: () => ${limit} }));`;
    const { app, worker, write } = await application(sharing(1));
    const [first, second] = await app.queueMany(work, [{}, {}]);
    const running = await worker(["jobs.mts", "--watch"]);
    expect(await app.result(first!.id)).toBe(1);
    write("jobs.mts", sharing(2));
    await running.prints(/reloaded handling work, other/);
    expect(await app.result(second!.id)).toBe(2);
  });

  it("keeps the old handlers and schedules while the file is broken, and loses no running job", async () => {
    const { app, worker, write, path } = await application(
      `${MODULE} export const schedules = [{ id: "a", when: "@yearly", job: "work" }];`,
    );
    const { id } = await app.queue(work, { payload: "wait" });
    const running = await worker(["jobs.mts", "--watch"]);
    const renamed = `${IMPORTS} export const jobs = [defineJob({ name: "next", handler() {} })];`;

    rmSync(path("jobs.mts"));
    await running.prints(/kept the old handlers and schedules: .*no such file/);
    write("jobs.mts", `${renamed} export const schedules = [{ id: "b", when: "@yearly", job: "work" }];`);
    await running.prints(/kept the old handlers and schedules: .*JOB_NOT_FOUND/);
    await app.result((await app.queue(work)).id);
    expect((await app.schedules()).items).toMatchObject([{ id: "a" }]);

    write("jobs.mts", renamed);
    await running.prints(/synced {3}removed a\n.*reloaded handling next\n/);
    write("go", "");
    await app.result(id);
    expect(await app.job(id)).toMatchObject({ attempt: 1, errors: [] });
  });
});
