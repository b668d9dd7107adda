import { join } from "node:path";
import * as esbuild from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import type { Answer } from "../answer.ts";
import { packageFolder } from "../builds/use-build.ts";
import { type Action, SCENE_PATH } from "./scene.ts";

export interface ObjectRequest {
  readonly build: string;
  readonly sceneFile: string;
  /** Where workerd keeps the object's storage. */
  readonly folder: string;
  readonly action: Action;
}

/** Takes the published packages from `build`, and gives the scene a Durable Object's scheduler. */
function redirectImports({ build, sceneFile }: ObjectRequest): esbuild.Plugin {
  return {
    name: "redirect-imports",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, importer, kind, resolveDir }) => {
        if (path.endsWith(SCENE_PATH)) return { path: sceneFile };
        if (importer === sceneFile && path === "@belfry/job-scheduler") {
          return { path: join(import.meta.dirname, "object-scheduler.ts") };
        }
        const folder = packageFolder(build, path);
        if (folder === undefined || folder === resolveDir) return undefined;
        return bundler.resolve(path, { kind, resolveDir: folder });
      });
    },
  };
}

async function bundle(request: ObjectRequest): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(import.meta.dirname, "object-worker.ts")],
    plugins: [redirectImports(request)],
    // With no tsconfig, the imports resolve to the built packages and not to their source.
    tsconfigRaw: {},
    conditions: ["workerd"],
    format: "esm",
    bundle: true,
    write: false,
  });
  return outputFiles[0]!.text;
}

/** Deploys one build to a new workerd on loopback, does the action, and stops workerd. The storage stays. */
export async function actInWorkerd(request: ObjectRequest): Promise<Answer> {
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      script: await bundle(request),
      modules: true,
      durableObjects: { SCENES: { className: "SceneObject", useSQLite: true } },
      resourcePersistencePath: request.folder,
      compatibilityDate: "2025-06-01",
      cf: false,
      host: "127.0.0.1",
    }),
  );
  try {
    const response = await miniflare.dispatchFetch(`http://localhost/${request.action}`);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  } finally {
    await miniflare.dispose();
  }
}
