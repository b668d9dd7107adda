// The process in which one contender does one step.
import { CASES } from "../cases/index.ts";
import type { Step } from "./rounds.ts";

const { caseName, contender: name, action, place } = JSON.parse(process.argv[2]!) as Step;
const contender = CASES.find((candidate) => candidate.name === caseName)!.contenders[name]!;

process.once("disconnect", () => process.exit(1));
const sample = await contender[action]!(place);
// Exiting spares each peer's own way of shutting down, which is not what is measured.
process.send!(sample ?? { figures: {} }, () => process.exit(0));
