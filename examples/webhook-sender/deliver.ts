import { defineJob, PermanentError, snooze } from "@belfry/job-scheduler";
import { z } from "zod";

/** Posts one event to one tenant. */
export const deliver = defineJob({
  name: "deliver-webhook",
  payload: z.object({ tenant: z.string(), url: z.url(), event: z.json() }),
  retry: { maxAttempts: 6, baseDelayMs: 200 },
  timeoutMs: 10_000,
  // A tenant gets its events in order. After a dead letter, the later ones wait until it is requeued.
  concurrency: { limit: 1, key: ({ tenant }) => tenant, ordered: "strict" },
  rateLimit: { limit: 50, perMs: 1000, key: ({ tenant }) => tenant },
  // Tenants take turns, so a small one does not wait for the backlog of a large one.
  fair: true,
  handler: async ({ id, payload, signal }) => {
    const response = await fetch(payload.url, {
      method: "POST",
      // Delivery is at least once, and the job's id lets the receiver drop a repeat.
      headers: { "content-type": "application/json", "idempotency-key": id },
      body: JSON.stringify(payload.event),
      redirect: "manual",
      signal,
    });
    await response.body?.cancel();
    const { ok, status, headers } = response;
    if (ok) return status;
    // The hold stops this tenant's deliveries in every worker, and `controls()` shows it.
    if (status === 429) return snooze(1000 * Math.max(1, Number(headers.get("retry-after")) || 0), { hold: true });
    if (status >= 500 || status === 408) throw new Error(`${payload.tenant} answered ${status}`);
    throw new PermanentError(`${payload.tenant} refused it with ${status}`);
  },
});
