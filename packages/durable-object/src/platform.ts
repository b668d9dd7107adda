// The platform is typed by shape, so that neither this package nor its users need Cloudflare's types.

/** What the platform passes to `alarm()`. */
export interface AlarmInfo {
  /** Whether the platform is delivering this alarm again, after the object failed during it. */
  readonly isRetry: boolean;
  readonly retryCount: number;
}

/** The parts of `DurableObjectStorage` that the scheduler uses. */
export interface ObjectStorage {
  readonly sql: {
    exec(query: string, ...bindings: (string | number | null)[]): { raw(): Iterable<unknown[]> };
  };
  transactionSync<Result>(work: () => Result): Result;
  getAlarm(): Promise<number | null>;
  setAlarm(at: number): Promise<void>;
  deleteAlarm(): Promise<void>;
}

/** A Durable Object's `ctx`. */
export interface ObjectState {
  readonly storage: ObjectStorage;
}
