import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { root, TSC } from "../../config/workspace.ts";
import { output } from "../../release/command.ts";

const SOURCE = `
import { createJobScheduler, defineJob, defineWorkflow, skip } from "@belfry/job-scheduler";
import { testContext, testStore } from "@belfry/job-scheduler/testing";

export const job = defineJob({ name: "job", handler: () => skip() });
export const contract = defineJob<{ n: number }>({ name: "contract" }).returns<number>();
export const handled = contract.handle(({ payload }) => payload.n);
export const workflow = defineWorkflow({ name: "workflow" }).returns<number>();
export const scheduler = createJobScheduler({ store: testStore(), jobs: [job, handled, workflow] });
export const context = testContext({ payload: { n: 1 } });
export const queued = scheduler.queue(job);
// @ts-expect-error -- the payload is checked without strict too
scheduler.syncSchedules([{ id: "a", when: "@daily", job: contract, payload: { n: "1" } }], { owner: "app" });
`;

it("lets a project export its jobs with the compiler options of NestJS, where only its own dependencies are in reach", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "belfry-declarations-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules/@belfry"), { recursive: true });
  symlinkSync(join(root, "packages/job-scheduler"), join(cwd, "node_modules/@belfry/job-scheduler"));
  const resolution = { module: "commonjs", moduleResolution: "node10", ignoreDeprecations: "6.0" };
  const compilerOptions = { ...resolution, declaration: true, strict: false, skipLibCheck: true, types: [] };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(join(cwd, "jobs.ts"), SOURCE);

  expect(await output(process.execPath, [TSC], { cwd })).toBe("");
}, 60_000);
