import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { defineJob } from "@belfry/job-scheduler";
import { waitFor } from "@belfry/testing/processes";
import { describe, expect, it, onTestFinished } from "vitest";
import { project } from "./project.ts";

const BIN = join(import.meta.dirname, "../dist/bin.js");

/** Its job ends when a file called "go" exists. It says when a second has passed since the first SIGINT. */
const MODULE = `
  import { existsSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  import { defineJob } from "@belfry/job-scheduler";
  export const jobs = [defineJob({
    name: "work",
    async handler({ signal }) {
      process.once("SIGINT", () => setTimeout(() => console.log("a second later"), 1000));
      console.log("working");
      while (!existsSync(new URL("go", import.meta.url))) await sleep(10, null, { signal });
    },
  })];`;

/** A worker with a running job under `npm run`, in a process group of its own, as a shell starts it. */
async function underNpm() {
  const { folder, write, scheduler } = project();
  write("jobs.mjs", MODULE);
  // Some shells stay between npm and the command, and some do not. With "exec", npm's own signal always arrives.
  write("package.json", JSON.stringify({ scripts: { worker: `exec node ${JSON.stringify(BIN)} run jobs.mjs` } }));
  const app = await scheduler();
  const { id } = await app.queue(defineJob({ name: "work" }));
  const npm = spawn("npm", ["run", "--no-update-notifier", "worker"], { cwd: folder, detached: true });
  let output = "";
  npm.stdout.on("data", (chunk) => (output += String(chunk)));
  const closed = once(npm, "close");
  onTestFinished(() => void (npm.stdout.closed || process.kill(-npm.pid!, "SIGKILL")));
  await waitFor(() => output.includes("working"));
  const pressCtrlC = () => process.kill(-npm.pid!, "SIGINT");
  pressCtrlC();
  await waitFor(() => /a second later|aborting/.test(output));
  expect(output).not.toContain("aborting");
  return { write, pressCtrlC, end: () => closed.then(async () => ({ output, job: await app.job(id) })) };
}

describe.skipIf(process.platform === "win32")("Ctrl-C under npm, which reaches the worker twice", () => {
  it("lets a running job finish", async () => {
    const { write, end } = await underNpm();
    write("go", "");
    expect(await end()).toMatchObject({ output: expect.stringContaining("stopped"), job: { state: "completed" } });
  });

  it("aborts it when it is pressed again, and still gives the job back", async () => {
    const { pressCtrlC, end } = await underNpm();
    pressCtrlC();
    const output = expect.stringMatching(/aborting[^]*stopped/);
    expect(await end()).toMatchObject({ output, job: { state: "pending", attempt: 0 } });
  });
});
