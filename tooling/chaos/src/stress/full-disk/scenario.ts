import { execFileSync } from "node:child_process";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import type { Script } from "@belfry/testing/processes";
import { locate } from "@belfry/testing/programs";
import { drained } from "../../drained.ts";
import { errorsAllowed } from "../../errors-allowed.ts";
import { type Findings, type Scenario, type Stage, unmet } from "../scenario.ts";
import type { Report } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);
const LEASE_MS = 1500;
const ROOM_BYTES = 3_000_000;

/** A worker that spins uses all the CPU that it can get. */
const MAX_CPU_SHARE = 0.25;

type Worker = Script<Report>;

/** Mounting a small disk takes root. A limit on the size of a process's files fails its writes in much the same way. */
async function setRoom({ pid }: Worker, bytes: number | "unlimited"): Promise<void> {
  const { file } = await locate({ name: "prlimit", debian: "util-linux" });
  execFileSync(file, [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

async function startWorker({ spawn }: Stage): Promise<Worker> {
  const worker = spawn<Report>(WORKER, { leaseMs: LEASE_MS });
  await worker.message();
  await setRoom(worker, ROOM_BYTES);
  worker.send("start");
  return worker;
}

/** Resolves once each worker has reported the fact from now on. */
async function hearAgain(workers: readonly Worker[], fact: Report["fact"]): Promise<void> {
  const hear = (worker: Worker): Promise<Report> => {
    const old = new Set(worker.messages);
    return worker.message((report) => report.fact === fact && !old.has(report), { what: `a report of "${fact}"` });
  };
  await Promise.all(workers.map(hear));
}

function idsOf(reports: readonly Report[], wanted: Report["fact"]): string[] {
  return reports.filter(({ fact }) => fact === wanted).map(({ id }) => id);
}

/** The most errors, and the largest share of a core, of any worker over a spell. */
async function watch(workers: readonly Worker[], seconds: number): Promise<{ errors: number; cpuShare: number }> {
  const began = Date.now();
  const marks = workers.map(({ messages }) => messages.length);
  await sleep(seconds * 1000);
  await hearAgain(workers, "refused");
  const spells = workers.map(({ messages }, at) => messages.slice(marks[at]));
  return {
    errors: Math.max(...spells.map((reports) => idsOf(reports, "error").length)),
    cpuShare: Math.max(...spells.map((reports) => reports.at(-1)!.cpuMs - reports[0]!.cpuMs)) / (Date.now() - began),
  };
}

function isIntact(path: string): boolean {
  const database = new DatabaseSync(path, { readOnly: true, timeout: 10_000 });
  const verdict = database.prepare("PRAGMA integrity_check").get()?.integrity_check;
  database.close();
  return verdict === "ok";
}

async function play(stage: Stage, seconds: number): Promise<Findings> {
  const { observer } = stage;
  const [victim, survivor] = await Promise.all([startWorker(stage), startWorker(stage)]);
  await hearAgain([victim, survivor], "refused");
  // One worker dies on the full disk, and its successor must start there.
  await victim.kill();
  const workers = [survivor, await startWorker(stage)];
  await hearAgain(workers, "refused");
  const fullAt = Date.now();
  const { errors, cpuShare } = await watch(workers, seconds);

  const roomAt = Date.now();
  for (const worker of workers) await setRoom(worker, "unlimited");
  await Promise.all([hearAgain(workers, "acknowledged"), hearAgain(workers, "stored")]);
  const resumeMs = Date.now() - roomAt;
  for (const worker of workers) worker.send("stop queueing");
  await hearAgain(workers, "quiet");
  await drained(observer, 60_000);

  const reports = [victim, ...workers].flatMap(({ messages }) => messages);
  const acknowledged = idsOf(reports, "acknowledged");
  const jobs = await Promise.all(acknowledged.map((id) => observer.job(id)));
  const lost = jobs.filter((job) => job?.state !== "completed" || job.result !== job.id.repeat(100)).length;
  const started = idsOf(reports, "started");
  return {
    measured: {
      acknowledged: acknowledged.length,
      refused: idsOf(reports, "refused").length,
      lost,
      repeated: started.length - new Set(started).size,
      "most errors of a worker while full": errors,
      "most CPU of a worker while full, % of a core": Math.round(cpuShare * 100),
      "ms until work resumed": resumeMs,
    },
    failures: unmet({
      "nothing acknowledged is lost": acknowledged.length > 0 && lost === 0,
      "failing calls back off": errors <= errorsAllowed(roomAt - fullAt),
      "the file is intact": isIntact(stage.address),
    }),
    tooSlow: unmet({ "nothing spins": cpuShare < MAX_CPU_SHARE }),
  };
}

export const fullDisk: Scenario = { stores: ["sqlite"], fullSize: 30, unit: "seconds with no room", play };
