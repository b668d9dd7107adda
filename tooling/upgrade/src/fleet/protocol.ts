// What a test and the process of a member tell each other.
import type { JobScheduler } from "@belfry/job-scheduler";
import type { Answer } from "../answer.ts";
import type { Address } from "../stores/address.ts";

/** One member has too few slots to reach `atOnce`, so two members must run that key together. */
export const LIMITS = { slots: 2, atOnce: 3, perHour: 5 };

export interface MemberSetup {
  readonly build: string;
  readonly address: Address;
  readonly leaseMs?: number;
}

export type Method = keyof JobScheduler;

export type Command = { type: "open-gate" } | { type: "call"; call: number; method: Method; args: unknown[] };

export type Report =
  | { type: "ready" }
  | ({ type: "answer"; call: number } & Answer)
  | { type: "start"; id: string; scheduleId: string | undefined; scheduledAt: number; at: number }
  | { type: "end"; id: string; at: number }
  | { type: "abort"; id: string; code: string }
  | { type: "error"; code: string };
