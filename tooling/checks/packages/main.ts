import { packAll, scratchFolder } from "../../release/pack.ts";
import { packageProblems } from "./problems.ts";
import { updatePublicTypes } from "./public-types.ts";

if (process.argv.includes("--update-types")) {
  updatePublicTypes();
} else {
  const problems = await packageProblems(await packAll(scratchFolder()));
  console.log(problems.length === 0 ? "The packages are fit to publish." : problems.join("\n"));
  process.exitCode = problems.length === 0 ? 0 : 1;
}
