import { DurableObject } from "cloudflare:workers";
import { conformanceCases } from "../../../store/tests/conformance/index.ts";
import { agreesWithMemory } from "../../../store/tests/conformance/model.ts";
import { ObjectBackend } from "../../src/object-backend.ts";

export { serve as default } from "./serve.ts";

export class Subject extends DurableObject {
  async check(name: string) {
    await conformanceCases
      .find((each) => each.name === name)!
      .run(new ObjectBackend(this.ctx.storage), { exactOrder: true });
  }

  async compareWithMemory() {
    await agreesWithMemory(
      async (use) => {
        await this.ctx.storage.deleteAll();
        await use(new ObjectBackend(this.ctx.storage));
      },
      { exactOrder: true, runs: 8 },
    );
  }
}
