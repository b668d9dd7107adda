/** The state of a store under load, at one moment. */
export interface Sample {
  readonly at: number;
  /** Jobs that have completed so far. */
  readonly completed: number;
  readonly rows: number;
  readonly bytes: number;
}

function most(samples: readonly Sample[], measure: "rows" | "bytes"): number {
  return Math.max(...samples.map((sample) => sample[measure]));
}

/**
 * The most rows that were stored beyond the backlog and the jobs that had completed in the last `keptMs`. It is measured
 * against the flow, since a machine that gets quieter holds more rows with no fault.
 */
export function rowsOverdue(samples: readonly Sample[], backlog: number, keptMs: number): number {
  const overdue = samples.map(({ at, completed, rows }) => {
    const before = samples.findLast((earlier) => earlier.at <= at - keptMs);
    // Until then no job is old enough. Rows could only exceed the flow since the workers report it a little late.
    return before ? rows - backlog - (completed - before.completed) : 0;
  });
  return Math.max(0, ...overdue);
}

/** How the space grew over the second half of the jobs: 1 if it stayed level, and about 2 if none was used again. */
export function spaceGrowth(samples: readonly Sample[]): number {
  const middle = samples.findIndex(({ completed }) => completed >= samples.at(-1)!.completed / 2);
  return most(samples, "bytes") / most(samples.slice(0, middle + 1), "bytes");
}
