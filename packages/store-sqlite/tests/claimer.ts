// Opens a store on a signal, queues jobs and drains whatever is there, as one of several processes.
import { once } from "node:events";
import { createRequire } from "node:module";
import { backendOf } from "@belfry/store/internal";
import { ended, jobRow, handledNamesOf, T } from "../../store/tests/conformance/rows.ts";

const [serial, format] = [Number(process.argv[2]), process.argv[3]];
const entry = "@belfry/store-sqlite";
const { sqliteStore } = format === "cjs" ? createRequire(import.meta.url)(entry) : await import(entry);

process.send!("ready");
for (;;) {
  const [path] = await once(process, "message");
  const backend = backendOf(sqliteStore({ path, synchronous: "off" }));
  const request = {
    now: T,
    storeClock: false,
    handledNames: handledNamesOf(["a"]),
    count: 3,
    limitedCount: 0,
    leaseMs: 9,
  };
  const ids: string[] = [];
  for (let n = 0; n < 30; n++) await backend.commit({ insert: [jobRow(serial * 100 + n)] });
  for (let jobs; (jobs = (await backend.claim(request)).jobs).length > 0;) {
    await backend.settle(jobs.map((job) => ended(job)));
    ids.push(...jobs.map(({ id }) => id));
  }
  await backend.close();
  process.send!({ path, ids });
}
