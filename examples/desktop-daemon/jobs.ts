import { existsSync } from "node:fs";
import { mkdir, readdir, rename, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { defineJob, skip, snooze } from "@belfry/job-scheduler";
import { z } from "zod";

const STILL_DOWNLOADING = /\.(part|crdownload|download)$/;

/** A name in `folder` that no file has yet: "report.pdf", then "report (2).pdf". */
function freePath(folder: string, fileName: string): string {
  const { name, ext } = parse(fileName);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? fileName : `${name} (${copy})${ext}`);
    if (!existsSync(path)) return path;
  }
}

/** Moves one file into the subfolder for the month of its last change, once it has been left alone for `restMs`. */
export const fileAway = defineJob({
  name: "file-away",
  payload: z.object({ folder: z.string(), fileName: z.string(), restMs: z.number() }),
  // Two jobs must not pick the same free name.
  concurrency: { limit: 1 },
  async handler({ payload: { folder, fileName, restMs }, clock }) {
    const source = join(folder, fileName);
    // This also makes the job safe to repeat after a crash.
    if (!existsSync(source)) return skip("the file is gone");
    const { mtime } = await stat(source);
    const waitMs = mtime.getTime() + restMs - clock.now();
    if (waitMs > 0) return snooze(waitMs);

    const month = join(folder, mtime.toISOString().slice(0, "yyyy-mm".length));
    await mkdir(month, { recursive: true });
    const target = freePath(month, fileName);
    await rename(source, target);
    return target;
  },
});

/** Queues a job for each loose file that does not have one yet. */
export const scan = defineJob({
  name: "scan",
  payload: z.object({ folder: z.string(), restMs: z.number() }),
  async handler({ payload, scheduler }) {
    const entries = await readdir(payload.folder, { withFileTypes: true });
    const loose = entries.filter(
      (entry) => entry.isFile() && entry.name[0] !== "." && !STILL_DOWNLOADING.test(entry.name),
    );
    const jobs = loose.map(({ name }) => ({ payload: { ...payload, fileName: name }, uniqueKey: name }));
    await scheduler.queueMany(fileAway, jobs);
    return jobs.length;
  },
});
