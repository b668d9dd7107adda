import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { root, TSC } from "../../config/workspace.ts";
import { output } from "../command.ts";
import { environmentWith } from "./nodes.ts";

export type NodeMajor = 20 | 24;

/** The environment of a user with this Node and npm, and none of the checkout's tools. */
export function userEnvironment(node: NodeMajor): NodeJS.ProcessEnv {
  // Users download a built better-sqlite3. Here its installer finds the one that the setup has compiled.
  return {
    ...environmentWith(inject("nodes")[node]),
    npm_config_better_sqlite3_local_prebuilds: inject("sqliteDriver"),
  };
}

/** A user's project outside the checkout. */
export class Project {
  readonly folder: string;

  /**
   * A new one has the fixtures and nothing installed, and only our scope comes from our registry.
   * `base` is the path of a project to start as a copy of, or a folder to take as it is.
   */
  constructor(base?: string | { folder: string }) {
    if (typeof base === "object") {
      this.folder = base.folder;
      return;
    }
    this.folder = mkdtempSync(join(inject("home"), "project-"));
    const allowScripts = { bun: true, deno: true, esbuild: true };
    writeFileSync(join(this.folder, "package.json"), JSON.stringify({ private: true, allowScripts }));
    if (base) cpSync(base, this.folder, { recursive: true, verbatimSymlinks: true });
    writeFileSync(join(this.folder, ".npmrc"), `@belfry:registry=${inject("registry").url}\n`);
    this.addFixtures();
  }

  addFixtures(): void {
    cpSync(join(import.meta.dirname, "fixtures"), this.folder, { recursive: true });
  }

  run(node: NodeMajor, [command, ...args]: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
    return output(command!, args, { cwd: this.folder, env: { ...userEnvironment(node), ...env } });
  }

  /** Runs a program that does not end by itself, and interrupts it once it has printed `text`, or after a minute. */
  async runUntil(node: NodeMajor, [command, ...args]: string[], text: string): Promise<string> {
    const child = spawn(command!, args, { cwd: this.folder, env: userEnvironment(node), timeout: 60_000 });
    let printed = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (more: string) => {
        printed += more;
        if (printed.includes(text) && !child.killed) child.kill("SIGINT");
      });
    }
    await once(child, "close");
    return printed;
  }

  install(specs: string[], env?: NodeJS.ProcessEnv): Promise<string> {
    return this.run(20, ["npm", "install", ...specs], env);
  }

  /** Does each of the uses in fixtures/uses.mjs, and resolves to what they found. */
  async use(
    node: NodeMajor,
    how: "import" | "require",
    prefix: string,
    uses: string[],
  ): Promise<Record<string, unknown>> {
    // Node can require an ES module, which would hide a CommonJS build that leans on one.
    const flags = node === 24 ? ["--no-experimental-require-module"] : [];
    return JSON.parse(await this.run(node, ["node", ...flags, "use.mjs", how, prefix, ...uses]));
  }

  /** Type-checks each variant of a fixture, and unless told otherwise the installed declarations with it. */
  async typecheck(
    resolution: "nodenext" | "bundler",
    { fixture = "typed.ts", variants = [(source: string) => source], skipLibCheck = false } = {},
  ): Promise<string> {
    const source = readFileSync(join(this.folder, fixture), "utf8");
    const files = variants.flatMap((variant, index) =>
      (resolution === "nodenext" ? ["mts", "cts"] : ["ts"]).map((extension) => {
        const file = `variant-${index}.${extension}`;
        writeFileSync(join(this.folder, file), variant(source));
        return file;
      }),
    );
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck,
      skipDefaultLibCheck: true,
      target: "es2022",
      module: resolution === "nodenext" ? "nodenext" : "preserve",
      moduleResolution: resolution,
      // A server's globals in one, and a browser's in the other.
      ...(resolution === "nodenext" ? { lib: ["es2022"], types: ["node"] } : { lib: ["es2022", "dom"], types: [] }),
      typeRoots: [join(root, "tooling/node_modules/@types")],
    };
    writeFileSync(join(this.folder, `${resolution}.json`), JSON.stringify({ compilerOptions, files }));
    return this.run(24, ["node", TSC, "-p", `${resolution}.json`]);
  }
}
