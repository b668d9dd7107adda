import { readArguments } from "../arguments.ts";
import { runScenario } from "./scenario.ts";
import { type ScenarioName, SCENARIOS } from "./scenarios.ts";

const choices = {
  scenario: Object.keys(SCENARIOS) as ScenarioName[],
  store: ["memory", "sqlite", "postgres"] as const,
};
const { scenario: names, store: stores, percent } = readArguments("stress", choices, { percent: 100 });

const runs = names.flatMap((name) =>
  SCENARIOS[name].stores.filter((store) => stores.includes(store)).map((store) => ({ name, store })),
);
if (runs.length === 0) {
  console.error(`${names[0]} runs only on ${SCENARIOS[names[0]!].stores.join(" and ")}`);
  process.exitCode = 2;
}

for (const { name, store } of runs) {
  const scenario = SCENARIOS[name];
  const size = Math.ceil((scenario.fullSize * percent) / 100);
  console.log(`${name} on ${store}: ${size} ${scenario.unit}`);
  const { measured, tooSlow = [], ...findings } = await runScenario(scenario, store, size);
  const failures = [...findings.failures, ...tooSlow];
  for (const [what, value] of Object.entries(measured)) console.log(`  ${what}: ${value}`);
  for (const failure of failures) console.log(`  did not hold: ${failure}`);
  console.log(failures.length === 0 ? "PASS\n" : "FAIL\n");
  if (failures.length > 0) process.exitCode = 1;
}
