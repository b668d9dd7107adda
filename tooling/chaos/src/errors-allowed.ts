/**
 * The most errors that a worker may report while a fault lasts. Each kind of call backs off alone: some eight kinds may
 * each fail six times in their first 2 s, and then once in 2 s.
 */
export function errorsAllowed(faultMs: number): number {
  return 50 + (5 * faultMs) / 1000;
}
