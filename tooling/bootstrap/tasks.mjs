import { finish, inTurn, run, runTogether } from "./shell.mjs";

const build = () => run("turbo", ["run", "build", "--output-logs=errors-only", "--concurrency=3"]);
const buildJs = (names = []) => run("node", ["tooling/config/build-js.ts", ...names]);
const TYPECHECK = ["tooling/config/tsconfig.source.json", "packages/dashboard/browser"].map((project) => [
  "node",
  ["tooling/node_modules/typescript-7/bin/tsc", "-p", project],
]);
const CHECK_DOCS = ["node", ["--disable-warning=ExperimentalWarning", "tooling/docs/src/check.ts"]];
const CHECK_UNUSED = ["knip", ["--config", "tooling/checks/knip.ts", "--no-progress", "--no-config-hints"]];
const LINT = [
  ["oxfmt", ["--check"]],
  ["oxlint", ["--deny-warnings"]],
  ["node", ["tooling/checks/imports/main.ts"]],
];
// About half of the tests' time. Left to choose, turbo may start the longest suite last, while the other core idles.
const LONG_SUITES = ["job-scheduler", "simulator", "cli", "store-file"].map((name) => `@belfry/${name}`);
// Turbo stops at the first suite that fails, so that its output ends with the reason.
const suites = (filters) => [
  "turbo",
  ["run", "test", "--concurrency=1", ...filters.map((filter) => `--filter=${filter}`)],
];
const upgradeTests = (args = []) => ["vitest", ["run", "--root", "tooling/upgrade", ...args]];
// These start with a real release, which runs the checks of "check:packages" on each tarball.
const testInstall = (args = []) => run("vitest", ["run", "--root", "tooling/release", ...args]);

function runBuilt(file, args) {
  buildJs();
  run("node", ["--disable-warning=ExperimentalWarning", file, ...args]);
}

const example = ([name, ...args]) => runBuilt(`examples/${name}/main.ts`, args);

/** What each `npm run` script does once the toolchain is in place. Each gets the script's arguments. */
export const tasks = {
  start: (args) => example(["checksums", ...args]),
  example,
  demo: (args) => example(["demo", ...args]),
  async test(args) {
    // These need git history, so they run only when asked for. Here they use the time in which the other tests wait.
    const upgrade = args.includes("--upgrade") ? [upgradeTests()] : [];
    build();
    await finish([
      inTurn([CHECK_DOCS, suites(LONG_SUITES), ...upgrade]),
      inTurn([suites(LONG_SUITES.map((name) => `!${name}`))]),
      // These have no time limits, so they can make do with the moments in which the tests wait.
      inTurn([CHECK_UNUSED, ...TYPECHECK, ...LINT], { whenIdle: true }),
    ]);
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
  stress: (args) => runBuilt("tooling/chaos/src/stress/main.ts", args),
  build,
  "build:js": buildJs,
  lint: () => runTogether(LINT),
  typecheck: () => runTogether(TYPECHECK),
  "docs:check"() {
    buildJs();
    run(...CHECK_DOCS);
  },
  format: () => run("oxfmt", []),
  "build:root": () => run("node", ["tooling/release/build-root.ts"]),
  "check:packages"() {
    build();
    run("node", ["tooling/checks/packages/main.ts"]);
    run(...CHECK_UNUSED);
  },
  "types:update"() {
    build();
    run("node", ["tooling/checks/packages/main.ts", "--update-types"]);
  },
  "test:install": testInstall,
  "test:upgrade"(args) {
    // The old examples are checked against the declarations, so the JavaScript alone is not enough.
    build();
    run(...upgradeTests(args));
  },
  release: (args) => run("node", ["tooling/release/release.ts", ...args]),
  changeset(args) {
    run("changeset", args);
    run("node", ["tooling/release/follow-version.ts"]);
  },
};
