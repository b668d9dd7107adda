import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

const SHELL = new URL("../bootstrap/shell.mjs", import.meta.url).href;

/** Runs lanes of Node scripts as `npm test` runs its commands. */
function runLanes(lanes: string[][]) {
  const commands = lanes.map((scripts) => scripts.map((script) => ["node", ["-e", script]]));
  const program = `import { finish, inTurn } from "${SHELL}";
    await finish(${JSON.stringify(commands)}.map((lane) => inTurn(lane)));
    console.log("went on");`;
  return spawnSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
}

it("goes on when every command passes", () => {
  expect(runLanes([["console.log(1)", "console.log(2)"], [";"]])).toMatchObject({
    status: 0,
    stdout: "1\n2\nwent on\n",
    stderr: "",
  });
});

it("runs the rest of a lane after a failure, and ends with the failed command's output", () => {
  const { status, stdout, stderr } = runLanes([["console.log(6 * 7); process.exitCode = 3", "console.error(7 * 8)"]]);
  expect([status, stdout]).toEqual([1, "42\n"]);
  expect(stderr).toMatch(/^56\n.*ended with:\n42\n/s);
});
