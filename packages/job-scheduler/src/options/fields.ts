import { isDate } from "@belfry/errors/internal";
import { textFault } from "@belfry/registry/internal";
import * as z from "zod/mini";
import { LIMITS } from "../base/bounds.ts";
import type { Field } from "./check.ts";

type Checked = Required<Field>;

/** For what is checked elsewhere, with a message of its own. */
export const ANY: Field = { rule: "anything" };

export const BOOLEAN: Checked = { schema: z.boolean(), rule: "true or false" };

export const FUNCTION: Checked = { schema: z.custom((value) => typeof value === "function"), rule: "a function" };

export const DURATION: Checked = {
  schema: z.number().check(z.gte(0)),
  rule: "a number of milliseconds from 0 up",
};

export const POSITIVE_DURATION: Checked = {
  schema: z.number().check(z.gt(0)),
  rule: "a number of milliseconds above 0",
};

export const TIME: Checked = {
  schema: z.custom((value) => (typeof value === "number" || isDate(value)) && Math.abs(Number(value)) <= LIMITS.time),
  rule: "a valid Date or epoch milliseconds",
};

export const ZONE: Checked = { schema: z.string(), rule: 'an IANA time zone, such as "Europe/Berlin"' };

export function count(most?: number): Checked {
  const rule = `a whole number from 1 ${most === undefined ? "up" : `to ${most}`}`;
  return { schema: z.int().check(z.gte(1), z.lte(most ?? Infinity)), rule };
}

export function orInfinity({ schema, rule }: Checked): Checked {
  return { schema: z.union([schema, z.literal(Infinity)]), rule: `${rule}, or Infinity` };
}

export function oneOf(values: readonly string[]): Checked {
  return { schema: z.enum(values), rule: `one of ${values.map((value) => `"${value}"`).join(", ")}` };
}

export function oneOrMore({ schema, rule }: Checked): Checked {
  return { schema: z.union([schema, z.array(schema)]), rule: `${rule}, or a list of such` };
}

/** Text that every store keeps unchanged. */
export function text(maxLength: number = LIMITS.nameLength): Checked {
  return {
    schema: z.string().check(z.refine((value) => textFault(value, maxLength) === undefined)),
    rule: `text of 1 to ${maxLength} characters, with no NUL or lone surrogate`,
  };
}

/** Text to look for. What is too long to have been stored is simply not found. */
export const SOUGHT_TEXT: Checked = {
  schema: z.string().check(z.refine((value) => !/[\0\p{Cs}]/u.test(value))),
  rule: "text with no NUL or lone surrogate",
};

export function withMethods(...methods: string[]): Checked {
  const hasThem = (value: unknown): boolean => {
    return methods.every((method) => typeof (value as Record<string, unknown> | null)?.[method] === "function");
  };
  return { schema: z.custom(hasThem), rule: `an object with ${methods.map((method) => `${method}()`).join(", ")}` };
}
