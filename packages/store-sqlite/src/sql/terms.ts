// A partial index serves only the queries that repeat its condition word for word. These are the conditions.
export const READY = "state = 'pending' AND behind = 0";
export const RUNNING = "state = 'running'";
export const RESTING = "(state <> 'running' AND (state <> 'pending' OR behind <> 0))";
export const WAITING = "(state = 'pending' OR state = 'paused')";
export const UNFINISHED = "(state = 'pending' OR state = 'running' OR state = 'paused')";
