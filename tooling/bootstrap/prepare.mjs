// npm runs this for a git install and for `npm pack`, to build the one package "belfry".
import { run } from "./shell.mjs";

// pnpm runs it too, while it installs the workspace that the build needs.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  // The flags of the outer npm command are not meant for the tools below, and its stdout may be `npm pack --json`.
  const outer = /^npm_config_(user_agent|global|dry_run|omit|production|only|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  run(process.execPath, ["tooling/bootstrap/main.mjs", "build:root"], { env, stdio: ["ignore", 2, 2], shell: false });
}
