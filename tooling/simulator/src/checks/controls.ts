import type { LimitSetting } from "@belfry/job-scheduler";
import type { RecordWrite } from "@belfry/store/internal";
import { isSamePlace, type Place } from "../world/scopes.ts";

const CONTROL_KINDS = ["hold", "failure", "setting"] as const;

export type ControlKind = (typeof CONTROL_KINDS)[number];

/** A stored hold, strict failure's hold, or setting. */
export interface Control extends Place, LimitSetting {
  readonly kind: ControlKind;
  readonly until: number;
  readonly jobId?: string;
}

/** A write of one. */
export interface ControlWrite extends Place {
  readonly kind: ControlKind;
  /** Undefined where it is removed. */
  readonly next: Control | undefined;
}

export function controlWrites(records: readonly RecordWrite[]): ControlWrite[] {
  return records.flatMap(({ scope: of, key, value, expiresAt: until = Infinity, ...record }) => {
    const kind = CONTROL_KINDS.find((some) => some === record.kind);
    if (!kind) return [];
    return {
      kind,
      of,
      key,
      next: value === null ? undefined : { ...(JSON.parse(value) as object), kind, of, key, until },
    };
  });
}

export function findControl(controls: readonly Control[], kind: ControlKind, place: Place): Control | undefined {
  return controls.find((control) => control.kind === kind && isSamePlace(control, place));
}

/** The controls that the store was seen to accept, now and at each earlier moment. */
export class Controls {
  readonly #history: (readonly Control[])[] = [[]];

  /** It includes the holds that have ended, until retention removes them. */
  get all(): readonly Control[] {
    return this.#history.at(-1)!;
  }

  find(kind: ControlKind, place: Place): Control | undefined {
    return findControl(this.all, kind, place);
  }

  /** When a hold ends, which may be past. */
  until(kind: ControlKind, place: Place): number {
    return this.find(kind, place)?.until ?? -Infinity;
  }

  apply(write: ControlWrite): void {
    const old = this.find(write.kind, write);
    this.#history.push(this.all.filter((control) => control !== old).concat(write.next ?? []));
  }

  /** A hold that retention has removed stays away, though the clock be set back into it. */
  prune(now: number): void {
    const kept = this.all.filter(({ until }) => until > now);
    if (kept.length < this.all.length) this.#history.push(kept);
  }

  /** The returned function lists what `all` has been from now until then. */
  watch(): () => (readonly Control[])[] {
    const from = this.#history.length - 1;
    return () => this.#history.slice(from);
  }
}
