import { type ChildProcess, spawn } from "node:child_process";
import { waitFor } from "@belfry/testing/processes";

/** What the test runner sets, and a user's shell does not. Next.js minds `NODE_ENV`, and pnpm's `NODE_PATH` finds any package. */
const RUNNERS_OWN = /^(NODE_ENV|NODE_PATH|TEST|VITEST.*|FORCE_COLOR|DATABASE_URL)$/;

/** A Node program in a process group of its own, since `next dev` starts others. */
export class Program {
  /** All that it has written to stdout and stderr. */
  output = "";
  /** Its exit code, or the signal that ended it. */
  readonly exited: Promise<number | NodeJS.Signals>;
  readonly #child: ChildProcess;
  #isAlive = true;

  constructor(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !RUNNERS_OWN.test(name)));
    this.#child = spawn(process.execPath, ["--disable-warning=ExperimentalWarning", ...args], {
      cwd,
      env: { ...inherited, NO_COLOR: "1", ...env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    for (const stream of [this.#child.stdout!, this.#child.stderr!]) {
      stream.on("data", (chunk) => (this.output += String(chunk)));
    }
    this.exited = new Promise((resolve) => {
      this.#child.on("close", (code, signal) => {
        this.#isAlive = false;
        resolve(code ?? signal!);
      });
    });
  }

  /** Its output, once it has ended well. */
  async finished(): Promise<string> {
    const exit = await this.exited;
    if (exit !== 0) throw new Error(`the program ended with ${exit}:\n${this.output}`);
    return this.output;
  }

  /** Waits for a truthy value of `probe`, and rejects with the output if the program ends first or none comes. */
  async until<T>(probe: () => T | Promise<T>): Promise<NonNullable<T>> {
    const whileAlive = async (): Promise<T> => {
      const value = await probe();
      if (!value && !this.#isAlive) throw new Error("the program ended");
      return value;
    };
    try {
      return (await waitFor(whileAlive, { what: String(probe), everyMs: 50, timeoutMs: 90_000 })) as NonNullable<T>;
    } catch (cause) {
      throw new Error(`${String(cause)}\n${this.output}`, { cause });
    }
  }

  /** The whole lines of output that start with `text`. */
  lines(text: string): string[] {
    const whole = this.output.split("\n").slice(0, -1);
    return whole.filter((line) => line.startsWith(text));
  }

  signal(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  async kill(): Promise<void> {
    if (this.#isAlive) process.kill(-this.#child.pid!, "SIGKILL");
    await this.exited;
  }
}
