import type { Scope } from "@belfry/job-scheduler";
import type { Command } from "commander";
import { UsageError } from "../base/failures.ts";

export interface ScopeOptions {
  name?: string;
  group?: string;
  key?: string;
}

export function addScope(command: Command): Command {
  return command
    .argument("[name]", "the jobs of this name")
    .option("--name <name>", "the same as the argument")
    .option("--group <group>", "the jobs of this group, in place of a name")
    .option("--key <key>", "only those with this concurrency key or rate key");
}

export function readScope(argument: string | undefined, { name, group, key }: ScopeOptions): Scope {
  const [first, ...others] = [argument, name, group].filter((text) => text !== undefined);
  if (first === undefined || others.length > 0) throw new UsageError("give either one job name, or --group");
  // An unset shell variable must not widen one key to the whole name.
  if (first === "" || key === "") throw new UsageError("a name, a group or a key cannot be empty");
  return { ...(group === undefined ? { name: first } : { group }), ...(key !== undefined && { key }) };
}
