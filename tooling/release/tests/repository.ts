import { cpSync, existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { root } from "../../config/workspace.ts";
import { output } from "../command.ts";

/** A repository of the working tree, so that the test sees what is not committed yet. */
export async function snapshotRepository(): Promise<string> {
  const cwd = mkdtempSync(join(inject("home"), "repository-"));
  const files = await output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const file of files.split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Snapshot"]])
    await output("git", args, { cwd });
  return cwd;
}
