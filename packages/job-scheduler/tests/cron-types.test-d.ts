import type { CronExpression } from "@belfry/cron";
import { expectTypeOf, it } from "vitest";

declare const cron: CronExpression;

it("keeps the parameters that a cron expression's methods have in 0.1.0", () => {
  type Released = [time: number | Date, tz?: string];
  expectTypeOf<Parameters<CronExpression["nextRun"]>>().toEqualTypeOf<Released>();
  expectTypeOf<Parameters<CronExpression["previousRun"]>>().toEqualTypeOf<Released>();
  expectTypeOf<Parameters<CronExpression["runs"]>>().toEqualTypeOf<Released>();
});

it("lets the time be left out", () => {
  expectTypeOf(cron.nextRun()).toBeNumber();
  expectTypeOf(cron.previousRun(undefined, "UTC")).toBeNumber();
  expectTypeOf(cron.runs()).toEqualTypeOf<IterableIterator<number>>();
});
