import type { Locks, StoreBackend } from "@belfry/store/internal";
import type { Database } from "../connection/database.ts";
import { Claims } from "./claims.ts";
import { commit, commitLocked, type DecideLater } from "./commit.ts";
import { Leases } from "./leases.ts";
import { LockWaits } from "./lock-waits.ts";
import * as operating from "./operating.ts";
import * as reads from "./reads.ts";
import { Retention } from "./retention.ts";
import * as upkeep from "./upkeep.ts";

type NotCalls =
  | "durable"
  | "transactional"
  | "remote"
  | "exclusive"
  | "historyBytes"
  | "closed"
  | "open"
  | "close"
  | "watch";

/** The methods of the backend that run statements, on a database that is open. */
export interface Calls extends Required<Omit<StoreBackend, NotCalls>> {
  commitLocked(locks: Locks, decide: DecideLater): Promise<boolean>;
}

export function callsOn(database: Database): Calls {
  const claims = new Claims(database);
  const leases = new Leases(database);
  const retention = new Retention(database);
  const waits = new LockWaits(database.timeoutMs);
  return {
    now: (tx) => reads.readClock(database, tx),

    commit: (change, options = {}) => commit(database, waits, change, options),
    commitLocked: (locks, decide) => commitLocked(database, waits, locks, decide),
    claim: (request) => claims.claim(request),
    settle: (jobs) => leases.settle(jobs, (job) => claims.sharesSlots(job)),
    renew: (request) => leases.renew(request),
    progress: (lease, progress) => leases.progress(lease, progress),
    prune: (request) => retention.prune(request),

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
    countJobs: (query = {}) => operating.countJobs(database, query),

    deadLetters: (name, limit) => operating.deadLetters(database, name, limit),
    obstacleOf: (query) => operating.obstacleOf(database, query),
    removeJobs: (jobs) => operating.removeJobs(database, jobs),
    writeNotes: (writes) => operating.writeNotes(database, writes),
    listNotes: (query) => reads.listRecords(database, query),
  };
}
