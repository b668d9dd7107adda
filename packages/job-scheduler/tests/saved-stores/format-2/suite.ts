import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { SCHEDULE_TYPES } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { checkIsAnonymous, HOST_NAME, inScratchFolder } from "../folders.ts";
import { FIXTURES } from "../formats.ts";
import { fieldsOfType, RECORD_KINDS, RUN_KEYS } from "./sorts.ts";
import { abridged, type Filled, type History, saveScene, sceneFolder, type Stage, unpackScene } from "./stages.ts";

/** The kinds of record that a store never has. */
const NEVER_IN: Record<string, string[]> = {
  "file.json": ["lease"],
  "sqlite.sqlite": ["lease", "place"],
  "postgres.sql": ["place"],
  "durable-object.sqlite": ["lease", "place", "worker"],
};

/** What the second scene may lack: what format 1 had already, and `edited`, which comes only from a hand edit. */
const NOT_NEEDED = [
  ...["timeoutMs", "meta", "trace", "scheduledUntil", "backoffUntil", "deferUntil", "pauseReason", "edited"],
  ...["cron", "interval", "once", "lane_checks", "belfry_unhandled"],
];

/** Every call of a step or a handler after the save, by the minute in which it is made. So no stored step runs again. */
const callsOn = ({ name }: Stage) => ({
  "child down for the requeued": [0],
  "child down for the resumed": [0],
  // On Postgres, a record had extended its lease.
  "step cut off": [name === "postgres.sql" ? 4 : 0],
  "turn of small": [20],
  "turn of large": [40],
  "retried step": [30],
  "first in order": [30],
  "second in order": [30],
  "third in order": [30],
  "held name": [60],
  "raised rate": [60, 60, 120],
  "cost 7": [60],
  "cost 2": [60],
  "child slow": [60],
  "mourn late": [60],
  "behind the snooze": [90],
  snoozed: [150],
  "after the sleep": [120],
  "giving up": [180],
  "held key": [240],
  "behind the failure": [240],
  "unique again": [240],
  "child down for the failed": [240],
});

const OCCURRENCES = [
  "from now 2026-10-12T10:49:59.000Z",
  "from now 2026-11-23T11:49:59.000Z",
  "counted 2027-01-04T12:05:59.000Z",
  "counted 2027-01-04T12:13:59.000Z",
  "monthly 2027-01-31T08:00:00.000Z",
  "from now 2027-02-15T11:49:59.000Z",
  "rule 2027-02-28T07:30:00.000Z",
  "monthly 2027-02-28T08:00:00.000Z",
  "rule 2027-03-14T07:30:00.000Z",
  "cron 2027-03-28T01:00:00.000Z",
  "from now 2027-03-29T10:49:59.000Z",
  "monthly 2027-03-31T07:00:00.000Z",
];

function checkHistory(stage: Stage, { shown, stepKey }: Filled, history: History) {
  // A later release may add fields, but may not drop or change one.
  expect(JSON.parse(abridged(history.shown))).toMatchObject(shown);
  expect(shown.workers.map(({ host }) => host)).toEqual(NEVER_IN[stage.name]!.includes("worker") ? [] : [HOST_NAME]);

  const names = history.calls.map(([what]) => what);
  const isOccurrence = (what: string) => what.endsWith(".000Z");
  const minutes: Record<string, number[]> = {};
  for (const [what, minute] of history.calls) if (!isOccurrence(what)) (minutes[what] ??= []).push(minute);
  expect(minutes).toEqual(callsOn(stage));
  expect(names.filter(isOccurrence)).toEqual(OCCURRENCES);
  expect(names.filter((what) => what.endsWith("order"))).toEqual(
    ["first", "second", "third"].map((nth) => `${nth} in order`),
  );

  const results = {
    sleeper: [["before the sleep", "after the sleep"]],
    listener: [["one", "two", "three", { four: 4 }]],
    impatient: ["giving up"],
    parent: [["called", "quick", "failed", "slow"]],
    book: [[true, true, true, true]],
    retrying: [2],
    resumable: ["failed", "resumed", "requeued"].map((how) => [`kept by the ${how}`, `down for the ${how}`]),
    restarted: ["second life"],
    interrupted: [[expect.any(String), stepKey]],
  };
  const resultsOf = (name: string) => history.jobs.filter((job) => job.name === name).map(({ result }) => result);
  expect(Object.fromEntries(Object.keys(results).map((name) => [name, resultsOf(name)]))).toEqual(results);
  const notCompleted = history.jobs.filter(({ state }) => state !== "completed");
  expect(notCompleted).toMatchObject(
    ["doomed", "doomed", "child", "strict"].map((name) => ({ name, state: "failed" })),
  );

  expect(history).toMatchObject({
    uniqueKeyIsTaken: [true, false],
    messages: ["duplicate", "duplicate", "sent", "sent"],
    controls: [
      { type: "limit", rate: 2 },
      { type: "limit", scope: { name: "adjusted" } },
    ],
    workers: [],
    errors: [],
  });
  expect(new Set(history.schedules.map(({ state }) => state))).toEqual(new Set(["finished"]));
}

/** Each table of a saved store, and whether it has a row. The file store has none. */
function tablesIn(fixture: string): [table: string, hasRows: boolean][] {
  if (fixture.endsWith(".sqlite")) {
    using database = new DatabaseSync(fixture);
    const tables = database
      .prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'belfry%'")
      .all();
    return tables.map(({ name }) => [String(name), !!database.prepare(`SELECT 1 FROM ${String(name)}`).get()]);
  }
  const dump = readFileSync(fixture, "utf8");
  const tables = [...dump.matchAll(/^CREATE (?:UNLOGGED )?TABLE belfry\.(\w+)/gm)].map((match) => match[1]!);
  return tables.map((name) => [name, dump.includes(`\nINSERT INTO belfry.${name} `)]);
}

function checkIsComplete(stage: Stage, fixture: string, { stock, shown }: History) {
  const lacking = (all: readonly string[], found: string[]) =>
    all.filter((some) => !found.includes(some) && !NOT_NEEDED.includes(some));
  expect(stock.kinds).toEqual(RECORD_KINDS.filter((kind) => !NEVER_IN[stage.name]!.includes(kind)));
  expect(stock.runKeys).toEqual(RUN_KEYS);
  for (const [type, found] of Object.entries(stock.fields))
    expect(lacking(fieldsOfType(type), found), type).toEqual([]);
  expect(
    lacking(
      SCHEDULE_TYPES,
      shown.schedules.map(({ type }) => type),
    ),
  ).toEqual([]);
  const tables = tablesIn(fixture);
  expect(tables.length > 0).toBe(stage.name !== "file.json");
  expect(tables.filter(([name, hasRows]) => !hasRows && !NOT_NEEDED.includes(name))).toEqual([]);
}

/** Runs on from the store that is saved in `folder`. */
function reopen(stage: Stage, folder: string, checkMore?: typeof checkIsComplete) {
  return inScratchFolder(async (unpacked) => {
    const filled = unpackScene(stage, folder, unpacked);
    for (const some of [folder, unpacked]) checkIsAnonymous(some);
    const fixture = join(unpacked, stage.name);
    const history = await inScratchFolder((scratch) => stage.runOn(scratch, fixture, RECORD_KINDS));
    checkHistory(stage, filled, history);
    checkMore?.(stage, fixture, history);
  });
}

/** Tests the second scene in one kind of store: as today's code saves it, and as each release did. */
export function testSavedStores(stage: Stage) {
  it(`saves ${stage.name} with every sort of data, opens it whole, and runs on from it`, () =>
    inScratchFolder(async (folder) => {
      await saveScene(stage, folder);
      await reopen(stage, folder, checkIsComplete);
    }));

  // 0.1.0 is from before format 2.
  for (const release of readdirSync(FIXTURES).filter((version) => version !== "0.1.0")) {
    it(`opens ${stage.name} of release ${release} whole, and runs on from it`, () =>
      reopen(stage, sceneFolder(join(FIXTURES, release))));
  }
}
