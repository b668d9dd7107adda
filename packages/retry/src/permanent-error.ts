const BRAND = Symbol.for("belfry.permanent");

/** Throw this when trying again cannot help. */
export class PermanentError extends Error {
  override name = "PermanentError";

  constructor(message?: string, options?: { cause?: unknown }) {
    super(message, options);
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether `value` is a `PermanentError` from any copy of this package. */
export function isPermanentError(value: unknown): value is PermanentError {
  return typeof value === "object" && value !== null && BRAND in value;
}
