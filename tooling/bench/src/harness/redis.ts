import { spawn } from "node:child_process";
import { once } from "node:events";
import { waitFor } from "@belfry/testing/processes";
import { libraryPath, locate } from "@belfry/testing/programs";
import { freePort } from "@belfry/testing/server-home";
import { REDIS } from "../settings.ts";

export interface RedisServer {
  readonly port: number;
  readonly version: string;
  stop(): Promise<void>;
}

/** Starts an empty server on loopback, with its files in `folder`. */
export async function startRedis(folder: string): Promise<RedisServer> {
  const { file, prefix } = await locate({ name: "redis-server", debian: "redis-server", condaForge: "redis-server" });
  const port = await freePort();
  const settings = Object.entries({ bind: "127.0.0.1", port, dir: folder, ...REDIS });
  const flags = settings.flatMap(([name, value]) => [`--${name}`, String(value)]);
  const env = prefix === undefined ? {} : { LD_LIBRARY_PATH: libraryPath(prefix) };
  // Debian's server is a link to its checking tools, which tell by this name what they are to be.
  const server = spawn(file, flags, { env, argv0: "redis-server", stdio: ["ignore", "pipe", "inherit"] });
  const kill = (): void => void server.kill("SIGKILL");
  process.once("exit", kill);
  const exited = once(server, "exit");
  let log = "";
  server.stdout.on("data", (chunk) => (log += String(chunk)));
  await waitFor(
    () => {
      if (server.exitCode !== null) throw new Error(`redis-server failed:\n${log}`);
      return log.includes("Ready to accept connections");
    },
    { what: "Redis to start" },
  );
  return {
    port,
    version: /version=([\d.]+)/.exec(log)?.[1] ?? "unknown",
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}
