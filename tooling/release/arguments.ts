import { parseArgs } from "node:util";
import type { PublishOptions } from "./publish.ts";

export const USAGE = "usage: npm run release -- --registry URL [--dry-run] [--tag NAME]";

export function readArguments(args: string[], env: NodeJS.ProcessEnv): PublishOptions {
  const options = { registry: { type: "string" }, "dry-run": { type: "boolean" }, tag: { type: "string" } } as const;
  const { registry, "dry-run": dryRun = false, tag } = parseArgs({ args, options }).values;
  if (registry === undefined) throw new Error("name the registry with --registry; there is no default");
  if (!/^https?:\/\//.test(registry) || !URL.canParse(registry)) {
    throw new Error(`--registry "${registry}" must be a URL that starts with https:// or http://`);
  }
  // Written before the "--", the flag goes to npm, which passes it on only like this.
  return { registry, tag, dryRun: dryRun || env.npm_config_dry_run === "true" };
}
