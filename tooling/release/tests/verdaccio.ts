import { once } from "node:events";
import { mkdirSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";

export interface Registry {
  readonly url: string;
  /** The variable that gives npm a token for it. It takes any, but npm publishes nothing without one. */
  readonly login: Record<string, string>;
  stop(): void;
}

/** An empty registry on loopback that serves the one scope, and has no uplinks. */
export async function startVerdaccio(folder: string): Promise<Registry> {
  mkdirSync(folder, { recursive: true });
  const server: Server = await runServer({
    configPath: join(folder, "config.yaml"),
    self_path: folder,
    storage: join(folder, "storage"),
    uplinks: {},
    packages: { "@belfry/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", format: "json", level: "fatal" },
  } as any);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: `http://${host}/`,
    login: { [`npm_config_//${host}/:_authToken`]: "test" },
    stop: () => server.close().closeAllConnections(),
  };
}
