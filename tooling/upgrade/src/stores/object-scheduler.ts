// In workerd, the scene imports this file in place of "@belfry/job-scheduler". So its scheduler is a Durable Object's.
import { durableScheduler, type ObjectState } from "@belfry/durable-object";
import type { JobScheduler, JobSchedulerOptions, Store } from "@belfry/job-scheduler";

export * from "@belfry/job-scheduler";

/** Stands for the store that the scene expects. Closing it cuts the scheduler off from its storage, as a crash does. */
export class ObjectStore implements Store {
  readonly state: ObjectState;
  #closed = false;

  constructor({ storage }: ObjectState) {
    const open = (): ObjectState["storage"] => {
      if (this.#closed) throw new Error("the object has crashed");
      return storage;
    };
    this.state = {
      storage: {
        sql: { exec: (query, ...bindings) => open().sql.exec(query, ...bindings) },
        transactionSync: (work) => open().transactionSync(work),
        getAlarm: () => open().getAlarm(),
        setAlarm: (at) => open().setAlarm(at),
        deleteAlarm: () => open().deleteAlarm(),
      },
    };
  }

  async close(): Promise<void> {
    this.#closed = true;
  }
}

export function createJobScheduler({ store, ...options }: JobSchedulerOptions & { store: ObjectStore }): JobScheduler {
  // The scene runs on a fake clock, so a real alarm would go off at the wrong time.
  return durableScheduler(store.state, { ...options, setAlarm() {} });
}
