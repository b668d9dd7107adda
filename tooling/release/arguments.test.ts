import { expect, it } from "vitest";
import { readArguments } from "./arguments.ts";

const registry = "http://127.0.0.1:4873";

it("takes no registry from the environment", () => {
  expect(() => readArguments(["--dry-run"], { npm_config_registry: registry })).toThrow("there is no default");
});

it.each(["", "127.0.0.1:4873", "http://", "file:///registry"])("refuses the registry %j", (text) => {
  expect(() => readArguments([`--registry=${text}`], {})).toThrow("must be a URL");
});

it("refuses a mistyped --dry-run instead of publishing", () => {
  expect(() => readArguments(["--registry", registry, "--dryrun"], {})).toThrow("--dryrun");
});

it("makes a dry run whichever side of the -- the flag was on", () => {
  expect(readArguments(["--registry", registry], {}).dryRun).toBe(false);
  expect(readArguments(["--registry", registry, "--dry-run"], {}).dryRun).toBe(true);
  expect(readArguments(["--registry", registry], { npm_config_dry_run: "true" }).dryRun).toBe(true);
});
