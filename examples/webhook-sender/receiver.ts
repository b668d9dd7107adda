import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface Receiver {
  url: string;
  /** The statuses that each tenant answers with, in turn. After the last it answers 200. */
  script: Record<string, number[]>;
  /** Every request that was answered, in order. */
  log: { tenant: string; order: number; status: number }[];
  close: () => void;
}

/** Stands in for the tenants' servers, on loopback, with a path for each. */
export async function startReceiver(script: Receiver["script"]): Promise<Receiver> {
  const log: Receiver["log"] = [];
  const server = createServer((request, response) => {
    const tenant = String(request.url).slice(1);
    void Promise.all([json(request), sleep(20)]).then(([event]) => {
      const status = script[tenant]?.shift() ?? 200;
      log.push({ tenant, order: (event as { order: number }).order, status });
      response.writeHead(status, { connection: "close" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, script, log, close: () => void server.close() };
}
