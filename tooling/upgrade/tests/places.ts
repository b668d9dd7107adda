import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uniqueSchema } from "@belfry/testing/postgres";
import { inject, onTestFinished } from "vitest";
import { releaseFolder } from "../src/builds/build-release.ts";
import { RELEASES } from "../src/builds/releases.ts";
import { Member } from "../src/fleet/member.ts";
import type { MemberSetup } from "../src/fleet/protocol.ts";
import type { Address } from "../src/stores/address.ts";

export { root as CURRENT } from "@belfry/tooling/workspace";

/** The version and the build of each release. */
export const OLD_BUILDS = RELEASES.map((release) => [release.version, releaseFolder(release)] as const);

/** An empty folder that is removed when the test ends. */
export function newFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "belfry-upgrade-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a store that does not exist yet. */
export function newAddress(kind: Address["kind"]): Address {
  if (kind === "postgres") return { kind, connectionString: inject("postgresUrl"), schema: uniqueSchema() };
  return { kind, path: join(newFolder(), kind === "file" ? "jobs.json" : "jobs.db") };
}

/** A process that is killed when the test ends. It opens its store at its first call. */
export function newMember(setup: MemberSetup) {
  const member = new Member(setup);
  onTestFinished(async () => void (await member.kill()));
  return member;
}
