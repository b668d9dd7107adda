// The short name keeps bundlers for other platforms from seeing a Node module here.
const AsyncResource = globalThis.process?.getBuiltinModule?.("async_hooks")?.AsyncResource;

/** The context in which this module was loaded, which no request has touched. */
const root = AsyncResource && new AsyncResource("belfry");

/**
 * Runs `work`, and all that it starts, outside the caller's `AsyncLocalStorage` context. Each call gets a scope of its
 * own, so that an `enterWith` in it reaches no other. A platform without async hooks has no such context to leave.
 */
export function detached<Result>(work: () => Result): Result {
  return root ? root.runInAsyncScope(inNewScope<Result>, undefined, work) : work();
}

function inNewScope<Result>(work: () => Result): Result {
  return new AsyncResource("belfry").runInAsyncScope(work);
}
