import { once } from "node:events";
import type { Socket } from "node:net";
import { clientBeside, type DriverPool, ignore, within } from "./driver.ts";

const CANCEL_REQUEST = 80_877_102;
const CANCEL_WAIT_MS = 1000;

/** What pg knows of a connected client's session. */
export interface Session {
  readonly host: string;
  readonly port: number;
  readonly processID: number;
  readonly secretKey: number;
}

/** The arguments with which pg connects a socket. */
export function addressOf({
  host,
  port,
}: Pick<Session, "host" | "port">): [path: string] | [port: number, host: string] {
  return host.startsWith("/") ? [`${host}/.s.PGSQL.${port}`] : [port, host];
}

/**
 * Asks the server to stop a session's statement. Hanging up would not do: a statement that waits for
 * a lock goes on waiting, so abandoned ones would use up the server's connections and then all run at once.
 */
export async function cancelStatement(pool: DriverPool, session: Session): Promise<void> {
  const request = Buffer.alloc(16);
  const words = [request.length, CANCEL_REQUEST, session.processID, session.secretKey];
  words.forEach((word, index) => request.writeInt32BE(word, 4 * index));
  // A pool's `stream` option may be the only way to the server, so the socket is made as the pool makes its own.
  const socket = clientBeside(pool).connection.stream as Socket;
  socket.on("error", ignore).once("connect", () => socket.resume().write(request));
  socket.connect(...(addressOf(session) as [number, string]));
  await within(CANCEL_WAIT_MS, once(socket, "close")).catch(ignore);
  socket.destroy();
}
