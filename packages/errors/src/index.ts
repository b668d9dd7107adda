export { BelfryError, isBelfryError } from "./belfry-error.ts";
