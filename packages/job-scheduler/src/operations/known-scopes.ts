import { show } from "@belfry/errors/internal";
import type { JobRegistry } from "@belfry/registry";
import { nearest } from "@belfry/registry/internal";
import { fieldsOf, groupOf, groupScope, KINDS, type Limits, type StoreBackend } from "@belfry/store/internal";
import { LIMITS } from "../base/bounds.ts";
import { schedulerError } from "../base/error-codes.ts";
import type { HandlerContext } from "../base/handler-context.ts";
import type { LimitSetting, Scope } from "../base/traffic-types.ts";
import { limitsOf } from "../policy/handled-names.ts";

interface Sources {
  readonly backend: Pick<StoreBackend, "listRecords">;
  readonly registry: JobRegistry<HandlerContext>;
}

interface Known extends Partial<Limits> {
  readonly name: string;
}

const FIELDS = [
  { field: "concurrency", groupField: "concurrencyGroup", noKey: "concurrencyHasNoKey", option: "concurrency" },
  { field: "rate", groupField: "rateGroup", noKey: "rateHasNoKey", option: "rateLimit" },
] as const;

type Field = (typeof FIELDS)[number];

/** The limits of this process's definitions, and those that workers have published. */
async function knownLimits({ backend, registry }: Sources, onlyName: string | undefined): Promise<Known[]> {
  const published = await backend.listRecords({ kind: KINDS.limits, scope: onlyName, limit: LIMITS.page });
  return [
    ...registry.list().map((definition) => ({ ...limitsOf(definition), name: definition.name })),
    ...published.map((record) => ({ ...fieldsOf<Limits>(record), name: record.scope })),
  ];
}

function unknown(scope: Scope, known: readonly Known[]): Error {
  const groups = known.flatMap(({ concurrencyGroup, rateGroup }) => [concurrencyGroup ?? [], rateGroup ?? []].flat());
  const [sought, candidates, what] =
    scope.name === undefined
      ? [scope.group, groups.map(groupOf), "in group"]
      : [scope.name, known.map(({ name }) => name), "for"];
  const meant = nearest(sought, candidates);
  const advice = meant
    ? `did you mean ${show(meant)}?`
    : "check the spelling, give its definition such a limit, or start a worker that has it";
  return schedulerError(
    "JOB_NOT_FOUND",
    `no definition here and no worker has a limit ${what} ${show(sought)}; ${advice}`,
  );
}

/** Throws if a hold on the scope, or a setting of these numbers, could have no effect. */
export async function checkIsKnown(sources: Sources, scope: Scope, setting: LimitSetting): Promise<void> {
  const { name, group, key } = scope;
  const wanted = FIELDS.filter(({ field }) => setting[field] !== undefined);
  const isHoldOfName = group === undefined && wanted.length === 0;
  if (isHoldOfName && key === undefined) return;

  const all = await knownLimits(sources, isHoldOfName ? name : undefined);
  const isIn = (limits: Known, { groupField }: Field): boolean =>
    group === undefined ? limits.name === name : limits[groupField] === groupScope(group);
  const known = all.filter((limits) => FIELDS.some((kind) => isIn(limits, kind)));
  if (known.length === 0) {
    if (isHoldOfName) return;
    throw unknown(scope, all);
  }
  const subject = group === undefined ? `job ${show(name)}` : `group ${show(group)}`;
  const refuse = (fault: string): Error => schedulerError("INVALID_OPTIONS", `${subject} ${fault}`);
  const takesKey = (limits: Known, { field, noKey }: Field): boolean =>
    key === undefined || (Boolean(limits[field]) && !limits[noKey]);
  if (!known.some((limits) => FIELDS.some((kind) => takesKey(limits, kind)))) {
    throw refuse("has no keys; leave out the key, or give a limit one");
  }
  for (const kind of wanted) {
    const having = known.filter((limits) => isIn(limits, kind) && limits[kind.field]);
    if (having.length === 0) throw refuse(`has no ${kind.option} to set; add one to its definition`);
    if (!having.some((limits) => takesKey(limits, kind)))
      throw refuse(`has no key on its ${kind.option}; leave out the key`);
    if (kind.field === "concurrency" && having.every(({ ordered }) => ordered)) {
      throw refuse("is ordered, so the jobs of a key run one at a time whatever is set");
    }
  }
}
