import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type PostgresServer, startPostgres } from "@belfry/testing/postgres";
import type { Contender, Place } from "./case.ts";
import { startRedis } from "./redis.ts";

export interface OpenPlace {
  readonly place: Place;
  close(): Promise<void>;
}

/** Gives each contender an empty folder, and an empty database on the servers that it needs. */
export class Places {
  /** The servers that have been used. */
  readonly versions: Record<string, string> = {};
  readonly #scale: number;
  readonly #home = mkdtempSync(join(tmpdir(), "belfry-bench-"));
  #postgres: PostgresServer | undefined;
  #databases = 0;

  constructor(scale: number) {
    this.#scale = scale;
    process.once("exit", () => rmSync(this.#home, { recursive: true, force: true }));
  }

  async open({ needs = [] }: Contender): Promise<OpenPlace> {
    const folder = mkdtempSync(join(this.#home, "place-"));
    const database = needs.includes("postgres") ? await this.#createDatabase() : undefined;
    const redis = needs.includes("redis") ? await startRedis(folder) : undefined;
    if (redis) this.versions.Redis = redis.version;
    return {
      place: { folder, postgresUrl: database?.url, redisPort: redis?.port, scale: this.#scale },
      async close() {
        await database?.drop();
        await redis?.stop();
        rmSync(folder, { recursive: true });
      },
    };
  }

  async close(): Promise<void> {
    await this.#postgres?.stop();
  }

  async #createDatabase(): Promise<{ url: string; drop: () => Promise<unknown> }> {
    const server = (this.#postgres ??= await startPostgres());
    const [row] = await server.query<{ server_version: string }>("SHOW server_version");
    this.versions.Postgres = row!.server_version.split(" ")[0]!;
    const name = `bench_${++this.#databases}`;
    await server.query(`CREATE DATABASE ${name}`);
    // Dropping also forces a checkpoint, so the next contender inherits neither dirty pages nor a vacuum.
    return { url: new URL(name, server.url).href, drop: () => server.query(`DROP DATABASE ${name} WITH (FORCE)`) };
  }
}
