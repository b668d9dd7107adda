/** The jobs of a name or of a group. With a key, only those whose concurrency key or rate key it is. */
export type Scope =
  | { name: string; group?: undefined; key?: string | number | undefined }
  | { group: string; name?: undefined; key?: string | number | undefined };

/** The options of `hold`. */
export interface HoldOptions {
  /** When the hold ends by itself. Without it, the hold lasts until `release`. */
  until?: number | Date | undefined;
  /** For whoever finds the hold in `controls`. */
  reason?: string | undefined;
}

/** Numbers that replace the `limit` of the definitions' `concurrency` and `rateLimit`. Either may be `Infinity`. */
export interface LimitSetting {
  concurrency?: number | undefined;
  rate?: number | undefined;
}

/** A hold that is in force. */
export interface HoldStatus {
  type: "hold";
  /** What to give to `release`. */
  scope: Scope;
  since: number;
  /** Null until it is released. */
  until: number | null;
  reason?: string;
  /** The job whose snooze or failure placed it. */
  jobId?: string;
}

/** What `setLimit` has stored for one scope. */
export interface LimitStatus extends LimitSetting {
  type: "limit";
  scope: Scope;
}

/** One item of `controls`. The union may grow. */
export type ControlStatus = HoldStatus | LimitStatus;
