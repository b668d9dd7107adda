import { defineJob, type JobContext, type JobDefinition } from "@belfry/job-scheduler";

export const LIMIT = 2;
export const RATE = { limit: 10, perMs: 200 };
export const TENANTS = ["a", "b", "c"];

/** The limits of one job in each release of an application. The payload is the tenant. */
const RELEASES = {
  "no limit": {},
  concurrency: { concurrency: { limit: LIMIT } },
  rate: { rateLimit: RATE },
  "concurrency for each tenant": { concurrency: { limit: LIMIT, key: String } },
};

export type Release = keyof typeof RELEASES;

export function jobOf(release: Release, handler: (context: JobContext) => unknown = () => {}): JobDefinition {
  return defineJob({ name: "work", ...RELEASES[release], handler });
}
