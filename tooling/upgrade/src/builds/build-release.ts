import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, output } from "@belfry/tooling/command";
import { root } from "@belfry/tooling/workspace";
import type { Release } from "./releases.ts";

/** Where a release is built. Git and all the checks ignore `.toolchain`. */
export function releaseFolder({ commit }: Release): string {
  return join(root, ".toolchain", "releases", commit);
}

async function checkHistory({ version, commit }: Release): Promise<void> {
  const { ok } = await attempt("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: root });
  if (ok) return;
  throw new Error(
    `release ${version} is built from commit ${commit}, which this checkout's git history lacks; ` +
      `in a shallow clone, run "git fetch --unshallow" and try again`,
  );
}

/** Builds a release's packages from git history, unless that is done already. */
export async function buildRelease(release: Release): Promise<void> {
  const folder = releaseFolder(release);
  // This file is written last, so a build that was interrupted starts again.
  const stamp = join(folder, ".built");
  if (existsSync(stamp)) return;

  await checkHistory(release);
  console.error(`belfry: building release ${release.version} from git history`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, "source.tar");
  await output("git", ["archive", "--output", archive, release.commit], { cwd: root });
  await output("tar", ["-xf", archive], { cwd: folder });
  rmSync(archive);
  // The release's own bootstrap fetches its version of pnpm, and installs its frozen lockfile.
  await output(process.execPath, ["tooling/bootstrap/main.mjs", "build:js"], { cwd: folder });
  writeFileSync(stamp, "");
}
