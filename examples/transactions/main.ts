import { createJobScheduler } from "@belfry/job-scheduler";
import { postgresStore } from "@belfry/store-postgres";
import { startPostgres } from "@belfry/testing/postgres";
import pg from "pg";
import { sendWelcome, USERS_TABLE } from "./jobs.ts";
import { signUp } from "./with-pg.ts";

const server = await startPostgres();
const pool = new pg.Pool({ connectionString: server.url });
await pool.query(USERS_TABLE);

const store = postgresStore({ pool });
const scheduler = createJobScheduler({ store, jobs: [sendWelcome] });
scheduler.on("job:complete", ({ job }) => console.log(job.result));

for (const email of ["ada@example.com", "ada@example.com", "alan@example.com"]) {
  await signUp(pool, scheduler, email).then(
    () => console.log(`${email} signed up`),
    () => console.log(`${email} is taken, so its job was rolled back`),
  );
}
await scheduler.runDue();

await store.close();
await pool.end();
await server.stop();
