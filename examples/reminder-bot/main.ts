import { createInterface } from "node:readline";
import { systemClock } from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";
import { createBot } from "./bot.ts";

const store = sqliteStore({ path: process.argv[2] ?? ".belfry/reminders.db" });
const bot = createBot({ store, clock: systemClock, send: (_userId, text) => console.log(`Reminder: ${text}`) });
const user = { id: "terminal", tz: Intl.DateTimeFormat().resolvedOptions().timeZone };

await bot.scheduler.start();
console.log(await bot.reply(user, "help"));
for await (const line of createInterface({ input: process.stdin })) console.log(await bot.reply(user, line));
await bot.scheduler.stop();
await store.close();
