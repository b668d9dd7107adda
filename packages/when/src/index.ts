export { WHEN_ERROR_CODES, type WhenErrorCode } from "./base/errors.ts";
export { parseWhen, type ParseWhenOptions } from "./parse-when.ts";
export type { When } from "./base/when.ts";
