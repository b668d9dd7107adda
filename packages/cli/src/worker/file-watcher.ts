import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 200;

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return "gone";
  }
}

/**
 * Notices changes to a set of files. It polls by path, which still works when an editor saves by renaming, a file is
 * gone for a while, or the folder is mounted into a container.
 */
export class FileWatcher {
  readonly #stamps = new Map<string, string>();
  #closed = false;

  /** A change counts from now on, even if the watcher starts later. */
  add(path: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
  }

  /** Until it is closed, calls `onChange` whenever files have changed and then been still for a moment. */
  async watch(onChange: () => Promise<void>): Promise<void> {
    let pending = false;
    while (!this.#closed) {
      const changed = this.#poll();
      if (pending && !changed) await onChange();
      pending = changed;
      await sleep(POLL_MS);
    }
  }

  close(): void {
    this.#closed = true;
  }

  #poll(): boolean {
    let changed = false;
    for (const [path, before] of this.#stamps) {
      const stamp = stampOf(path);
      this.#stamps.set(path, stamp);
      changed ||= stamp !== before;
    }
    return changed;
  }
}
