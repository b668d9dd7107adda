import { type Case, type Contender, each, sized } from "../harness/case.ts";
import { digestOf, perSecond, seededIntegers } from "../harness/measure.ts";

/** Each library takes the start in the form that it likes, so none pays for a conversion. */
type NextRun = (ms: number, date: Date) => number;
type CronLibrary = () => Promise<(text: string, tz?: string) => NextRun>;

const belfry: CronLibrary = async () => {
  const { parseCron } = await import("@belfry/cron");
  return (text, tz) => {
    const cron = parseCron(text);
    return (ms) => cron.nextRun(ms, tz);
  };
};

const cronSchedule: CronLibrary = async () => {
  const { parseCronExpression } = await import("cron-schedule");
  return (text) => {
    const cron = parseCronExpression(text);
    return (_, date) => cron.getNextDate(date).getTime();
  };
};

const croner: CronLibrary = async () => {
  const { Cron } = await import("croner");
  return (text, timezone) => {
    const cron = new Cron(text, { timezone });
    return (_, date) => cron.nextRun(date)!.getTime();
  };
};

const cronParser: CronLibrary = async () => {
  const { CronExpressionParser } = await import("cron-parser");
  return (text, tz) => {
    const cron = CronExpressionParser.parse(text, { tz });
    return (_, date) => {
      cron.reset(date);
      return cron.next().getTime();
    };
  };
};

/** None names an hour in which clocks change, where the libraries disagree. */
const EXPRESSIONS = [
  "* * * * *",
  "*/5 * * * *",
  "0 * * * *",
  "0 0 * * *",
  "0 9 * * MON-FRI",
  "*/15 9-17 * * 1-5",
  "30 4 1,15 * *",
  "0 0 1 * *",
  "0 22 * * 0",
  "0 12 1 JAN,APR,JUL,OCT *",
  "0 6 25 12 *",
  "15,45 */10 8-18 * * *",
];
const FIRST_START = Date.UTC(2025, 0);
const TEN_YEARS_IN_SECONDS = 10 * 365 * 86_400;
const STARTS = 200_000;
const STRIDE = 500;

function nextRuns(library: CronLibrary, tz?: string): Contender {
  return {
    async measure(place) {
      const parse = await library();
      const crons = EXPRESSIONS.map((text) => parse(text, tz));
      const random = seededIntegers();
      const starts = Array.from({ length: STARTS }, () => FIRST_START + random(TEN_YEARS_IN_SECONDS) * 1000);
      const dates = starts.map((ms) => new Date(ms));
      const answers = new Float64Array(STARTS);
      let next = 0;
      // The contenders are up to hundreds of times apart, so they get equal time, not an equal count.
      const rateOver = (ms: number): number => {
        const [first, start] = [next, performance.now()];
        do {
          for (const end = next + STRIDE; next < end; next++) {
            const at = next % STARTS;
            answers[at] = crons[at % crons.length]!(starts[at]!, dates[at]!);
          }
        } while (performance.now() - start < ms);
        return ((next - first) * 1000) / (performance.now() - start);
      };
      rateOver(sized(place, 250));
      return { figures: { rate: rateOver(sized(place, 750)) }, digest: digestOf(answers.subarray(0, 2 * STRIDE)) };
    },
  };
}

/** A different text for each `n` below 483,840, in five shapes. */
function distinctText(n: number): string {
  const [minute, hour, day, month] = [
    n % 60,
    Math.floor(n / 60) % 24,
    (Math.floor(n / 1440) % 28) + 1,
    Math.floor(n / 40_320) + 1,
  ];
  return [
    `${minute} ${hour} ${day} ${month} *`,
    `${minute} ${hour}-23 ${day},29 ${month}-12 *`,
    `${minute}-59/5 ${hour} */${day} */${month} *`,
    `${day} ${minute} ${hour} * ${month} MON-FRI`,
    `${day},45 ${minute} ${hour} * ${month}-12/2 0,6`,
  ][n % 5]!;
}

function parsing(library: CronLibrary): Contender {
  return {
    async measure(place) {
      const parse = await library();
      const texts = Array.from({ length: sized(place, 200_000) }, (_, n) => distinctText(n));
      const warmUp = texts.splice(0, texts.length / 10);
      for (const text of warmUp) parse(text);
      const kept: NextRun[] = [];
      const rate = await perSecond(texts.length, () => {
        for (let n = 0; n < texts.length; n++) {
          const cron = parse(texts[n]!);
          if (n % 101 === 0) kept.push(cron);
        }
      });
      return { figures: { rate }, digest: digestOf(kept.map((next) => next(FIRST_START, new Date(FIRST_START)))) };
    },
  };
}

const RATE = { figure: "rate", unit: "/s" };

export const CRON_CASES: Case[] = [
  {
    name: "cron-utc",
    contenders: each({ belfry, "cron-schedule": cronSchedule }, nextRuns),
    targets: [{ work: "Next cron run in UTC", ...RATE, against: ["cron-schedule"], goal: { atLeast: 4 } }],
  },
  {
    name: "cron-zone",
    rounds: 2,
    contenders: each({ belfry, croner, "cron-parser": cronParser }, (library) => nextRuns(library, "America/New_York")),
    targets: [
      { work: "Next cron run in an IANA zone", ...RATE, against: ["croner", "cron-parser"], goal: { atLeast: 100 } },
    ],
  },
  {
    name: "cron-parse",
    rounds: 2,
    contenders: each({ belfry, "cron-schedule": cronSchedule }, parsing),
    targets: [{ work: "Parse distinct cron texts", ...RATE, against: ["cron-schedule"], goal: { atLeast: 3 } }],
  },
];
