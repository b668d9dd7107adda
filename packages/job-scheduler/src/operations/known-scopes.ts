import { show } from "@belfry/errors/internal";
import type { JobRegistry } from "@belfry/registry";
import { nearest } from "@belfry/registry/internal";
import { fieldsOf, groupScope, KINDS, type Limits, type StoreBackend } from "@belfry/store/internal";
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
  { field: "concurrency", groupField: "concurrencyGroup", option: "concurrency" },
  { field: "rate", groupField: "rateGroup", option: "rateLimit" },
] as const;

/** The limits of this process's definitions, and those that workers have published. */
async function knownLimits({ backend, registry }: Sources): Promise<Known[]> {
  const published = await backend.listRecords({ kind: KINDS.limits, limit: LIMITS.page });
  return [
    ...registry.list().map((definition) => ({ ...limitsOf(definition), name: definition.name })),
    ...published.map((record) => ({ ...fieldsOf<Limits>(record), name: record.scope })),
  ];
}

function unknown(scope: Scope, known: readonly Known[]): Error {
  const groups = known.flatMap(({ concurrencyGroup, rateGroup }) => [concurrencyGroup ?? [], rateGroup ?? []].flat());
  const [sought, candidates, what] =
    scope.name === undefined
      ? [scope.group, groups.map((group) => decodeURIComponent(group.slice(groupScope("").length))), "in group"]
      : [scope.name, known.map(({ name }) => name), "for"];
  const meant = nearest(sought, candidates);
  const advice = meant
    ? `did you mean ${show(meant)}?`
    : "check the spelling, or start a worker that has its definition";
  return schedulerError(
    "JOB_NOT_FOUND",
    `no definition here and no worker has a limit ${what} ${show(sought)}; ${advice}`,
  );
}

/** Throws if a hold on the scope, or a setting of these numbers, could have no effect. */
export async function checkIsKnown(sources: Sources, scope: Scope, setting: LimitSetting): Promise<void> {
  const { name, group, key } = scope;
  const definition = name === undefined ? undefined : sources.registry.resolve(name);
  if (key !== undefined && definition && !(definition.concurrency?.key ?? definition.rateLimit?.key)) {
    throw schedulerError("INVALID_OPTIONS", `job ${show(name)} has no keys; leave out the key, or give a limit one`);
  }
  const wanted = FIELDS.filter(({ field }) => setting[field] !== undefined);
  if (group === undefined && wanted.length === 0) return;

  const known = await knownLimits(sources);
  const isIn = (limits: Known, { groupField }: (typeof FIELDS)[number]): boolean =>
    group === undefined ? limits.name === name : limits[groupField] === groupScope(group);
  if (!known.some((limits) => FIELDS.some((kind) => isIn(limits, kind)))) throw unknown(scope, known);
  const missing = wanted.find((kind) => !known.some((limits) => isIn(limits, kind) && limits[kind.field]));
  if (!missing) return;
  const subject = group === undefined ? `job ${show(name)}` : `group ${show(group)}`;
  throw schedulerError("INVALID_OPTIONS", `${subject} has no ${missing.option} to set; add one to its definition`);
}
