import { BelfryError } from "@belfry/errors";
import { show } from "@belfry/errors/internal";

/** What one option of a store must be. */
export interface OptionRule {
  /** Completes "must be ...". */
  readonly expected: string;
  accepts(value: unknown): boolean;
}

export const MAX_FINISHED_RULE: OptionRule = {
  expected: "a whole number from 0 up, or Infinity",
  accepts: (value) => value === undefined || value === Infinity || (Number.isInteger(value) && (value as number) >= 0),
};

/** Throws `JOB_SCHEDULER.INVALID_OPTIONS` unless `options` is an object whose every key has a rule and passes it. */
export function checkStoreOptions(factory: string, options: unknown, rules: Record<string, OptionRule>): void {
  const refusal = (problem: string): Error => new BelfryError("JOB_SCHEDULER.INVALID_OPTIONS", problem);
  const known = `{ ${Object.keys(rules).join(", ")} }`;
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw refusal(`${factory} takes an object of options, ${known}, but got ${describe(options)}`);
  }
  for (const key of Object.keys(options)) {
    if (!Object.hasOwn(rules, key)) throw refusal(`unknown option ${show(key)}; ${factory} takes ${known}`);
  }
  for (const [key, rule] of Object.entries(rules)) {
    const value = (options as Record<string, unknown>)[key];
    if (!rule.accepts(value))
      throw refusal(`${factory}'s "${key}" must be ${rule.expected}, but got ${describe(value)}`);
  }
}

/** An object is named only by its kind, since a misplaced one may hold a password. */
function describe(value: unknown): string {
  return Object(value) === value ? Object.prototype.toString.call(value) : show(value);
}
