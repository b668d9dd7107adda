import { spawnScript } from "@belfry/testing/processes";
import type { Answer } from "../src/answer.ts";
import type { Address } from "../src/stores/address.ts";
import type { SceneRequest } from "../src/stores/scene-process.ts";
import type { Action } from "../src/stores/scene.ts";
import { actInWorkerd } from "../src/stores/workerd.ts";
import { newAddress, newFolder } from "./places.ts";

type Kind = Address["kind"] | "durable-object";

/** Opens one store with one build, in a new process, and does one action. */
type Act = (build: string, action: Action, options?: { create?: boolean }) => Promise<Answer>;

export const KINDS: Kind[] = ["file", "sqlite", "durable-object", "postgres"];

async function actInProcess(request: SceneRequest) {
  const file = new URL("../src/stores/scene-process.ts", import.meta.url);
  const script = spawnScript<Answer>(file, { args: [JSON.stringify(request)] });
  return script.message(() => true, { what: request.action, timeoutMs: 120_000 }).finally(() => script.kill());
}

export function newStore(kind: Kind, sceneFile: string): Act {
  if (kind === "durable-object") {
    const folder = newFolder();
    return (build, action) => actInWorkerd({ build, sceneFile, folder, action });
  }
  const address = newAddress(kind);
  return (build, action, options) => actInProcess({ build, sceneFile, address: { ...address, ...options }, action });
}
