import { defineJob } from "@belfry/job-scheduler";
import { z } from "zod";

export const sendWelcome = defineJob({
  name: "send-welcome",
  payload: z.object({ email: z.email() }),
  handler: ({ payload }) => `Welcome, ${payload.email}`,
});

export const USERS_TABLE = "CREATE TABLE users (email text PRIMARY KEY)";
