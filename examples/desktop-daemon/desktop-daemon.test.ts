import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnScript, waitFor } from "@belfry/testing/processes";
import { expect, it, onTestFinished } from "vitest";

function startDaemon(...args: string[]) {
  const daemon = spawnScript(join(import.meta.dirname, "main.ts"), { args });
  onTestFinished(() => daemon.kill().then(() => {}));
  return daemon;
}

it("files old downloads away, and follows an edit of its file after a restart", async () => {
  const folder = mkdtempSync(join(tmpdir(), "belfry-tidy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const march = new Date("2020-03-15");
  mkdirSync(join(folder, "2020-03"));
  for (const name of ["report.pdf", "2020-03/report.pdf", "film.mkv.part", ".hidden", "fresh.txt"]) {
    writeFileSync(join(folder, name), name);
    if (name !== "fresh.txt") utimesSync(join(folder, name), march, march);
  }
  const path = join(folder, ".tidy/jobs.json");
  const read = () => JSON.parse(readFileSync(path, "utf8"));
  const freshJob = (root) => root.jobs.find((job) => job.uniqueKey === "fresh.txt");

  const first = startDaemon(folder);
  await waitFor(() => first.output.includes("report (2).pdf") && Date.parse(freshJob(read()).runAt) > Date.now());
  first.signal("SIGTERM");
  expect(await first.exited).toEqual({ code: 0, signal: null });
  expect(readdirSync(folder)).toEqual([".hidden", ".tidy", "2020-03", "film.mkv.part", "fresh.txt"]);
  expect(readFileSync(join(folder, "2020-03/report.pdf"), "utf8")).toBe("2020-03/report.pdf");

  const second = startDaemon(folder);
  await waitFor(() => second.output.includes("Tidying"));
  const root = read();
  freshJob(root).payload.restMs = 0;
  freshJob(root).runAt = "2020-01-01T00:00Z";
  writeFileSync(path, JSON.stringify(root));
  await waitFor(() => /Filed .*fresh\.txt/.test(second.output));
  expect(existsSync(join(folder, "fresh.txt"))).toBe(false);
});

it("asks for a folder", async () => {
  const daemon = startDaemon();
  expect(await daemon.exited).toMatchObject({ code: 2 });
  expect(daemon.output).toContain("Give the folder");
});
