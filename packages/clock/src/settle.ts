// Kept from load time, since a test framework may fake the globals later.
const { setImmediate: loadedSetImmediate, setTimeout: loadedSetTimeout } = globalThis;

/** Resolves after one real macrotask, by when every chain of promises that can run has run. */
export function settle(): Promise<void> {
  return new Promise((resolve) => {
    // Jest, Vitest and Sinon mark their fakes with `clock`: here they were installed before this module loaded.
    if (typeof loadedSetImmediate === "function" && !("clock" in loadedSetImmediate)) {
      loadedSetImmediate(resolve);
    } else if (typeof MessageChannel === "function") {
      // Browsers stretch a nested `setTimeout` to 4 ms, but deliver a message at once.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", () => {
        port1.close();
        resolve();
      });
      port1.start();
      port2.postMessage(null);
    } else {
      loadedSetTimeout(resolve, 0);
    }
  });
}
