import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Proxy {
  /** The target's URL, with the proxy's address. */
  readonly url: string;
  /** How many connections are open. */
  readonly connections: number;
  /** Cuts the open connections. */
  drop(): void;
  /** Cuts the open connections, and every new one until `restore`. */
  refuse(): void;
  /** Holds back all traffic, of new connections too, until `restore`. */
  stall(): void;
  /** The open connections pass nothing ever again, as when a NAT forgets them. New ones work. */
  forget(): void;
  restore(): void;
  stop(): Promise<void>;
}

interface Link {
  readonly ends: readonly Socket[];
  forgotten: boolean;
}

/** Starts a TCP proxy on loopback, in front of the test's own server at `target`. */
export async function startProxy(target: string): Promise<Proxy> {
  const url = new URL(target);
  const upstream = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const links = new Set<Link>();
  let mode: "pass" | "refuse" | "stall" = "pass";

  const server = createServer({ noDelay: true }, (client) => {
    if (mode === "refuse") return void client.destroy();
    const link: Link = { ends: [client, connect(upstream)], forgotten: false };
    links.add(link);
    link.ends.forEach((from, side) => {
      const to = link.ends[1 - side]!;
      from.on("data", (chunk) => link.forgotten || to.write(chunk));
      from.on("error", () => {});
      from.on("close", () => {
        if (link.forgotten && from !== client) return;
        links.delete(link);
        to.end();
      });
      if (mode === "stall") from.pause();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const sockets = (): Socket[] => [...links].flatMap((link) => link.ends);
  const drop = (): void => sockets().forEach((socket) => socket.destroy());
  return {
    url: url.href,
    get connections() {
      return links.size;
    },
    drop,
    refuse() {
      mode = "refuse";
      drop();
    },
    stall() {
      mode = "stall";
      for (const socket of sockets()) socket.pause();
    },
    forget() {
      for (const link of links) link.forgotten = true;
    },
    restore() {
      mode = "pass";
      for (const socket of sockets()) socket.resume();
    },
    async stop() {
      drop();
      server.close();
    },
  };
}
