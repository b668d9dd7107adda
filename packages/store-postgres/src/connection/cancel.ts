import { once } from "node:events";
import { connect, type NetConnectOpts } from "node:net";
import { ignore, within } from "./driver.ts";

const CANCEL_REQUEST = 80_877_102;
const CANCEL_WAIT_MS = 1000;

/** What pg knows of a connected client's session. */
export interface Session {
  readonly host: string;
  readonly port: number;
  readonly processID: number;
  readonly secretKey: number;
}

export function addressOf({ host, port }: Pick<Session, "host" | "port">): NetConnectOpts {
  return host.startsWith("/") ? { path: `${host}/.s.PGSQL.${port}` } : { host, port };
}

/**
 * Asks the server to stop a session's statement, and never rejects. Hanging up would not do: a statement that waits for
 * a lock goes on waiting, so abandoned ones would use up the server's connections and then all run at once.
 */
export async function cancelStatement(session: Session): Promise<void> {
  const request = Buffer.alloc(16);
  const words = [request.length, CANCEL_REQUEST, session.processID, session.secretKey];
  words.forEach((word, index) => request.writeInt32BE(word, 4 * index));
  const socket = connect(addressOf(session)).on("error", ignore).resume();
  socket.write(request);
  await within(CANCEL_WAIT_MS, once(socket, "close")).catch(ignore);
  socket.destroy();
}
