import type { StoreBackend } from "@belfry/store/internal";
import { type Calls, callsOn } from "./calls/calls.ts";
import { Database } from "./connection/database.ts";
import { Listener } from "./connection/listener.ts";
import type { Settings } from "./connection/settings.ts";
import { CharacterSet, holdsEverything } from "./encoding/character-set.ts";
import { escapingCalls } from "./encoding/escaping-calls.ts";

/** Each call opens the database first. Only then is it known whether its texts need escapes. */
function openingCalls(database: Database): Calls {
  const plain = callsOn(database);
  const escaping = escapingCalls(plain, new CharacterSet(database.connections));
  const opening =
    (name: keyof Calls) =>
    async (...args: unknown[]) => {
      await database.open();
      const calls = holdsEverything(database.format.serverEncoding) ? plain : escaping;
      return (calls[name] as (...args: unknown[]) => unknown)(...args);
    };
  const names = Object.keys(plain) as (keyof Calls)[];
  return Object.fromEntries(names.map((name) => [name, opening(name)])) as unknown as Calls;
}

export function postgresBackend(settings: Settings): StoreBackend {
  const database = new Database(settings);
  const listener = new Listener(database);
  return {
    ...openingCalls(database),
    durable: true,
    transactional: true,
    remote: true,
    get closed() {
      return database.closed;
    },

    open: () => database.open(),
    close() {
      listener.stop();
      return database.close();
    },
    watch(watcher) {
      const stopReports = database.troubles.watch(watcher);
      const stopWakes = settings.listen && watcher.wake ? listener.watch(watcher.wake) : undefined;
      return () => {
        stopReports();
        stopWakes?.();
      };
    },
  };
}
