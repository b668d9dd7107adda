/** What it returns is ignored, but for a promise's rejection, which is reported. */
export type Listener<Payload> = (payload: Payload) => unknown;

/** `Events` maps each event's name to the type of its payload. */
export interface EventBus<Events> {
  /** Adds a listener, and returns the function that removes it. */
  on<Name extends keyof Events>(event: Name, listener: Listener<Events[Name]>): () => void;
  /** As `on`, for the next emit only. */
  once<Name extends keyof Events>(event: Name, listener: Listener<Events[Name]>): () => void;
  /** Removes a listener: its latest subscription, if it has several. */
  off<Name extends keyof Events>(event: Name, listener: Listener<Events[Name]>): void;
  /** Calls the listeners now, in the order that they were added. It never throws. */
  emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void;
  /** Lets an emitter skip building a payload that no one would see. */
  listenerCount(event: keyof Events): number;
}

/** The options of `createEventBus`. */
export interface EventBusOptions<Events> {
  /** Told of each listener that throws or rejects. By default `console.error` is. */
  onError?: (error: unknown, event: keyof Events) => unknown;
}

interface Subscription {
  readonly listener: Listener<never>;
  readonly once: boolean;
  active: boolean;
}

/** Creates a typed event bus. A listener that throws or rejects is reported, and harms no one. */
export function createEventBus<Events = Record<string, unknown>>(
  options: EventBusOptions<Events> = {},
): EventBus<Events> {
  const { onError = logFailure } = options;
  // The lists are replaced, never changed, so `emit` walks one without copying it.
  const subscriptions = new Map<keyof Events, readonly Subscription[]>();

  function subscribe(event: keyof Events, listener: Listener<never>, once: boolean): () => void {
    if (typeof listener !== "function") {
      throw new TypeError(`the listener for "${String(event)}" must be a function, got ${typeof listener}`);
    }
    const subscription: Subscription = { listener, once, active: true };
    subscriptions.set(event, [...(subscriptions.get(event) ?? []), subscription]);
    return () => unsubscribe(event, subscription);
  }

  function unsubscribe(event: keyof Events, subscription: Subscription | undefined): void {
    if (!subscription?.active) return;
    subscription.active = false;
    const rest = subscriptions.get(event)!.filter(({ active }) => active);
    if (rest.length > 0) subscriptions.set(event, rest);
    else subscriptions.delete(event);
  }

  async function report(error: unknown, event: keyof Events): Promise<void> {
    try {
      await onError(error, event);
    } catch {
      // The reporter itself is broken, so there is no one left to tell.
    }
  }

  function reportRejection(result: PromiseLike<unknown>, event: keyof Events): void {
    result.then(undefined, (error: unknown) => report(error, event));
  }

  return {
    on: (event, listener) => subscribe(event, listener, false),
    once: (event, listener) => subscribe(event, listener, true),
    off(event, listener) {
      const latest = subscriptions.get(event)?.findLast((subscription) => subscription.listener === listener);
      unsubscribe(event, latest);
    },
    emit(event, payload) {
      const list = subscriptions.get(event);
      if (list === undefined) return;
      for (let i = 0; i < list.length; i++) {
        const subscription = list[i]!;
        if (!subscription.active) continue;
        if (subscription.once) unsubscribe(event, subscription);
        const { listener } = subscription;
        try {
          const result = listener(payload as never);
          if (isThenable(result)) reportRejection(result, event);
        } catch (error) {
          void report(error, event);
        }
      }
    },
    listenerCount: (event) => subscriptions.get(event)?.length ?? 0,
  };
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === "object" && value !== null && typeof (value as PromiseLike<unknown>).then === "function";
}

function logFailure(error: unknown, event: PropertyKey): void {
  console.error('A listener for "%s" failed:', String(event), error);
}
