// The requests of each of the dashboard's screens, as its browser code makes them.
import assert from "node:assert/strict";
import { CHILDREN, DEAD_LETTERS, HOLDS, LOG_LINES, NAMES, RARE_JOBS, SCHEDULES, STEPS, WORKERS } from "./history.ts";

export function pollMsOf(path: string): number {
  if (path === "counts?only=names") return 60_000;
  return path.startsWith("activity") ? 10_000 : 2000;
}

const PAGE = 50;

/** A path under `api/`, and a check of its answer on the filled store. */
// oxlint-disable-next-line typescript/no-explicit-any -- the dashboard does not export the types of its answers
type Asked = readonly [path: string, isRight: (answer: any) => boolean];

export interface Screen {
  readonly work: string;
  /** The requests of one stage go together, once those of the last have been answered. */
  readonly stages: (workflowId: string) => readonly (readonly Asked[])[];
}

const lengthOf = (key: string, length: number) => (answer: Record<string, unknown[]>) => answer[key]!.length === length;

function jobs(work: string, filter: Record<string, string>, rows: number): Screen {
  const { name, tag, text } = filter;
  const query = (tag ?? text) ? "only=names" : name ? `name=${name}` : "";
  const list: Asked = [`jobs?${new URLSearchParams(filter).toString()}`, lengthOf("items", rows)];
  const counts: Asked = [`counts?${query}`, lengthOf("names", name ? 1 : NAMES.length)];
  return { work, stages: () => [[list, counts]] };
}

const one = (work: string, asked: Asked): Screen => ({ work, stages: () => [[asked]] });

/** By the name of their figure. */
export const SCREENS: Readonly<Record<string, Screen>> = {
  overview: {
    work: "Overview",
    stages: () => [[["overview?", lengthOf("names", NAMES.length)]], [["activity?", ({ length }) => length === 60]]],
  },
  jobs: jobs("Jobs", {}, PAGE),
  completed: jobs("Jobs that are completed", { state: "completed" }, PAGE),
  failed: jobs("Jobs that have failed", { state: "failed" }, PAGE),
  commonName: jobs("Jobs of a name with half of them", { name: "common" }, PAGE),
  ordinaryName: jobs("Jobs of a name with 1% of them", { name: "ordinary-5" }, PAGE),
  rareName: jobs("Jobs of a name with 20", { name: "rare" }, RARE_JOBS),
  retiredName: jobs("Jobs of a name with only the oldest 2%", { name: "retired" }, PAGE),
  commonTag: jobs("Jobs with a tag that 0.5% have", { tag: "tenant-3" }, PAGE),
  rareTag: jobs("Jobs with a tag that 20 have", { tag: "audit" }, RARE_JOBS),
  text: jobs("Jobs with a text that none has", { text: "nobody@example.org" }, 0),
  job: {
    work: "A workflow, with its steps, children and log",
    stages: (id) => [
      [
        [
          `job?id=${id}`,
          ({ children }: { children: { completed: { count: number } } }) => children.completed.count >= CHILDREN - 1,
        ],
      ],
      [
        [`steps?id=${id}`, lengthOf("items", STEPS)],
        [`logs?id=${id}`, lengthOf("lines", LOG_LINES)],
      ],
    ],
  },
  failures: one("Failures", [
    "failures?",
    ({ groups }: { groups: { count: number }[] }) => groups.reduce((sum, { count }) => sum + count, 0) === DEAD_LETTERS,
  ]),
  schedules: one("Schedules", ["schedules?", lengthOf("items", SCHEDULES)]),
  schedule: one("A schedule", ["schedule?id=report-3", lengthOf("recent", 96)]),
  limits: one("Limits", ["controls?", lengthOf("items", HOLDS)]),
  workers: one("Workers", ["workers?", ({ length }) => length === WORKERS]),
};

export async function answerOf(response: Response): Promise<unknown> {
  const text = await response.text();
  assert.equal(response.status, 200, text);
  return JSON.parse(text);
}
