import { it } from "vitest";
import { publishedPackages } from "../../config/workspace.ts";
import { expectCommandToWork, expectToWork } from "./expected.ts";
import { Project } from "./project.ts";

const names = publishedPackages().map(({ name }) => name);

it.concurrent.for(names)("@belfry/%s works when installed alone", async (name, { expect }) => {
  const project = new Project();
  await project.install([`@belfry/${name}`]);
  await expectToWork(project, 20, "@belfry/", [name]);

  if (name === "cron") expect(project.installed()).toEqual(["@belfry/cron", "@belfry/errors"]);
  if (name === "cli") {
    await expectCommandToWork(project, 20, "jobs.json");
    await expectCommandToWork(project, 24, "jobs.db");
  }
});
