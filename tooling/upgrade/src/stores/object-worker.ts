// The worker in which one build does one action of a scene, on a Durable Object. The URL's path names the action.
import type { ObjectState } from "@belfry/durable-object";
import { FakeClock } from "@belfry/job-scheduler";
// The bundle has the release's own scene in place of this one.
import * as scene from "../../../../packages/job-scheduler/tests/saved-stores/scene.ts";
import { answerOf } from "../answer.ts";
import { ObjectStore } from "./object-scheduler.ts";
import { type Action, sceneActions } from "./scene.ts";

interface Env {
  readonly SCENES: { getByName(name: string): SceneObject };
}

export class SceneObject {
  readonly #state: ObjectState;

  constructor(state: ObjectState) {
    this.#state = state;
  }

  async fetch(request: Request): Promise<Response> {
    const action = new URL(request.url).pathname.slice(1) as Action;
    return Response.json(await answerOf(sceneActions(scene, new ObjectStore(this.#state), FakeClock)[action]));
  }
}

export default {
  fetch: (request: Request, env: Env): Promise<Response> => env.SCENES.getByName("scene").fetch(request),
};
