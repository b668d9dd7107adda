export type { Io } from "./base/io.ts";
export { main } from "./main.ts";
