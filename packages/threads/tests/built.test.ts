import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { waitFor } from "@belfry/testing/processes";
import { build } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { HOST_NODE, project } from "./project.ts";

const BIN = join(import.meta.dirname, "../../cli/dist/bin.js");
const IMPORTS = `import { createJobScheduler, defineJob } from "@belfry/job-scheduler";
  import { inThread } from "@belfry/threads";`;
const REQUIRES = `const { createJobScheduler, defineJob } = require("@belfry/job-scheduler");
  const { inThread } = require("@belfry/threads");`;

/** Runs jobs one by one, and prints each result or error. */
const program = (head: string, module: string, payloads = [21]) => `${head}
  const job = defineJob({ name: "work", retry: { maxAttempts: 1 }, handler: inThread(${module}, { threads: 1 }) });
  const scheduler = createJobScheduler({ jobs: [job], logger: { warn() {}, error() {} } });
  scheduler.start().then(async () => {
    for (const payload of ${JSON.stringify(payloads)}) {
      const { id } = await scheduler.queue(job, { payload });
      console.log(await scheduler.result(id).then(String, (error) => error.message));
    }
    await scheduler.stop();
  });`;
const beside = (name: string) => `new URL("./${name}", import.meta.url)`;
const printed = (out: unknown) => ({ code: 0, out, err: "" });
const NOT_A_MODULE = /^\(node:\d+\) Warning: Failed to load the ES module: .*\n\(Use .*\n$/;
const NO_TYPE = /^\(node:\d+\) \[MODULE_TYPELESS_PACKAGE_JSON\] (.*\n){3}\(Use .*\n$/;

/** Node cannot run this by itself: it has an enum, and an import that names the compiled file. */
const TYPESCRIPT = {
  "factor.ts": "export enum Factor { Two = 2 }",
  "work.ts": `import { Factor } from "./factor.js"; export default ({ payload }: { payload: number }) => payload * Factor.Two;`,
};

describe("the built package", () => {
  it("runs as an ES module, prints all of a thread's output, and lets the process end", async () => {
    const { execute } = project({
      "main.mjs": program(IMPORTS, beside("work.mjs")),
      "work.mjs": `setInterval(() => {}, 1000);
        export default ({ payload }) => { for (let n = 0; n < 100; n++) console.log("line"); return payload * 2; };`,
    });
    expect(await execute(["main.mjs"])).toEqual(printed(`${"line\n".repeat(100)}42\n`));
  });

  it("runs as CommonJS", async () => {
    const { execute } = project({
      "main.cjs": program(REQUIRES, `require.resolve("./work.cjs")`),
      "work.cjs": "module.exports = ({ payload }) => payload * 2;",
    });
    expect(await execute(["main.cjs"])).toEqual(printed("42\n"));
  });

  it("warns of an error that one job left behind, and does not fail the next", async () => {
    const { execute } = project({
      "main.mjs": program(IMPORTS, beside("work.mjs"), [1, 2]),
      "work.mjs": `let go;
        export default async ({ payload }) => {
          if (payload === 1) new Promise((resolve) => (go = resolve)).then(() => { throw new Error("left behind"); });
          else await new Promise((resolve) => (go(), setTimeout(resolve, 20)));
          return payload;
        };`,
    });
    expect(await execute(["main.mjs"])).toEqual({
      code: 0,
      out: "1\n2\n",
      err: expect.stringContaining("left behind"),
    });
  });

  it("fails each attempt, and leaves none waiting, when no thread can start", async () => {
    const { execute } = project({
      "main.mjs": program(IMPORTS, beside("work.mjs"), [1, 2]),
      "preload.cjs": `if (!require("node:worker_threads").isMainThread) throw new Error("not here");`,
    });
    const failure = expect.stringMatching(/^(.*CRASHED: the thread could not start: not here\n){2}$/);
    expect(await execute(["--require", "./preload.cjs", "main.mjs"])).toEqual(printed(failure));
  });

  it("runs from a program on the command line", async () => {
    const { execute } = project({ "work.mjs": "export default ({ payload }) => payload * 2;" });
    expect(await execute(["--input-type=module", "-e", program(IMPORTS, beside("work.mjs"))])).toEqual(printed("42\n"));
  });

  it("says so when it is bundled, and runs when it is external", async () => {
    const { execute, folder, path } = project({
      "main.mjs": program(IMPORTS, beside("work.mjs")),
      "work.mjs": "export default ({ payload }) => payload * 2;",
    });
    const bundled = async (external: string[]) => {
      const files = { absWorkingDir: folder, entryPoints: ["main.mjs"], outfile: path("bundle.mjs"), tsconfigRaw: {} };
      await build({ ...files, bundle: true, platform: "node", format: "esm", external });
      return execute(["bundle.mjs"]);
    };
    expect(await bundled([])).toEqual(printed(expect.stringContaining("cannot be bundled; mark it as external")));
    expect(await bundled(["@belfry/threads"])).toEqual(printed("42\n"));
  });
});

describe("a TypeScript module", () => {
  it("runs where Node strips types", async () => {
    const { execute } = project({
      "main.mts": program(IMPORTS, beside("work.mts")),
      "work.mts": "export default ({ payload }: { payload: number }): number => payload * 2;",
    });
    expect(await execute(["main.mts"], process.execPath)).toEqual(printed("42\n"));
  });

  it.each([
    ["--import tsx", HOST_NODE, "module", ["--import", "tsx"]],
    ["--import tsx, on the newest Node", process.execPath, "module", ["--import=tsx"]],
    ["the tsx command, as CommonJS", HOST_NODE, "commonjs", ["node_modules/tsx/dist/cli.mjs"]],
  ])("runs under %s", async (_, node, type, flags) => {
    const { execute, install } = project({
      ...TYPESCRIPT,
      "package.json": JSON.stringify({ type }),
      "main.ts": program(IMPORTS, type === "module" ? beside("work.js") : `__dirname + "/work.ts"`),
    });
    install("tsx");
    expect(await execute([...flags, "main.ts"], node)).toEqual(printed("42\n"));
  });

  it.each([
    ["work.ts", "commonjs", HOST_NODE, NOT_A_MODULE],
    ["work.ts", "commonjs", process.execPath, NOT_A_MODULE],
    ["work.ts", undefined, process.execPath, NO_TYPE],
    ["exports.ts", "commonjs", process.execPath, NOT_A_MODULE],
  ])("runs %s under a hook of require alone, where the type is %s: %#", async (file, type, node, warning) => {
    const { execute, install } = project({
      ...TYPESCRIPT,
      "exports.ts": "export default ({ payload }: { payload: number }) => payload * 2;",
      "package.json": JSON.stringify({ type }),
      "main.ts": program(IMPORTS, `__dirname + "/${file}"`),
    });
    install("tsx");
    const { out: strips } = (await execute(["-p", "process.features.typescript"], node)) as { out: string };
    // Node that strips types warns of the first try, with `import`.
    const err = strips === "strip\n" ? expect.stringMatching(warning) : "";
    expect(await execute(["--require", "tsx/cjs", "main.ts"], node)).toEqual({ code: 0, out: "42\n", err });
  });

  it.each([
    ["module", HOST_NODE],
    ["commonjs", HOST_NODE],
    ["module", process.execPath],
  ])("runs under belfry run, which takes up edits with --watch: %s, %#", async (type, node) => {
    const { folder, write } = project({
      ...TYPESCRIPT,
      "package.json": JSON.stringify({ type }),
      "jobs.ts": `${IMPORTS}
        const double = inThread(${beside("work.ts")});
        const work = defineJob({ name: "work", handler: async (job) => console.log("got", await double(job)) });
        export const jobs = [work];
        export const schedules = [{ id: "often", when: { everyMs: 300 }, job: work, payload: 21 }];`,
    });
    const worker = spawn(node, [BIN, "run", "jobs.ts", "--store", "jobs.json", "--watch"], { cwd: folder });
    onTestFinished(() => void worker.kill("SIGKILL"));
    let output = "";
    for (const stream of [worker.stdout, worker.stderr]) stream.on("data", (text) => (output += text));
    const prints = async (text: string) => {
      await waitFor(() => output.includes(text) || /error|fail|retry/i.test(output));
      expect(output).toContain(text);
    };
    await prints("got 42");
    write("factor.ts", "export enum Factor { Two = 3 }");
    await prints("got 63");
    worker.kill("SIGTERM");
    expect(await once(worker, "exit")).toEqual([0, null]);
  });
});
