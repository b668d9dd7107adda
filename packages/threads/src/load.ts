import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { ThreadContext } from "./context.ts";
import { codeOf, messageOf, threadsError } from "./errors.ts";

export type Handler = (context: ThreadContext) => unknown;

interface Exports {
  readonly default?: Exports | null;
}

interface TsxApi {
  register(): unknown;
}

/** How `import` fails on TypeScript that Node cannot run by itself. */
const NEEDS_COMPILER: readonly unknown[] = ["ERR_UNKNOWN_FILE_EXTENSION", "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX"];
/** How it fails where Node strips types, on a CommonJS file that is written with `import` or `export`. This has no code. */
const NEEDS_COMMONJS = /^(Cannot use import statement outside a module|Unexpected token 'export')$/;

const importUrl = (url: string): Promise<unknown> => import(/* webpackIgnore: true */ /* @vite-ignore */ url);

async function registerTsx(from: string): Promise<void> {
  const requireFrom = createRequire(from);
  (requireFrom("tsx/cjs/api") as TsxApi).register();
  // The CommonJS build of this one cannot find its own hooks.
  const esmApi = requireFrom.resolve("tsx/esm/api").replace(/cjs$/, "mjs");
  ((await importUrl(pathToFileURL(esmApi).href)) as TsxApi).register();
}

async function exportsOf(url: string): Promise<Exports> {
  try {
    return (await importUrl(url)) as Exports;
  } catch (error) {
    // Some compilers, such as ts-node/register, hook only `require`.
    const [requireFrom, path] = [createRequire(url), fileURLToPath(url)];
    const isHooked = extname(path).endsWith("ts") && extname(path) in requireFrom.extensions;
    const needsHook =
      [...NEEDS_COMPILER, "ERR_MODULE_NOT_FOUND"].includes(codeOf(error)) || NEEDS_COMMONJS.test(messageOf(error));
    if (isHooked && needsHook) return { default: requireFrom(path) as Exports };
    throw error;
  }
}

function explain(path: string, error: unknown): string {
  if (NEEDS_COMPILER.includes(codeOf(error))) {
    return `${messageOf(error)}; compile it, or start the process with "belfry run" or "node --import tsx"`;
  }
  if (existsSync(path)) return messageOf(error);
  const source = path.replace(/js$/, "ts");
  return existsSync(source) ? `there is no such file; did you mean ${source}?` : "there is no such file";
}

/** The module's default export. */
export async function loadHandler(url: string, tsxFrom: string | undefined): Promise<Handler> {
  const path = fileURLToPath(url);
  let exports: Exports;
  try {
    if (tsxFrom !== undefined) await registerTsx(tsxFrom);
    exports = await exportsOf(url);
  } catch (cause) {
    throw threadsError("LOAD_FAILED", `cannot load ${path}: ${explain(path, cause)}`, { cause });
  }
  // The default export of a file that is compiled to CommonJS arrives one level down.
  const handler = [exports.default, exports.default?.default].find((value) => typeof value === "function");
  if (handler) return handler;
  throw threadsError("LOAD_FAILED", `cannot load ${path}: its default export, or module.exports, must be a function`);
}
