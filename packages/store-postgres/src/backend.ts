import type { StoreBackend } from "@belfry/store/internal";
import { commit, commitLocked } from "./calls/commit.ts";
import { Leases } from "./calls/leases.ts";
import * as reads from "./calls/reads.ts";
import * as upkeep from "./calls/upkeep.ts";
import { Database } from "./connection/database.ts";
import { Listener } from "./connection/listener.ts";
import type { Settings } from "./connection/settings.ts";

export function postgresBackend(settings: Settings): StoreBackend {
  const database = new Database(settings);
  const leases = new Leases(database);
  const listener = new Listener(database);
  return {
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
    now: (tx) => reads.readClock(database, tx),
    ...(settings.listen && { watch: (watcher) => listener.watch(watcher) }),

    commit: (change, options = {}) => commit(database, change, options),
    commitLocked: (locks, decide) => commitLocked(database, locks, decide),
    claim: (request) => leases.claim(request),
    settle: (jobs) => leases.settle(jobs),
    renew: (request) => leases.renew(request),
    progress: (lease, progress) => leases.progress(lease, progress),
    prune: (request) => upkeep.prune(database, request),

    deadlines: (query) => upkeep.deadlines(database, query),
    overdueJobs: (now, limit) => upkeep.overdueJobs(database, now, limit),
    dueSchedules: (handledNames, now, limit) => upkeep.dueSchedules(database, handledNames, now, limit),
    busySchedules: (ids) => upkeep.busySchedules(database, ids),
    backlog: (handledNames, now, limit) => upkeep.backlog(database, handledNames, now, limit),

    getJobs: (ids, tx) => reads.getJobs(database, ids, tx),
    getHolders: (name, keys, tx) => reads.getHolders(database, name, keys, tx),
    getSchedules: (ids, tx) => reads.getSchedules(database, ids, tx),
    getOwner: (id) => reads.getOwner(database, id),
    getRecords: (ids, tx) => reads.getRecords(database, ids, tx),
    listRecords: (query) => reads.listRecords(database, query),
    listJobs: (query, tx) => reads.listJobs(database, query, tx),
    listSchedules: (query) => reads.listSchedules(database, query),
    countJobs: () => reads.countJobs(database),
  };
}
