import { readArguments, USAGE } from "./arguments.ts";
import { cleanBuild } from "./clean-build.ts";
import { packAll, scratchFolder } from "./pack.ts";
import { publish, type PublishOptions } from "./publish.ts";

async function release(options: PublishOptions): Promise<void> {
  console.log("building");
  await cleanBuild();
  console.log("checking");
  const tarballs = await packAll(scratchFolder());
  // Loaded late, so that a mistake in the arguments is told at once.
  const { packageProblems } = await import("../checks/packages/problems.ts");
  const problems = await packageProblems(tarballs);
  if (problems.length > 0) throw new Error(`nothing was published:\n${problems.join("\n")}`);
  console.log(`${options.dryRun ? "dry run for" : "publishing to"} ${options.registry}`);
  await publish(tarballs, options, console.log);
}

let options: PublishOptions | undefined;
try {
  options = readArguments(process.argv.slice(2), process.env);
  await release(options);
} catch (error) {
  console.error(`release: ${(error as Error).message}${options ? "" : `\n${USAGE}`}`);
  process.exitCode = options ? 1 : 2;
}
