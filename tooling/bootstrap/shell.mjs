import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const shell = process.platform === "win32";
const REPEATED_CHARACTERS = 6000;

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

/**
 * Runs commands one after another, even if one fails, and returns those that failed with the end of their output.
 * If `whenIdle`, they get only the CPU time that others leave.
 */
export async function inTurn(commands, { whenIdle = false } = {}) {
  const failures = [];
  for (const [command, args] of commands) {
    const child = spawn(command, args, { cwd: root, stdio: ["inherit", "pipe", "pipe"], shell });
    if (whenIdle && child.pid !== undefined) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    let lastOutput = "";
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        process[stream].write(text);
        lastOutput = (lastOutput + stripVTControlCharacters(text)).slice(-REPEATED_CHARACTERS);
      });
    }
    const [code] = await once(child, "close");
    if (code !== 0) failures.push({ command, args, lastOutput });
  }
  return failures;
}

/**
 * Waits for lanes that `inTurn` started, and ends this process afterwards if any command failed. It says again why,
 * since the other lanes have gone on printing, and a CI service may show only the end of the log.
 */
export async function finish(lanes) {
  const failures = (await Promise.all(lanes)).flat();
  for (const { command, args, lastOutput } of failures) {
    console.error(`\nbelfry: the output of a command that failed ended with:\n${lastOutput}`);
    fail(command, args);
  }
  if (failures.length > 0) process.exit();
}

/** Runs commands side by side, and ends this process afterwards if any failed. */
export const runTogether = (commands) => finish(commands.map((command) => inTurn([command])));
