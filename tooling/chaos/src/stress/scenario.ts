import { createJobScheduler, type JobScheduler } from "@belfry/job-scheduler";
import { backendOf } from "@belfry/store/internal";
import { Script } from "@belfry/testing/processes";
import { openStore } from "../open-store.ts";
import { type Site, type StoreKind, withSite } from "../site.ts";

export interface Findings {
  /** Each name says its unit. */
  readonly measured: Record<string, number | string>;
  /** What did not hold, of the claims that must hold on any machine. */
  readonly failures: string[];
  /** What did not hold, of the claims about speed. A busy machine can break these, so `npm test` leaves them out. */
  readonly tooSlow?: string[];
}

/** What a scenario plays on. All of it is removed afterwards. */
export interface Stage extends Site {
  /** A scheduler that runs no jobs. Its `runDue` removes every job that completed over 5 s ago. */
  readonly observer: JobScheduler;
  /** Starts a process that gets the store's address and these settings. */
  readonly spawn: <Message>(file: URL, settings: object, execArgv?: readonly string[]) => Script<Message>;
}

export interface Scenario {
  readonly stores: readonly StoreKind[];
  readonly fullSize: number;
  /** What the size counts. */
  readonly unit: string;
  readonly play: (stage: Stage, size: number) => Promise<Findings>;
}

/** Long enough for any step of a full size on a busy machine. */
export const PATIENTLY = { timeoutMs: 1_800_000, everyMs: 100 };

export function megabytes(bytes: number): number {
  return Math.round(bytes / 1e5) / 10;
}

/** The claims that are false. */
export function unmet(claims: Record<string, boolean>): string[] {
  return Object.keys(claims).filter((claim) => !claims[claim]);
}

/** Plays a scenario on a new store. One that throws has failed. */
export function runScenario({ play }: Scenario, kind: StoreKind, size: number): Promise<Findings> {
  return withSite(kind, async (site) => {
    const store = await openStore(site.address);
    const scripts: Script[] = [];
    const spawn = <Message>(file: URL, settings: object, execArgv: readonly string[] = []): Script<Message> => {
      const args = [JSON.stringify({ address: site.address, ...settings })];
      const script = new Script<Message>(file, { args, execArgv });
      scripts.push(script);
      return script;
    };
    try {
      await backendOf(store).open();
      return await play(
        { ...site, spawn, observer: createJobScheduler({ store, retention: { completedMs: 0 } }) },
        size,
      );
    } catch (error) {
      return { measured: {}, failures: [String(error), ...scripts.map(({ output }) => output).filter(Boolean)] };
    } finally {
      await Promise.all(scripts.map((script) => script.kill()));
      await store.close();
    }
  });
}
