import { backendOf } from "@belfry/store/internal";
import { postgresStore } from "../src/index.ts";

const [connectionString, schema] = process.argv.slice(2);
const backend = backendOf(postgresStore({ connectionString, schema }));
const holdOpen = setInterval(() => {}, 1000);
await new Promise<void>((wake) => backend.watch!({ wake, report() {} }));
clearInterval(holdOpen);
await backend.open();

const idleFrom = performance.now();
process.on("exit", () => console.log(String(performance.now() - idleFrom)));
