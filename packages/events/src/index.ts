export { createEventBus, type EventBus, type EventBusOptions, type Listener } from "./event-bus.ts";
