import { assert } from "chai";
import type { ClaimRequest, Deadlines, JobRow, HandledNames, ScheduleRow, StoreBackend } from "../../src/internal.ts";
import { ended, jobId, handledNamesOf, T } from "./rows.ts";

export interface ConformanceOptions {
  /** False where only priority orders the jobs of different names. */
  readonly exactOrder: boolean;
}

/** Cases by the behaviour that each checks. */
export type Cases = Record<string, (backend: StoreBackend, options: ConformanceOptions) => Promise<void>>;

export const LEASE_MS = 15_000;
export const UNLIMITED = handledNamesOf(["a", "b", "c"]);

export const serials = (jobs: readonly JobRow[]) => jobs.map((job) => Number(job.id.slice("job_".length)));
export const idsOf = (rows: readonly { id: string }[]) => rows.map((row) => row.id);
export const sortedById = <Row extends { id: string }>(rows: readonly Row[]) =>
  rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));

export async function insert(backend: StoreBackend, ...jobs: JobRow[]) {
  assert.isTrue(await backend.commit({ insert: jobs }), "the insert is accepted");
}

export async function update(backend: StoreBackend, ...jobs: JobRow[]) {
  assert.isTrue(await backend.commit({ update: jobs }), "the update is accepted");
}

export async function declare(backend: StoreBackend, ...rows: ScheduleRow[]) {
  const schedules = rows.map((row) => ({ id: row.id, expected: null, row }));
  assert.isTrue(await backend.commit({ schedules }), "the schedules are accepted");
}

export async function settle(backend: StoreBackend, ...jobs: JobRow[]) {
  assert.deepEqual(await backend.settle(jobs), [], "every outcome is accepted");
}

export async function complete(backend: StoreBackend, ...jobs: JobRow[]) {
  await settle(backend, ...jobs.map((job) => ended(job)));
}

export async function stored(backend: StoreBackend, serial: number) {
  const [job] = await backend.getJobs([jobId(serial)]);
  assert.exists(job, `job ${serial} is stored`);
  return job;
}

/** Every job, oldest first. */
export async function allJobs(backend: StoreBackend) {
  return (await backend.listJobs({ limit: 100_000 })).reverse();
}

export function claimRequest(request: Partial<ClaimRequest> = {}): ClaimRequest {
  const count = request.count ?? 100;
  return {
    handledNames: UNLIMITED,
    now: T,
    storeClock: false,
    count,
    limitedCount: count,
    leaseMs: LEASE_MS,
    ...request,
  };
}

export async function claim(backend: StoreBackend, request: Partial<ClaimRequest> = {}) {
  return (await backend.claim(claimRequest(request))).jobs;
}

/** Claims again for as long as the store says that it stopped early, as a worker does. */
export async function claimAll(backend: StoreBackend, request: Partial<ClaimRequest> = {}) {
  for (;;) {
    const { jobs, cutShort } = await backend.claim(claimRequest(request));
    if (jobs.length > 0 || !cutShort) return jobs;
  }
}

/** Stores a hold, a failure or a setting. A value of null removes it. */
export async function control(
  backend: StoreBackend,
  id: [kind: string, scope: string, key?: string],
  value: object | null = {},
  expiresAt?: number,
) {
  const [kind, scope, key = ""] = id;
  assert.isTrue(
    await backend.commit({ records: [{ kind, scope, key, value: value && JSON.stringify(value), expiresAt }] }),
  );
}

/** Claims, and checks which jobs came and in what order. */
export async function expectClaim(backend: StoreBackend, request: Partial<ClaimRequest>, expected: number[]) {
  const jobs = await claim(backend, request);
  assert.deepEqual(serials(jobs), expected, "the claimed jobs");
  return jobs;
}

export function deadlines(backend: StoreBackend, handledNames: HandledNames = UNLIMITED, now = T): Promise<Deadlines> {
  return backend.deadlines({ handledNames, now, storeClock: false });
}

/** The claim deadline may be early, but never late or missing. */
export async function expectClaimBy(backend: StoreBackend, handledNames: HandledNames, now: number, latest: number) {
  const { claim } = await deadlines(backend, handledNames, now);
  assert.isNotNull(claim, "there is a claim deadline");
  assert.isAtMost(claim, latest, "the claim deadline");
}

/** A deadline in the past after a short claim would make a worker spin. */
export async function expectRest(backend: StoreBackend, handledNames: HandledNames, now: number) {
  const { claim } = await deadlines(backend, handledNames, now);
  assert.isAbove(claim ?? Infinity, now, "the claim deadline after a short claim");
}
