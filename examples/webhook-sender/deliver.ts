import { defineJob, PermanentError, snooze } from "@belfry/job-scheduler";
import { z } from "zod";

/** Posts one event to one tenant. */
export const deliver = defineJob({
  name: "deliver-webhook",
  payload: z.object({ tenant: z.string(), url: z.url(), event: z.json() }),
  retry: { maxAttempts: 6, baseDelayMs: 200 },
  timeoutMs: 10_000,
  // A slow or busy tenant only ever holds up itself, however many workers there are.
  concurrency: { limit: 2, key: ({ tenant }) => tenant },
  rateLimit: { limit: 50, perMs: 1000, key: ({ tenant }) => tenant },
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
    if (status === 429) return snooze(1000 * Math.max(1, Number(headers.get("retry-after")) || 0));
    if (status >= 500 || status === 408) throw new Error(`${payload.tenant} answered ${status}`);
    throw new PermanentError(`${payload.tenant} refused it with ${status}`);
  },
});
