import { run } from "./shell.mjs";

const build = () => run("turbo", ["run", "build", "--output-logs=errors-only", "--concurrency=3"]);
const buildJs = (names = []) => run("node", ["tooling/config/build-js.ts", ...names]);
const typecheck = () => run("tsc", ["-p", "tooling/config/tsconfig.source.json"]);
const checkDocs = () => run("node", ["--disable-warning=ExperimentalWarning", "tooling/docs/src/check.ts"]);
const checkUnused = () => run("knip", ["--config", "tooling/checks/knip.ts", "--no-progress", "--no-config-hints"]);
// These start with a real release, which runs the checks of "check:packages" on each tarball.
const testInstall = (args = []) => run("vitest", ["run", "--root", "tooling/release", ...args]);

function runBuilt(file, args) {
  buildJs();
  run("node", ["--disable-warning=ExperimentalWarning", file, ...args]);
}

const example = ([name, ...args]) => runBuilt(`examples/${name}/main.ts`, args);

function lint() {
  run("prettier", ["--check", "--log-level=warn", "."]);
  run("eslint", ["--max-warnings=0", "."]);
  run("node", ["tooling/checks/import-order.ts"]);
}

/** What each `npm run` script does once the toolchain is in place. Each gets the script's arguments. */
export const tasks = {
  start: (args) => example(["checksums", ...args]),
  example,
  test() {
    build();
    typecheck();
    lint();
    checkUnused();
    checkDocs();
    run("turbo", ["run", "test", "--concurrency=2", "--continue"]);
    testInstall();
  },
  bench(args) {
    buildJs();
    run("node", ["tooling/bench/src/main.ts", ...args]);
  },
  "save-stores": () => runBuilt("packages/job-scheduler/tests/saved-stores/save.ts", []),
  simulate: (args) => runBuilt("tooling/simulator/src/main.ts", args),
  chaos: (args) => runBuilt("tooling/chaos/src/chaos/main.ts", args),
  soak: (args) => runBuilt("tooling/chaos/src/soak/main.ts", args),
  build,
  "build:js": buildJs,
  lint,
  typecheck,
  "docs:check"() {
    buildJs();
    checkDocs();
  },
  format: () => run("prettier", ["--write", "--log-level=warn", "."]),
  "build:root": () => run("node", ["tooling/release/build-root.ts"]),
  "check:packages"() {
    build();
    run("node", ["tooling/checks/packages/main.ts"]);
    checkUnused();
  },
  "types:update"() {
    build();
    run("node", ["tooling/checks/packages/main.ts", "--update-types"]);
  },
  "test:install": testInstall,
  release: (args) => run("node", ["tooling/release/release.ts", ...args]),
  changeset(args) {
    run("changeset", args);
    run("node", ["tooling/release/follow-version.ts"]);
  },
};
