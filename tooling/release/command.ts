import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";

export interface Outcome {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export async function attempt(command: string, args: readonly string[], options: SpawnOptions = {}): Promise<Outcome> {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  const [code] = (await once(child, "close")) as [number | null];
  return { ok: code === 0, stdout, stderr };
}

/** What a command prints. If it fails, the error holds all of its output. */
export async function output(command: string, args: readonly string[], options?: SpawnOptions): Promise<string> {
  const { ok, stdout, stderr } = await attempt(command, args, options);
  if (!ok) throw new Error(`"${[command, ...args].join(" ")}" failed:\n${stdout}${stderr}`);
  return stdout;
}
