import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a command from the repository's root and tells whether it succeeded. */
export function succeeds(command, args, options = {}) {
  const shell = process.platform === "win32";
  return spawnSync(command, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

/** Runs a command, and ends this process if it fails. */
export function run(command, args, options) {
  if (succeeds(command, args, options)) return;
  console.error(`belfry: "${[command, ...args].join(" ")}" failed`);
  process.exit(1);
}
