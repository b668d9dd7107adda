import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const shell = process.platform === "win32";

/** Runs a command from the repository's root and tells whether it succeeded. */
export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

function fail(command, args) {
  console.error(`belfry: "${[command, ...args].join(" ")}" failed`);
  process.exitCode = 1;
}

/** Runs a command, and ends this process if it fails. */
export function run(command, args, options) {
  if (succeeds(command, args, options)) return;
  fail(command, args);
  process.exit();
}

/** Runs commands side by side, and ends this process afterwards if any failed. */
export async function runTogether(commands) {
  const runOne = async ([command, args]) => {
    const [code] = await once(spawn(command, args, { cwd: root, stdio: "inherit", shell }), "close");
    if (code !== 0) fail(command, args);
  };
  await Promise.all(commands.map(runOne));
  if (process.exitCode) process.exit();
}
