import { join } from "node:path";
import { afterAll, beforeAll, expect, inject, it, vi } from "vitest";
import { publishedPackages } from "../../config/workspace.ts";
import { attempt } from "../command.ts";
import type { Tarball } from "../pack.ts";
import { publish, type PublishOptions } from "../publish.ts";
import { type Registry, startVerdaccio } from "./verdaccio.ts";

const manifests = publishedPackages().map(({ manifest }) => manifest);
const { version } = manifests[0]!;
const tarballs = inject("tarballs").filter(({ manifest }) => /\/(cron|errors)$/.test(manifest.name));
let empty: Registry;

beforeAll(async () => {
  empty = await startVerdaccio(join(inject("home"), "empty-registry"));
});
afterAll(() => empty.stop());

async function published(some: Tarball[], options: PublishOptions) {
  const lines: string[] = [];
  await publish(some, options, (line) => lines.push(line.replace(`@${version}`, "")));
  return lines;
}

it("released every package, each after those it depends on", () => {
  const order = [...inject("released").matchAll(/^published: (.+)@/gm)].map((match) => match[1]);
  expect(order.toSorted()).toEqual(manifests.map(({ name }) => name).sort());
  for (const { name, dependencies = {} } of manifests) {
    for (const dependency of Object.keys(dependencies))
      expect(order.indexOf(dependency)).toBeLessThan(order.indexOf(name));
  }
});

it("stops with its usage when no registry is named", async () => {
  const env = { ...process.env, npm_config_registry: empty.url };
  const { ok, stderr } = await attempt(process.execPath, [join(import.meta.dirname, "../release.ts")], { env });
  expect(ok).toBe(false);
  expect(stderr).toMatch(/there is no default\nusage: /);
});

it("publishes nothing in a dry run and nothing twice, to the named registry whatever the scope points at", async () => {
  const env = { ...empty.login, "npm_config_@belfry:registry": inject("registry").url };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const options = { registry: empty.url, dryRun: false };

  expect(await published(tarballs, { ...options, dryRun: true })).toEqual([
    "would publish: @belfry/errors",
    "would publish: @belfry/cron",
  ]);
  expect(await published(tarballs.slice(1), options)).toEqual(["published: @belfry/errors"]);
  expect(await published(tarballs, options)).toEqual(["already published: @belfry/errors", "published: @belfry/cron"]);
  expect(await published(tarballs, options)).toEqual([
    "already published: @belfry/errors",
    "already published: @belfry/cron",
  ]);
});

it("does not take a registry that is down for an empty one", async () => {
  empty.stop();
  await expect(published(tarballs.slice(1), { registry: empty.url, dryRun: true })).rejects.toThrow("could not ask");
});
