// Kept from load time, since a test framework may fake the globals later.
const { setImmediate: loadedSetImmediate, setTimeout: loadedSetTimeout } = globalThis;

/** Jest, Vitest and Sinon mark their fake timer functions with `clock`. */
export function isFake(timerFunction: object): boolean {
  return "clock" in timerFunction;
}

/** Resolves after one real macrotask, by when every chain of promises that can run has run. */
export function settle(): Promise<void> {
  return new Promise((resolve) => {
    // It is a fake if the fakes were installed before this module loaded.
    if (typeof loadedSetImmediate === "function" && !isFake(loadedSetImmediate)) {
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
