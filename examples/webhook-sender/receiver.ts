import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface Receiver {
  url: string;
  /** The statuses that each tenant answers with, in turn. After the last it answers 200. */
  script: Record<string, number[]>;
  /** The most requests that each tenant has had in flight. */
  peaks: Record<string, number>;
  close: () => void;
}

/** Stands in for the tenants' servers, on loopback, with a path for each. */
export async function startReceiver(script: Receiver["script"]): Promise<Receiver> {
  const inFlight: Record<string, number> = {};
  const peaks: Receiver["peaks"] = {};
  const server = createServer((request, response) => {
    const tenant = String(request.url).slice(1);
    const count = (inFlight[tenant] = (inFlight[tenant] ?? 0) + 1);
    peaks[tenant] = Math.max(peaks[tenant] ?? 0, count);
    void sleep(20).then(() => {
      inFlight[tenant] = Number(inFlight[tenant]) - 1;
      response.writeHead(script[tenant]?.shift() ?? 200, { connection: "close" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, script, peaks, close: () => void server.close() };
}
