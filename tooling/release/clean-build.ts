import { rmSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, root } from "../config/workspace.ts";
import { output } from "./command.ts";

/** Builds every package into an empty folder: a build restored from the cache would keep the chunks of older ones. */
export async function cleanBuild(): Promise<void> {
  for (const { folder } of publishedPackages()) rmSync(join(folder, "dist"), { recursive: true, force: true });
  await output("turbo", ["run", "build", "--output-logs=errors-only", "--concurrency=3"], { cwd: root });
}
