// A partial index serves only the queries that repeat its condition word for word. These are the conditions.
// Claims also rely on the exact text of `READY`, to pass over jobs that the database refuses.
export const READY = "state = 'pending' AND behind = 0";
export const RUNNING = "state = 'running'";
export const RESTING = "(state <> 'running' AND (state <> 'pending' OR behind <> 0))";
export const WAITING = "(state = 'pending' OR state = 'paused')";
export const UNFINISHED = "(state = 'pending' OR state = 'running' OR state = 'paused')";
