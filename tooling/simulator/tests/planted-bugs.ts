import {
  type Change,
  type JobRow,
  type Limits,
  type NoteWrite,
  type RecordRow,
  type RecordWrite,
  rejectionOf,
  type StoreBackend,
} from "@belfry/store/internal";
import type { Bug } from "../src/simulation.ts";
import { backendOver, INJECTED, perform } from "../src/world/link.ts";
import type { LastingKind, Scenario } from "../src/world/scenario.ts";
import type { Check } from "../src/world/world.ts";

function replacing(methods: (real: StoreBackend) => Partial<StoreBackend>) {
  return (real: StoreBackend): StoreBackend => ({
    ...real,
    ...backendOver(real.durable, (request) => perform(real, request)),
    ...methods(real),
  });
}

/** Changes the limits that a worker gives its store. */
function withLimits(change: (limits: Limits) => Limits) {
  const changed = <Query extends Parameters<StoreBackend["deadlines"]>[0]>(query: Query): Query => {
    const limits = new Map(Array.from(query.handledNames.limits, ([name, given]) => [name, change(given)]));
    return { ...query, handledNames: { ...query.handledNames, limits } };
  };
  return replacing((real) => ({
    claim: (request) => real.claim(changed(request)),
    deadlines: (query) => real.deadlines(changed(query)),
  }));
}

function withChanges(change: (given: Change) => Change) {
  return replacing((real) => ({ commit: (given, options) => real.commit(change(given), options) }));
}

function withoutSetting(setting: RegExp) {
  const stripped = (job: JobRow): JobRow => ({ ...job, settings: job.settings.replace(setting, "") });
  return withChanges((change) => ({ ...change, insert: change.insert?.map(stripped) }));
}

function withoutRecords(kind: string, where: (change: Change) => boolean = () => true) {
  return withChanges((change) => ({
    ...change,
    records: change.records?.filter((record) => record.kind !== kind || !where(change)),
  }));
}

/** Changes the steps that a run reads. */
function withHistory(change: (steps: RecordRow[]) => RecordRow[]) {
  return replacing((real) => ({
    listRecords: (query) => real.listRecords(query).then((rows) => (query.kind === "step" ? change(rows) : rows)),
  }));
}

function withRecords(change: (record: RecordWrite) => RecordWrite | []) {
  return withChanges((given) => ({ ...given, records: given.records?.flatMap(change) }));
}

function withNotes(kind: NoteWrite["kind"], change: (note: NoteWrite) => NoteWrite) {
  return replacing((real) => ({
    writeNotes: (notes) => real.writeNotes(notes.map((note) => (note.kind === kind ? change(note) : note))),
  }));
}

/** Where the schedulers of one process hear each other's writes. */
const NEWS = Symbol.for("belfry.news");

/** Its listeners hear of jobs and schedules, but not of records. */
class NewsWithoutRecords extends Set<(...news: unknown[]) => void> {
  override add(listener: (...news: unknown[]) => void): this {
    return super.add((jobs, schedules) => listener(jobs, schedules));
  }
}

export interface PlantedBug extends Bug {
  /** The check that must catch it. */
  readonly check: Check;
  /** The lasting fault without which it does no harm, or the kind of run. */
  readonly needs?: LastingKind | "traffic" | "workflows" | "operator";
  /** The runs in which it is likeliest to show. It only saves time. */
  readonly suits?: (scenario: Scenario) => boolean;
  /** Where to begin the search, for a bug that few seeds show. It only saves time. */
  readonly firstSeed?: number;
}

export const PLANTED_BUGS: Record<string, PlantedBug> = {
  "an outcome stored without checking its lease's token": {
    check: "stale write",
    firstSeed: 8,
    inStore: replacing((real) => ({
      async settle(jobs) {
        const stored = await real.getJobs(jobs.map(({ id }) => id));
        const tokenOf = (id: string) => stored.find((row) => row.id === id)?.version ?? 0;
        return real.settle(jobs.map((job) => ({ ...job, version: tokenOf(job.id) + 1 })));
      },
    })),
  },
  "a cursor moved without its insert": {
    check: "occurrences",
    inEngine: replacing((real) => ({
      commit(change, options) {
        const insert = change.insert?.filter(({ reason }) => reason !== '"missed"');
        return real.commit({ ...change, insert }, options);
      },
    })),
  },
  "a cursor moved without compare-and-set": {
    check: "occurrences",
    inStore: replacing((real) => ({
      async commit({ schedules = [], ...change }) {
        const stored = await real.getSchedules(schedules.map(({ id }) => id));
        const versionOf = (id: string) => stored.find((row) => row.id === id)?.version ?? null;
        return real.commit({ ...change, schedules: schedules.map((w) => ({ ...w, expected: versionOf(w.id) })) });
      },
    })),
  },
  "a job acknowledged before it is stored": {
    check: "acknowledged",
    inEngine: replacing((real) => ({
      commit(change, options) {
        const stored = real.commit(change, options);
        const isPlain =
          change.insert?.length === 1 && change.insert[0]!.uniqueKey === null && !change.schedules?.length;
        return isPlain ? Promise.race([Promise.resolve(true), stored]) : stored;
      },
    })),
  },
  "a claim that looks 20 ms ahead": {
    check: "not early",
    inStore: replacing((real) => ({ claim: (request) => real.claim({ ...request, now: request.now + 20 }) })),
  },
  "a claim that ignores limits": {
    check: "limits",
    inEngine: replacing((real) => ({
      claim: (request) => real.claim({ ...request, handledNames: { ...request.handledNames, limits: new Map() } }),
    })),
  },
  "a unique key that is not stored": {
    check: "unique keys",
    inStore: replacing((real) => ({
      commit: (change) =>
        real.commit({ ...change, insert: change.insert?.map((job) => ({ ...job, uniqueKey: null })) }),
    })),
  },
  "a failed attempt that is not charged": {
    check: "attempts",
    inEngine: replacing((real) => ({
      settle: (jobs) => real.settle(jobs.map((job) => (job.state === "pending" ? { ...job, attempts: 0 } : job))),
    })),
  },
  "a lease that is checked but not extended": {
    check: "one lease",
    firstSeed: 5,
    inStore: replacing((real) => ({ renew: (request) => real.renew({ ...request, leaseMs: null }) })),
  },
  "a cancel that gives up on a conflict, and says that it is done": {
    check: "events",
    inEngine: replacing((real) => ({
      async commit(change, options) {
        return (
          (await real.commit(change, options)) || (change.update?.[0]?.state === "cancelled" && !options?.background)
        );
      },
    })),
  },
  "a dead process's jobs that are never rescued": {
    check: "progress",
    inStore: replacing((real) => ({
      overdueJobs: async (now, limit) =>
        (await real.overdueJobs(now, limit)).filter(({ state }) => state !== "running"),
    })),
  },
  "retention that keeps failing, and stops rescues": {
    check: "progress",
    firstSeed: 804,
    needs: "failing method",
    inEngine: replacing((real) => {
      let isFailing = false;
      return {
        async prune(request) {
          const pruning = real.prune(request);
          isFailing = (await Promise.allSettled([pruning]))[0].status === "rejected";
          return pruning;
        },
        overdueJobs: async (now, limit) =>
          (await real.overdueJobs(now, limit)).filter(({ state }) => state !== "running" || !isFailing),
      };
    }),
  },
  "a write lock that goes unnoticed until a lease has ended": {
    check: "kept jobs",
    firstSeed: 1670,
    needs: "lease stall",
    inEngine: replacing((real) => {
      let firstLeaseEnd = Infinity;
      return {
        async deadlines(query) {
          const deadlines = await real.deadlines(query);
          firstLeaseEnd = deadlines.anyOverdue ?? Infinity;
          return deadlines;
        },
        // A renewal of no leases is how a process without jobs tries a write.
        renew: async (request) =>
          request.leases.length === 0 && request.now < firstLeaseEnd ? [] : real.renew(request),
      };
    }),
  },
  "a write lock that goes unnoticed if it follows another": {
    check: "kept jobs",
    firstSeed: 1967,
    needs: "lease stall",
    inEngine: replacing((real) => {
      let polledAt = -Infinity;
      let blindUntil = -Infinity;
      return {
        deadlines: (query) => ((polledAt = query.now), real.deadlines(query)),
        async renew(request) {
          if (request.leases.length === 0 && request.now < blindUntil) return [];
          const lost = await real.renew(request);
          if (polledAt - request.now >= 250) blindUntil = polledAt + 2 * (request.leaseMs ?? 0);
          return lost;
        },
      };
    }),
  },
  "a batch of calls that is not split when one row is refused": {
    check: "unrelated calls",
    firstSeed: 196,
    needs: "refused row",
    inEngine: replacing((real) => ({
      commit: (change, options) =>
        real.commit(change, options).catch((error: unknown) => {
          throw rejectionOf(error) === "bad row" ? INJECTED : error;
        }),
    })),
  },
  "a batch of calls that waits for one call's lock": {
    check: "unrelated calls",
    firstSeed: 98,
    needs: "held lock",
    inEngine: replacing((real) => ({
      commit: (change, options) => real.commit(change, { ...options, noWait: false }),
    })),
  },
  "a failing claim that does not back off": {
    check: "backoff",
    firstSeed: 134,
    needs: "failing method",
    inEngine: replacing((real) => {
      const claim: StoreBackend["claim"] = (request) => real.claim(request).catch(() => claim(request));
      return { claim };
    }),
  },
  "a concurrency group whose names count apart": {
    check: "limits",
    needs: "traffic",
    inEngine: withLimits((limits) =>
      limits.concurrency === 2 && !limits.rate ? { ...limits, concurrencyGroup: undefined } : limits,
    ),
  },
  "a rate group whose names count apart": {
    check: "limits",
    firstSeed: 64,
    needs: "traffic",
    inEngine: withLimits((limits) => ({ ...limits, rateGroup: undefined })),
  },
  "a cost that counts as 1": {
    check: "limits",
    firstSeed: 20,
    needs: "traffic",
    inStore: withoutSetting(/"cost":\d+,/),
  },
  "a setting that claims ignore": {
    check: "limits",
    needs: "traffic",
    inStore: withoutRecords("setting"),
  },
  "a hold that claims ignore": {
    check: "holds",
    needs: "traffic",
    inStore: withoutRecords("hold"),
  },
  "a snooze that is stored without its hold": {
    check: "holds",
    needs: "traffic",
    inEngine: withoutRecords("hold", ({ update = [] }) => update.length > 0),
  },
  "a snooze that shortens a hold": {
    check: "holds",
    firstSeed: 557,
    needs: "traffic",
    inEngine: replacing((real) => ({
      getRecords: async (ids) =>
        (await real.getRecords(ids)).map((record) => {
          const isForSnooze = ids.some((id) => "jobId" in id);
          return isForSnooze ? { ...record, expiresAt: 0 } : record;
        }),
    })),
  },
  "a hold that spares the jobs which its own process has claimed": {
    check: "holds",
    needs: "traffic",
    inEngine: (real) => Object.assign({ ...real }, { [NEWS]: new NewsWithoutRecords() }),
  },
  "a released hold that the store keeps for another minute": {
    check: "progress",
    needs: "traffic",
    inStore: replacing((real) => {
      let now = 0;
      return {
        deadlines: (query) => ((now = query.now), real.deadlines(query)),
        commit(change, options) {
          const records = change.records?.map((record) => {
            const isRelease = record.kind === "hold" && record.value === null;
            return isRelease ? { ...record, value: "{}", expiresAt: now + 60_000 } : record;
          });
          return real.commit({ ...change, records }, options);
        },
      };
    }),
  },
  "an order that is only a limit of 1": {
    check: "order",
    needs: "traffic",
    inStore: withoutSetting(/"order":"[^"]*",/),
  },
  "a retry that gives up its ordered key": {
    check: "order",
    firstSeed: 722,
    needs: "traffic",
    inStore: replacing((real) => ({
      settle: (jobs) => real.settle(jobs.map((job) => (job.state === "pending" ? { ...job, startedAt: null } : job))),
    })),
  },
  "a strict failure that holds nothing": {
    check: "order",
    needs: "traffic",
    inStore: withoutRecords("failure"),
  },
  "a finished job that gives up its unique key at once": {
    check: "unique keys",
    firstSeed: 242,
    needs: "traffic",
    inStore: withoutRecords("unique"),
  },
  "a replay that does not read the last step": {
    check: "steps",
    firstSeed: 44,
    needs: "workflows",
    inEngine: withHistory((steps) => (steps.at(-1)?.value.includes('"kind":"run"') ? steps.slice(0, -1) : steps)),
  },
  "a step stored without checking its job's lease": {
    check: "stale write",
    firstSeed: 67,
    needs: "workflows",
    inEngine: withChanges((change) => ({ ...change, holding: undefined })),
  },
  "a replay that gives outcomes in the order in which their steps began": {
    check: "replay",
    needs: "workflows",
    inEngine: withHistory((steps) =>
      steps.map((step) => ({ ...step, value: step.value.replace(/"order":\d+/, `"order":${Number(step.key) + 1}`) })),
    ),
  },
  "a replay that gives another error than the first run saw": {
    check: "replay",
    firstSeed: 44,
    needs: "workflows",
    inEngine: withHistory((steps) =>
      steps.map((step) => ({ ...step, value: step.value.replace("gave up", "failed") })),
    ),
  },
  "children that are stored before their step": {
    check: "children",
    firstSeed: 133,
    needs: "workflows",
    inEngine: replacing((real) => ({
      async commit({ insert, ...change }, options) {
        const { holding } = change;
        if (!holding || !insert?.length) return real.commit({ ...change, insert }, options);
        return (await real.commit({ insert, holding }, options)) && real.commit(change, options);
      },
    })),
  },
  "the children of an ended workflow that run on": {
    check: "children",
    needs: "workflows",
    inStore: withoutRecords("children"),
  },
  "an onFailure job that is queued twice": {
    check: "onFailure",
    needs: "workflows",
    inEngine: withChanges(({ insert = [], ...change }) => {
      const twins = insert.filter(({ payload }) => payload?.includes('"error"'));
      return { ...change, insert: [...insert, ...twins.map((job) => ({ ...job, id: `${job.id}b` }))] };
    }),
  },
  "a message's key that is not stored": {
    check: "messages",
    needs: "workflows",
    inStore: withRecords((record) => (record.key.startsWith("key ") ? [] : record)),
  },
  "a job that parks without compare-and-set on its inbox": {
    check: "parked",
    firstSeed: 1408,
    suits: ({ latencyMs }) => latencyMs === 30,
    needs: "workflows",
    inStore: withChanges((change) => {
      const parks = change.update?.some(({ state, reason }) => state === "pending" && reason?.includes('"waiting"'));
      return parks
        ? { ...change, records: change.records?.map((write) => ({ ...write, expected: undefined })) }
        : change;
    }),
  },
  "a sleep that sets no alarm": {
    check: "parked",
    needs: "workflows",
    inStore: withoutRecords("chore", ({ update = [] }) => update.every(({ state }) => state === "pending")),
  },
  "a removal that takes a job which has just been requeued": {
    check: "removal",
    firstSeed: 19,
    needs: "operator",
    inStore: replacing((real) => ({
      async removeJobs(jobs) {
        const stored = await real.getJobs(jobs.map(({ id }) => id));
        const update = stored.map((job): JobRow => ({
          ...job,
          version: job.version + 1,
          state: "cancelled",
          finishedAt: 0,
        }));
        await real.commit({ update });
        return real.removeJobs(update);
      },
    })),
  },
  "a dead worker that stays listed for another minute": {
    check: "workers",
    needs: "operator",
    inEngine: withNotes("worker", (note) => ({ ...note, expiresAt: note.expiresAt! + 60_000 })),
  },
  "a log that is ordered by each process's own count of lines": {
    check: "logs",
    firstSeed: 25,
    needs: "operator",
    inEngine: withNotes("log", (note) => ({ ...note, key: note.key.replace(/^\d+/, "0000000001") })),
  },
};
