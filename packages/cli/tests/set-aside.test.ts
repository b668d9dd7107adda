import { expect, it } from "vitest";
import { project } from "./project.ts";

it.each([["status"], ["jobs"], ["schedules"], ["schedules", "--json"]])(
  "%s warns once of each entry of a JSON file that is set aside",
  async (...argv) => {
    const { write, run } = project();
    const times = { createdAt: "2030-01-01T00:00Z", updatedAt: "2030-01-01T00:00Z" };
    const rule = { when: { cron: "0 25 * * *", tz: "UTC" } };
    const schedules = [{ id: "digest", name: "send", type: "cron", state: "active", rule, ...times }];
    write("jobs.json", JSON.stringify({ format: "belfry", version: 1, schedules, jobs: [{ id: "job_half" }] }));
    const { code, out, err } = await run([...argv, "--store", "jobs.json"]);
    expect([code, out.includes("digest")]).toEqual([0, false]);
    expect(err).toMatch(/^warning: .*"digest".*set aside.*hour "25".*\nwarning: .*"job_half".*set aside.*\n$/);
  },
);
