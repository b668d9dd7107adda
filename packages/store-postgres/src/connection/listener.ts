import type pg from "pg";
import type { Database } from "./database.ts";
import { clientBeside, hangUp, within } from "./driver.ts";

const FIRST_RETRY_MS = 50;
const LAST_RETRY_MS = 2000;

/**
 * Wakes watchers when another store notifies, over one connection that exists while anyone watches. Its failures are
 * not reported: polling covers for it, and meets any real outage by itself.
 */
export class Listener {
  readonly #database: Database;
  readonly #watchers = new Set<{ readonly wake: () => void }>();
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;
  #waking = false;

  constructor(database: Database) {
    this.#database = database;
  }

  watch(wake: () => void): () => void {
    const watcher = { wake };
    if (this.#watchers.size === 0 && !this.#database.closed) this.#later(0, () => this.#connect());
    this.#watchers.add(watcher);
    return () => {
      this.#watchers.delete(watcher);
      if (this.#watchers.size === 0) this.stop();
    };
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.#client) hangUp(this.#client);
    this.#client = undefined;
  }

  #later(ms: number, act: () => Promise<void>): void {
    this.#timer = setTimeout(() => void act(), ms).unref();
  }

  async #connect(): Promise<void> {
    const { connections, sender, timeoutMs } = this.#database;
    let client: pg.Client | undefined;
    try {
      this.#client = client = clientBeside(connections.pool);
      client.on("error", () => this.#lost(client));
      // The schedulers on this store have heard of its own writes already.
      client.on("notification", ({ payload }) => payload !== sender && this.#wake());
      const connecting = client.connect();
      (client as pg.Client & { unref(): void }).unref();
      await within(timeoutMs, connecting);
    } catch {
      return this.#lost(client);
    }
    await this.#subscribe(client);
    // Anything may have been stored while no one listened.
    this.#wake();
  }

  /** Repeats itself, since a connection that only listens never learns that the network has forgotten it. */
  async #subscribe(client: pg.Client): Promise<void> {
    const { schema, timeoutMs } = this.#database;
    try {
      await within(timeoutMs, client.query(`LISTEN ${schema.id}`));
      this.#failures = 0;
      this.#later(timeoutMs, () => this.#subscribe(client));
    } catch {
      this.#lost(client);
    }
  }

  #lost(client: pg.Client | undefined): void {
    if (client !== this.#client) return;
    this.stop();
    this.#later(Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS), () => this.#connect());
  }

  /** Notifications that arrive together make one wake. */
  #wake(): void {
    if (this.#waking) return;
    this.#waking = true;
    queueMicrotask(() => {
      this.#waking = false;
      for (const watcher of this.#watchers) watcher.wake();
    });
  }
}
