import { expect } from "vitest";
import { probe } from "../world/probes.ts";
import { itInMemory } from "../world/world.ts";

itInMemory("requeue and requeueMany may be given to map, which adds an index", async (world) => {
  const { job, jobs, payloads } = probe();
  const scheduler = await world.start({ jobs });
  const { id } = await scheduler.queue(job, { payload: "a" });
  await world.advance();
  await Promise.all([id].map(scheduler.requeue.bind(scheduler)));
  await world.advance();
  const filters = [{ name: job.name, state: "completed" as const }];
  expect(await Promise.all(filters.map(scheduler.requeueMany.bind(scheduler)))).toEqual([1]);
  await world.advance();
  expect(payloads()).toEqual(["a", "a", "a"]);
});

itInMemory("stats may be a callback, and still checks a filter", async (world) => {
  const { job, jobs } = probe();
  const scheduler = await world.start({ jobs });
  await scheduler.queue(job, { payload: "a" });
  await world.advance();
  for (const value of ["text", 1, true, null, [1], new Date(0)]) {
    const counts = await Promise.resolve(value).then(scheduler.stats.bind(scheduler));
    expect(counts).toMatchObject({ [job.name]: { completed: 1 } });
  }
  await expect(scheduler.stats({ nam: "a" } as never)).rejects.toThrow('unknown option "nam"');
});
