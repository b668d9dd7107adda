/** Unlike `instanceof` alone, this knows a `Date` from another realm, such as a test runner's sandbox. */
export function isDate(value: unknown): value is Date {
  return value instanceof Date || Object.prototype.toString.call(value) === "[object Date]";
}
