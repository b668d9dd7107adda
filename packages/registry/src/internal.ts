export { isJobRegistry } from "./job-registry.ts";
export { nearest } from "./nearest.ts";
export { show } from "./show.ts";
export { textFault } from "./text-fault.ts";
