import { isDate, show } from "@belfry/errors/internal";
import { nearest } from "@belfry/registry/internal";
import type { ZodMiniType } from "zod/mini";
import { LIMITS } from "../base/bounds.ts";
import { schedulerError } from "../base/error-codes.ts";

/** What one option may be. */
export interface Field {
  /** Without one, any value passes here. */
  readonly schema?: ZodMiniType;
  /** The schema in words, to follow "must be". */
  readonly rule: string;
}

export type Fields<Options> = { readonly [Name in keyof Required<Options>]: Field };

export function checkValue(name: string, value: unknown, { schema, rule }: Field): void {
  const error = schema?.safeParse(value).error;
  if (error) throw schedulerError("INVALID_OPTIONS", `${name} must be ${rule}, got ${show(value)}`, { cause: error });
}

function unknownOption(name: string, known: string[], prefix: string): Error {
  const meant = nearest(name, known);
  const advice = meant ? `did you mean "${prefix}${meant}"?` : `the options are ${known.join(", ")}`;
  return schedulerError("INVALID_OPTIONS", `unknown option ${show(prefix + name)}; ${advice}`);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isDate(value);
}

function checkIsObject(subject: string, value: unknown): asserts value is object {
  if (!isObject(value)) {
    throw schedulerError("INVALID_OPTIONS", `${subject} must be an object, got ${show(value)}`);
  }
}

/** Checks only the options that are there, so that a call pays for what it uses. `undefined` counts as absent. */
export function checkOptions<Options>(subject: string, options: Options, fields: Fields<Options>, prefix = ""): void {
  checkIsObject(subject, options);
  for (const name in options) {
    if (!Object.hasOwn(fields, name)) throw unknownOption(name, Object.keys(fields), prefix);
    if (options[name] !== undefined) checkValue(prefix + name, options[name], fields[name]);
  }
}

/** For a method that 0.1.0 gave no options. A program may pass it to `map`, which then gives it an index there. */
export function unlessIndex<Options>(options: Options): Options | undefined {
  return typeof options === "number" ? undefined : options;
}

/** For a method that took no argument in 0.1.0. As a callback, it may be given a value that is not meant for it. */
export function ifObject<Options>(options: Options): Options | undefined {
  return isObject(options) ? options : undefined;
}

export function requireOption<Options>(options: Options, name: keyof Options & string, fields: Fields<Options>): void {
  if (options[name] === undefined) {
    throw schedulerError("INVALID_OPTIONS", `${name} is missing; it must be ${fields[name].rule}`);
  }
}

/** A checked time as whole epoch milliseconds, rounded so that nothing starts early. */
export function epochMs(time: number | Date): number;
export function epochMs(time: number | Date | undefined): number | undefined;
export function epochMs(time: number | Date | undefined): number | undefined {
  return time === undefined ? undefined : Math.ceil(Number(time));
}

export function checkBatch(subject: string, list: unknown): void {
  if (Array.isArray(list) && list.length <= LIMITS.batch) return;
  const got = Array.isArray(list) ? `${list.length}; send them in parts` : show(list);
  throw schedulerError("INVALID_OPTIONS", `${subject} takes a list of at most ${LIMITS.batch} entries, got ${got}`);
}
