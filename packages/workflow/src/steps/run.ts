import { BelfryError } from "@belfry/errors";
import { show } from "@belfry/errors/internal";
import { retryDelayMs, type RetryPolicy } from "@belfry/retry";
import type { StepContext } from "../history/types.ts";
import type { Slot } from "../replay/slot.ts";

/** What to do about a value that a step's function returned. */
export type Returned<Along> =
  | { readonly result: unknown }
  | { readonly until: number; readonly along?: Along | undefined };

export interface RunCall<Along> {
  readonly work: (context: StepContext) => unknown;
  /** It throws for a value that cannot be stored. */
  readonly read: (value: unknown) => Returned<Along>;
  readonly isPermanent: (error: unknown) => boolean;
  /** What the keys of all the job's steps start with. */
  readonly keyPrefix: string;
  readonly retry: RetryPolicy;
  readonly timeoutMs: number;
}

type Tried = { readonly value: unknown } | { readonly error: unknown };

/** A step that takes longer than this is stored as running, so that an operator can see it. A quick one costs one write. */
const SLOW_MS = 1000;

const LAST_TIME = 8.64e15;

/** With the job's id and the counts, a key stays within the 255 characters that payment services take. */
const LONGEST_NAME_IN_KEY = 160;

/** A long name gives way to its 128-bit FNV-1a hash, after a sign that no encoded name has. */
function nameInKey(name: string): string {
  const encoded = encodeURIComponent(name);
  if (encoded.length <= LONGEST_NAME_IN_KEY) return encoded;
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const letter of encoded) hash = BigInt.asUintN(128, (hash ^ BigInt(letter.charCodeAt(0))) * (2n ** 88n + 315n));
  return `=${hash.toString(16)}`;
}

/** One attempt. It never resolves if the run ends first. */
function tryOnce<Along>(slot: Slot<Along>, { work, keyPrefix, timeoutMs }: RunCall<Along>): Promise<Tried> {
  const { host } = slot.conductor;
  const { name, nth, attempts } = slot.step;
  const span = host.startSpan(slot.step);
  let controller: AbortController | undefined;
  let noting: Promise<void> | undefined;
  let isOver = false;
  const context: StepContext = {
    key: `${keyPrefix}/${nameInKey(name)}/${nth}`,
    attempt: attempts + 1,
    // A signal costs more than all the rest of a quick step, so it is made on first use.
    get signal() {
      return (controller ??= new AbortController()).signal;
    },
  };

  return new Promise((resolve) => {
    const end = (outcome: "success" | "error" | "timeout", error: unknown, tried?: Tried): void => {
      if (isOver) return;
      isOver = true;
      cancelTimer();
      stopListening();
      span?.end(outcome, error);
      if (outcome === "timeout" || !tried) (controller ??= new AbortController()).abort(error);
      if (tried) resolve(noting ? noting.then(() => tried) : tried);
    };
    const timeOut = (): void => {
      const error = new BelfryError("JOB_SCHEDULER.TIMEOUT", `step ${show(name)} ran over ${timeoutMs} ms`);
      end("timeout", error, { error });
    };
    const note = (): void => {
      cancelTimer = host.after(timeoutMs - SLOW_MS, timeOut);
      // The step's outcome will meet the same refusal, and report it.
      noting = slot.save({ state: "running" }).catch(() => {});
    };
    let cancelTimer = timeoutMs > SLOW_MS ? host.after(SLOW_MS, note) : host.after(timeoutMs, timeOut);
    const stopListening = slot.conductor.onEnd((reason) => end("error", reason));
    (async () => (span ? span.run(() => work(context)) : work(context)))().then(
      (value) => end("success", undefined, { value }),
      (error: unknown) => end("error", error, { error }),
    );
  });
}

/** Tries a step until it succeeds or has no attempt left, and stores each wait in between. */
export async function driveRun<Along>(slot: Slot<Along>, call: RunCall<Along>): Promise<void> {
  const { host } = slot.conductor;
  for (;;) {
    if (slot.step.state === "waiting") await slot.wait();
    await slot.start();
    const tried = await tryOnce(slot, call);
    if ("value" in tried) {
      const returned = call.read(tried.value);
      if ("result" in returned) return slot.complete(returned.result);
      await slot.save({ state: "waiting", until: returned.until }, returned.along);
      continue;
    }
    const attempts = slot.step.attempts + 1;
    if (attempts >= call.retry.maxAttempts || call.isPermanent(tried.error)) return slot.fail(tried.error);
    const until = Math.min(Math.ceil(host.now() + retryDelayMs(call.retry, attempts, host.random)), LAST_TIME);
    await slot.save({ state: "waiting", until, attempts, errors: slot.errorsWith(host.describe(tried.error)) });
  }
}
