import { join } from "node:path";
import { waitFor } from "@belfry/testing/processes";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { afterAll, beforeAll, expect, it } from "vitest";
import config from "./wrangler.json" with { type: "json" };

let miniflare: Miniflare;

beforeAll(async () => {
  // With no tsconfig, the imports resolve to the built packages, as they do for a user.
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, config.main)],
    tsconfigRaw: {},
    bundle: true,
    write: false,
    format: "esm",
    conditions: ["workerd"],
    external: ["cloudflare:workers"],
  });
  miniflare = new Miniflare(
    convertV4MiniflareOptions({
      modules: true,
      script: outputFiles[0]!.text,
      compatibilityDate: config.compatibility_date,
      durableObjects: { ROOMS: { className: "Room", useSQLite: true } },
      bindings: { QUIET_MS: 300 },
      host: "127.0.0.1",
      cf: false,
    }),
  );
  await miniflare.ready;
});
afterAll(() => miniflare.dispose());

const post = (room: string, body: unknown) =>
  miniflare.dispatchFetch(`http://localhost/${room}`, { method: "POST", body: JSON.stringify(body) });
const messages = async (room: string) =>
  (await (await miniflare.dispatchFetch(`http://localhost/${room}`)).json()) as string[];

it("posts a delayed and a recurring reminder to their room, beside the room's own alarm", async () => {
  expect((await post("kitchen", { text: "tea", delayMs: 100 })).status).toBe(201);
  expect((await post("kitchen", { text: "stir", cron: "* * * * * *" })).status).toBe(201);
  for (const message of ["Reminder: tea", "Recurring reminder: stir", "The room has gone quiet."]) {
    await waitFor(async () => (await messages("kitchen")).includes(message), { what: message });
  }
  expect(await messages("garden")).toEqual([]);
});

it("says what is wrong with a reminder", async () => {
  const response = await post("kitchen", { text: "never", cron: "0 25 * * *" });
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("from 0 to 23")]);
  expect((await post("kitchen", { text: "when?" })).status).toBe(400);
});
