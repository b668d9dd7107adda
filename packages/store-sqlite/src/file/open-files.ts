import { statSync, unlinkSync } from "node:fs";
import { BelfryError } from "@belfry/errors";
import { type Database, valueOf } from "../sql/database.ts";
import { checkpoint } from "./checkpoint.ts";
import { placeOf } from "./failures.ts";

/** The inode at a path: null if nothing is there, and undefined if this process may not look. */
function inodeAt(path: string): bigint | null | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino ?? null;
  } catch {
    return undefined;
  }
}

/** A file that is open. Its path may come to name another file, or none. */
class OpenFile {
  readonly path: string;
  readonly #inode: bigint | null | undefined;

  constructor(path: string) {
    this.path = path;
    this.#inode = inodeAt(path);
  }

  /** Undefined while the file is at its path. */
  loss(): "deleted or moved" | "replaced" | undefined {
    const inode = inodeAt(this.path);
    if (!this.#inode || inode === undefined || inode === this.#inode) return undefined;
    return inode === null ? "deleted or moved" : "replaced";
  }
}

/** The three files of a connection. SQLite goes on writing to a file that was deleted, and those writes are lost. */
export class OpenFiles {
  readonly #db: Database;
  readonly #main: OpenFile;
  readonly #log: OpenFile;
  readonly #logIndex: OpenFile;
  /** As it was when the files were last seen in place. It changes when another connection commits. */
  #dataVersion: number | null;

  /** `path` has no symbolic links, so a deploy that points a link elsewhere is not taken for a loss. */
  constructor(db: Database, path: string) {
    this.#db = db;
    // This read also makes SQLite create the log.
    this.#dataVersion = this.#readDataVersion();
    this.#main = new OpenFile(path);
    this.#log = new OpenFile(`${path}-wal`);
    this.#logIndex = new OpenFile(`${path}-shm`);
  }

  /** Throws unless all three files are at their paths. */
  check(): void {
    for (const file of [this.#main, this.#log, this.#logIndex]) {
      const loss = file.loss();
      if (!loss) continue;
      this.#saveLog();
      const what = file === this.#main ? "was" : `has lost its file ${JSON.stringify(file.path)}, which was`;
      throw new BelfryError(
        "STORE.UNAVAILABLE",
        `${placeOf(this.#main.path)} ${what} ${loss} while it was open, so nothing more can be stored; ` +
          "stop every process that uses the store, check its files, and start them again",
      );
    }
    this.#dataVersion = this.#readDataVersion();
  }

  /** Copies the log into the file that it belongs to, unless another process may be using either for other data. */
  #saveLog(): void {
    if (!this.#main.loss()) {
      if (this.#log.loss() === "deleted or moved") checkpoint(this.#db, "TRUNCATE");
      return;
    }
    // SQLite would apply a log that is left behind to whatever file has taken the path, and so damage that file.
    const isLeftBehind = !this.#log.loss() && !this.#logIndex.loss() && this.#readDataVersion() === this.#dataVersion;
    if (!isLeftBehind || !checkpoint(this.#db, "TRUNCATE")) return;
    unlinkSync(this.#log.path);
    unlinkSync(this.#logIndex.path);
  }

  #readDataVersion(): number | null {
    return valueOf<number>(this.#db, "PRAGMA data_version", []);
  }
}
