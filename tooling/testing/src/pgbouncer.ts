import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { locate } from "./programs.ts";
import { ServerHome } from "./server-home.ts";

export interface PgBouncer {
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts a PgBouncer in transaction mode on loopback, in front of the database at `target`. */
export async function startPgBouncer(
  target: string,
  settings: Readonly<Record<string, string | number>> = {},
): Promise<PgBouncer> {
  const home = new ServerHome(await locate({ name: "pgbouncer", debian: "pgbouncer" }), "SIGKILL");
  const { host, port, user = "", password, database = "" } = new pg.Client(target);
  const login = `${encodeURIComponent(user)}:${encodeURIComponent(password ?? "")}`;
  const urlAt = (listenPort: number): string => `postgres://${login}@127.0.0.1:${listenPort}/${database}`;
  const start = async (listenPort: number): Promise<void> => {
    const all = {
      listen_addr: "127.0.0.1",
      listen_port: listenPort,
      unix_socket_dir: "",
      pool_mode: "transaction",
      auth_type: password ? "scram-sha-256" : "trust",
      auth_file: "users.txt",
      max_client_conn: 500,
      // Each transaction then tends to get another session, which exposes any reliance on session state.
      server_round_robin: 1,
      server_login_retry: 1,
      log_connections: 0,
      log_disconnections: 0,
      ...settings,
    };
    const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`);
    const ini = ["[databases]", `* = host=${host} port=${port}`, "[pgbouncer]", ...lines];
    await writeFile(join(home.folder, "pgbouncer.ini"), `${ini.join("\n")}\n`);
    await home.start("pgbouncer", ["pgbouncer.ini"], urlAt(listenPort));
  };
  try {
    const entry = [user, password ?? ""].map((text) => pg.escapeIdentifier(text)).join(" ");
    await writeFile(join(home.folder, "users.txt"), `${entry}\n`);
    return { url: urlAt(await home.startOnFreePort(start)), stop: () => home.remove() };
  } catch (error) {
    await home.remove();
    throw error;
  }
}
