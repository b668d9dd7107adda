import { Script, waitFor } from "@belfry/testing/processes";
import type { WorkerSettings } from "./plan.ts";

const WORKER = new URL("worker.ts", import.meta.url);

/** Worker processes. One that dies of SIGKILL is started again. */
export class Crew {
  kills = 0;
  readonly #scripts: Script[] = [];
  readonly #accidents: string[] = [];
  #closing = false;

  hire(settings: WorkerSettings): void {
    const script = new Script(WORKER, { args: [JSON.stringify(settings)] });
    this.#scripts.push(script);
    void script.exited.then(({ signal }) => {
      if (this.#closing) return;
      if (signal !== "SIGKILL") return void this.#accidents.push(script.output);
      this.kills++;
      this.hire(settings);
    });
  }

  /** Rejects early if a worker ends in any other way. */
  async until(what: string, isDone: () => boolean | Promise<boolean>): Promise<void> {
    await waitFor(() => this.#accidents.length > 0 || isDone(), { what, timeoutMs: 90_000, everyMs: 100 });
    if (this.#accidents.length > 0) throw new Error(`a worker ended by itself:\n${this.#accidents.join("\n")}`);
  }

  async destroy(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.#scripts.map((script) => script.kill()));
  }
}
