import type { ControlStatus, LimitSetting } from "@belfry/job-scheduler";
import { isSamePlace, type Place, placeOf } from "../world/scopes.ts";
import type { World } from "../world/world.ts";
import { type Control, findControl } from "./controls.ts";

/** What the store held at each moment of one call. */
type Seen = readonly (readonly Control[])[];

/** No clock has shown a later time. */
function latest({ clock, jumpedFrom }: World): number {
  return Math.max(clock.now(), jumpedFrom);
}

function expectOnce(world: World, call: string, { of, key }: Place, wasSo: boolean): void {
  if (!wasSo)
    world.fail("acknowledged", `${call} of "${of} ${key}" resolved, but the store never held what it asked for`);
}

export function checkHeld(world: World, seen: Seen, place: Place, until: number): void {
  const wasSo = seen.some((controls) => findControl(controls, "hold", place)?.until === until);
  expectOnce(world, "hold", place, wasSo || until <= latest(world));
}

export function checkReleased(world: World, seen: Seen, place: Place): void {
  for (const kind of ["hold", "failure"] as const) {
    const wasSo = seen.some((controls) => (findControl(controls, kind, place)?.until ?? 0) <= latest(world));
    expectOnce(world, "release", place, wasSo);
  }
}

export function checkSet(world: World, seen: Seen, place: Place, asked: LimitSetting | null): void {
  const isAsAsked = (stored: Control | undefined): boolean =>
    asked === null
      ? stored === undefined
      : (["concurrency", "rate"] as const).every((field) => {
          return asked[field] === undefined || stored?.[field] === Math.min(asked[field], Number.MAX_SAFE_INTEGER);
        });
  expectOnce(
    world,
    "setLimit",
    place,
    seen.some((controls) => isAsAsked(findControl(controls, "setting", place))),
  );
}

/** The list has each control that was in force throughout, and nothing that was never stored or had ended by `since`. */
export function checkControlList(world: World, seen: Seen, since: number, items: readonly ControlStatus[]): void {
  const isIt = (item: ControlStatus, control: Control): boolean =>
    isSamePlace(placeOf(item.scope), control) &&
    (item.type === "limit"
      ? control.kind === "setting"
      : control.kind !== "setting" && (item.until ?? Infinity) === control.until);
  const earliest = world.jumpedFrom > -Infinity ? -Infinity : since;
  const stray = items.find((item) => !seen.flat().some((control) => control.until > earliest && isIt(item, control)));
  if (stray) world.fail("acknowledged", `controls() listed ${JSON.stringify(stray)}, which was not in force`);
  for (const control of seen[0]!) {
    const wasInForce = control.until > latest(world) && seen.every((controls) => controls.includes(control));
    if (!wasInForce || items.some((item) => isIt(item, control))) continue;
    world.fail("acknowledged", `controls() left out the ${control.kind} on "${control.of} ${control.key}"`);
  }
}
