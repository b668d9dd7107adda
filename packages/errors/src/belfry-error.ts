const BRAND = Symbol.for("belfry.error");

/** An error with a stable `code` to branch on. The message starts with the code, so that a log line carries it. */
export class BelfryError<Code extends string = string> extends Error {
  override name = "BelfryError";
  /** Stable across releases, unlike the message. */
  readonly code: Code;

  constructor(code: Code, message: string, options?: { cause?: unknown }) {
    super(`${code}: ${message}`, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Makes `instanceof BelfryError` hold across copies of this package. Subclasses keep the usual test. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === BelfryError ? isBelfryError(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
}

/** Whether `value` is a `BelfryError` from any copy of this package, and has `code` if one is given. */
export function isBelfryError<Code extends string = string>(value: unknown, code?: Code): value is BelfryError<Code> {
  if (typeof value !== "object" || value === null || !(BRAND in value)) return false;
  return code === undefined || (value as unknown as BelfryError).code === code;
}
