import { spawnScript } from "@belfry/testing/processes";
import { expect, it, onTestFinished } from "vitest";
import { freshPath, opened } from "./files.ts";

it("lets ESM and CommonJS processes race to create a store, and gives each job to one of them", async () => {
  const scripts = ["esm", "cjs", "esm", "cjs"].map((format, serial) =>
    spawnScript<any>(new URL("claimer.ts", import.meta.url), { args: [`${serial}`, format] }),
  );
  onTestFinished(async () => void (await Promise.all(scripts.map((script) => script.kill()))));
  await Promise.all(scripts.map((script) => script.message()));
  for (let round = 0; round < 8; round++) {
    const path = freshPath();
    for (const script of scripts) script.send(path);
    const reports = await Promise.all(scripts.map((script) => script.message((message) => message.path === path)));
    const ids = reports.flatMap((report) => report.ids);
    expect([ids.length, new Set(ids).size]).toEqual([120, 120]);
    expect(await opened({ path }).countJobs()).toMatchObject([{ state: "completed", count: 120 }]);
  }
});
