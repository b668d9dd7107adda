import { expect, it } from "vitest";
import { simulate } from "../src/simulation.ts";
import { World } from "../src/world/world.ts";
import { PLANTED_BUGS } from "./planted-bugs.ts";

/** The rarest bugs show in about one of 100 tries, and a change to the engine changes which seeds those are. */
const MOST_TRIES = 1000;

it.each(Object.entries(PLANTED_BUGS))("catches %s", async (_name, bug) => {
  let seed = bug.firstSeed ?? 1;
  for (let tries = 0; ; seed++) {
    const { lasting, traffic } = new World(seed).scenario;
    if (bug.needs && !(bug.needs === "traffic" ? traffic : lasting.includes(bug.needs))) continue;
    if ((await simulate(seed, { bug })).violation?.check === bug.check) break;
    expect(++tries).toBeLessThan(MOST_TRIES);
  }
  expect((await simulate(seed)).violation).toBeUndefined();
});
