export { printable, show } from "./show.ts";
