import { expectTypeOf, it } from "vitest";
import { createEventBus } from "./index.ts";

const bus = createEventBus<{ saved: { id: string } }>();

it("gives a listener its event's payload type", () => {
  bus.on("saved", (payload) => expectTypeOf(payload).toEqualTypeOf<{ id: string }>());
});

it("does not compile a wrong payload or an unknown event", () => {
  // @ts-expect-error The id is a string.
  bus.emit("saved", { id: 1 });
  // @ts-expect-error There is no such event.
  bus.on("lost", () => {});
});
