export { WHEN_ERROR_CODES, type WhenErrorCode } from "./errors.ts";
export { parseWhen, type ParseWhenOptions } from "./parse-when.ts";
export type { When } from "./when.ts";
