import { show } from "@belfry/errors/internal";
import type { JobRegistry } from "@belfry/registry";
import { nearest } from "@belfry/registry/internal";
import { KINDS, type RecordId, type RecordRow, type RecordWrite, type StoreBackend } from "@belfry/store/internal";
import type { Page, PageOptions } from "../base/call-types.ts";
import { schedulerError } from "../base/error-codes.ts";
import type { HandlerContext } from "../base/handler-context.ts";
import type { Time } from "../base/time.ts";
import type { ControlStatus, HoldOptions, LimitSetting, Scope } from "../base/traffic-types.ts";
import { CONTROL_LIST, HOLD, LIMIT_SETTING, SCOPE } from "../options/calls.ts";
import { checkOptions, epochMs } from "../options/check.ts";
import { controlStatus, isInForce, placed, removal, storedScope, withSetting } from "../policy/holds.ts";
import type { LocalHolds } from "../worker/local-holds.ts";
import type { Announcer } from "../writes/announcer.ts";
import type { Writer } from "../writes/writer.ts";
import { CONFLICT, untilStored } from "./contention.ts";
import { checkIsKnown } from "./known-scopes.ts";
import { DEFAULT_LIMIT, pageOf } from "./queries.ts";

export interface TrafficParts {
  readonly backend: StoreBackend;
  readonly writer: Writer;
  readonly registry: JobRegistry<HandlerContext>;
  readonly holds: Pick<LocalHolds, "whileStoring">;
  readonly announcer: Announcer;
  readonly time: Time;
}

/** In the order in which they are listed. */
const CONTROLS = [KINDS.failure, KINDS.hold, KINDS.setting];

function checkScope(scope: Scope): void {
  checkOptions("a scope", scope, SCOPE);
  if ((scope.name === undefined) !== (scope.group === undefined)) return;
  throw schedulerError(
    "INVALID_OPTIONS",
    `a scope has either a name or a group, and may have a key; got ${show(scope)}`,
  );
}

const cursorOf = ({ kind, scope, key }: RecordId): string => `${kind}:${scope.length}:${scope}${key}`;

function positionOf(cursor: string): RecordId {
  const [kind, length] = cursor.split(":", 2) as [string, string];
  const rest = cursor.slice(`${kind}:${length}:`.length);
  return { kind, scope: rest.slice(0, Number(length)), key: rest.slice(Number(length)) };
}

/** Holds and limit settings. Each verb resolves to whether anything changed. */
export class Traffic {
  readonly #parts: TrafficParts;

  constructor(parts: TrafficParts) {
    this.#parts = parts;
  }

  async hold(scope: Scope, options: HoldOptions = {}): Promise<boolean> {
    checkScope(scope);
    checkOptions("the options of hold", options, HOLD);
    const id = { ...storedScope(scope), kind: KINDS.hold };
    const hold = { until: epochMs(options.until), reason: options.reason };
    return this.#parts.holds.whileStoring(id, async () => {
      await checkIsKnown(this.#parts, scope, {});
      this.#warnOfTypo(scope);
      return this.#change([id], ([stored], now) => [placed(stored, id, hold, now) ?? []].flat());
    });
  }

  async release(scope: Scope): Promise<boolean> {
    checkScope(scope);
    const ids = [KINDS.hold, KINDS.failure].map((kind) => ({ ...storedScope(scope), kind }));
    return this.#change(ids, (stored, now) => stored.filter((record) => isInForce(record, now)).map(removal));
  }

  async setLimit(scope: Scope, setting: LimitSetting | null): Promise<boolean> {
    checkScope(scope);
    const id = { ...storedScope(scope), kind: KINDS.setting };
    if (setting === null) return this.#change([id], (stored) => stored.map(removal));
    checkOptions("the numbers of setLimit", setting, LIMIT_SETTING);
    const given = { ...setting };
    if ((given.concurrency ?? given.rate) === undefined) {
      throw schedulerError("INVALID_OPTIONS", "setLimit needs concurrency or rate; null removes the setting");
    }
    await checkIsKnown(this.#parts, scope, given);
    return this.#change([id], ([stored]) => [withSetting(stored, id, given) ?? []].flat());
  }

  async controls(options: PageOptions = {}): Promise<Page<ControlStatus>> {
    checkOptions("the options of controls", options, CONTROL_LIST);
    const { backend, time } = this.#parts;
    const { cursor, limit = DEFAULT_LIMIT } = options;
    const from = cursor ? positionOf(cursor) : undefined;
    await time.refresh();
    const found: RecordRow[] = [];
    for (const kind of CONTROLS.filter((some) => some >= (from?.kind ?? ""))) {
      // Holds that have ended stay until retention comes by, so a page of records may be short of a page of controls.
      for (let after = from?.kind === kind ? from : undefined; found.length <= limit;) {
        const records = await backend.listRecords({ kind, after, limit: limit + 1 });
        for (const record of records) if (isInForce(record, time.now())) found.push(record);
        if (records.length <= limit) break;
        after = records.at(-1);
      }
    }
    const { items, nextCursor } = pageOf(found, limit, cursorOf);
    return { items: items.map(controlStatus), nextCursor };
  }

  async #change(
    ids: readonly RecordId[],
    decide: (stored: RecordRow[], now: number) => RecordWrite[],
  ): Promise<boolean> {
    const { backend, writer, time } = this.#parts;
    await writer.prepare();
    return untilStored(async () => {
      const records = decide(await backend.getRecords(ids), time.now());
      return records.length > 0 && ((await writer.commit({ records })) || CONFLICT);
    });
  }

  /** Any name may be held, since its jobs may be yet to come. */
  #warnOfTypo({ name }: Scope): void {
    const { registry, announcer } = this.#parts;
    if (name === undefined || registry.resolve(name)) return;
    const names = registry.list().map((definition) => definition.name);
    const meant = nearest(name, names);
    if (meant)
      announcer.warnOnce("hold", name, `${show(name)} is held, but not registered; did you mean ${show(meant)}?`);
  }
}
