import { expect, it } from "vitest";
import { simulate } from "../src/simulation.ts";
import { PLANTED_BUGS } from "./planted-bugs.ts";

it.each(Object.entries(PLANTED_BUGS))("catches %s", async (_name, bug) => {
  let seed = 1;
  while (seed < 300 && (await simulate(seed, { bug })).violation?.check !== bug.check) seed++;
  expect(seed).toBeLessThan(300);
  expect((await simulate(seed)).violation).toBeUndefined();
});
