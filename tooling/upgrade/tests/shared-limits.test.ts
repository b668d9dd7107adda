import { waitFor } from "@belfry/testing/processes";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Member } from "../src/fleet/member.ts";
import { LIMITS } from "../src/fleet/protocol.ts";
import type { Address } from "../src/stores/address.ts";
import { CURRENT, newAddress, newMember, OLD_BUILDS } from "./places.ts";

const PATIENT = { timeoutMs: 120_000 };

/** A process that may not report an error. */
function join(build: string, address: Address) {
  const member = newMember({ build, address, leaseMs: 60_000 });
  onTestFinished(() => expect(member.reports("error")).toEqual([]));
  return member;
}

async function queue(producer: Member, name: string, keys: string[]) {
  const entries = keys.map((key) => ({ payload: { key } }));
  return (await producer.call("queueMany", name, entries)).map(({ id }, index) => ({ id, key: keys[index]! }));
}

const times = (count: number, key: string) => Array.from({ length: count }, () => key);

function runsOf(jobs: { id: string }[], members: Member[]) {
  const ids = new Set(jobs.map(({ id }) => id));
  return members.flatMap((member) => member.reports("start")).filter(({ id }) => ids.has(id));
}

function mostAtOnce(jobs: { id: string }[], members: Member[]) {
  const endOf = new Map(members.flatMap((member) => member.reports("end")).map(({ id, at }) => [id, at]));
  const runs = runsOf(jobs, members);
  return Math.max(...runs.map(({ at }) => runs.filter((run) => run.at <= at && at < endOf.get(run.id)!).length));
}

describe.each(OLD_BUILDS)("the limits of release %s", (_, oldBuild) => {
  describe.each(["file", "sqlite", "postgres"] as const)("%s", (kind) => {
    it("hold while a current process migrates the store under busy old ones, and afterwards", async () => {
      const address = newAddress(kind);
      const [old, oldToo, current] = [join(oldBuild, address), join(oldBuild, address), join(CURRENT, address)];
      const members = [old, oldToo, current];
      const capped: { id: string }[] = [];
      const metered: { id: string; key: string }[] = [];
      let round = 0;
      /** Each rate key gets one job in each of eight rounds, so some windows are part used at any moment. */
      async function produce(producer: Member) {
        if (capped.length - runsOf(capped, members).length > 20) return;
        const keys = Array.from({ length: 8 }, (_, index) => `key ${round + index}`);
        round++;
        metered.push(...(await queue(producer, "metered", keys)));
        capped.push(...(await queue(producer, "capped", times(8, "tenant"))));
      }
      async function produceUntil(producers: Member[], isDone: () => boolean, what: string) {
        await waitFor(() => Promise.all(producers.map(produce)).then(isDone), { what, ...PATIENT });
      }

      for (const member of members) await member.message().then(() => member.openGate());
      for (const member of [old, oldToo]) await member.call("start");
      await produceUntil([old], () => round >= 8, "the old processes to be busy");
      let isMigrated = false;
      const migration = current.call("start").finally(() => (isMigrated = true));
      await Promise.all([migration, produceUntil([old], () => isMigrated, "the migration")]);
      const [firstCapped, firstMetered, lastRound] = [capped.length, metered.length, round + 16];
      const runsBoth = (member: Member) =>
        [capped.slice(firstCapped), metered.slice(firstMetered)].every((jobs) => runsOf(jobs, [member]).length > 0);
      const isMixed = () => round >= lastRound && runsBoth(current) && [old, oldToo].some(runsBoth);
      await produceUntil([old, current], isMixed, "both versions to run both names");

      const byKey = [...Map.groupBy(metered, ({ key }) => key).values()];
      const allowed = byKey.map((jobs) => Math.min(jobs.length, LIMITS.perHour));
      const total = allowed.reduce((sum, count) => sum + count, capped.length);
      await waitFor(() => runsOf([...capped, ...metered], members).length >= total, { what: "all runs", ...PATIENT });
      for (const member of members) await member.call("stop");
      for (const member of members) expect(await member.call("runDue")).toMatchObject({ ran: 0 });

      expect(byKey.map((jobs) => runsOf(jobs, members).length)).toEqual(allowed);
      expect(runsOf(capped, members)).toHaveLength(capped.length);
      expect(mostAtOnce(capped, members)).toBeLessThanOrEqual(LIMITS.atOnce);
    });

    it.each(["had the store open", "opens the store after the migration"])(
      "hold in an old process that %s, which then runs the jobs that a current one found blocked",
      async (when) => {
        const address = newAddress(kind);
        const [old, current] = [join(oldBuild, address), join(CURRENT, address)];
        const members = [old, current];
        if (when === "had the store open") await old.call("runDue");

        const metered = await queue(current, "metered", [...times(8, "spent"), ...times(2, "part spent")]);
        expect(await current.call("runDue")).toMatchObject({ ran: LIMITS.perHour + 2 });
        metered.push(...(await queue(old, "metered", times(8, "part spent"))));
        expect(await old.call("runDue")).toMatchObject({ ran: LIMITS.perHour - 2 });
        expect(await current.call("runDue")).toMatchObject({ ran: 0 });

        // The old process fills its slots, so the current one has room for only one job of the key.
        const capped = await queue(current, "capped", times(LIMITS.slots, "tenant"));
        await old.call("start");
        await waitFor(() => runsOf(capped, [old]).length === LIMITS.slots);
        capped.push(...(await queue(current, "capped", times(10, "tenant"))));
        await current.call("start");
        // This job is last in line, so its worker has passed over the capped jobs.
        await current.call("result", (await current.call("queue", "brief", { priority: "low" })).id);
        expect((await old.call("stats")).capped?.running).toBe(LIMITS.atOnce);

        // From here on the old process is alone, as after a rollback.
        const stopped = current.call("stop");
        current.openGate();
        await stopped;
        await current.kill();
        old.openGate();
        await waitFor(async () => (await old.call("stats")).capped?.completed === capped.length);
        await old.call("stop");
        expect(mostAtOnce(capped, members)).toBe(LIMITS.atOnce);
        expect(runsOf(metered, members)).toHaveLength(2 * LIMITS.perHour);
      },
    );

    it("count an old process's running jobs and a current one's together, when the old one claims last", async () => {
      const address = newAddress(kind);
      const [old, current] = [join(oldBuild, address), join(CURRENT, address)];
      await old.call("runDue");
      await current.call("start");
      const capped = await queue(old, "capped", times(LIMITS.slots, "tenant"));
      await waitFor(() => runsOf(capped, [current]).length === LIMITS.slots);

      await queue(old, "capped", times(10, "tenant"));
      await old.call("start");
      await old.call("result", (await old.call("queue", "brief", { priority: "low" })).id);
      expect((await old.call("stats")).capped?.running).toBe(LIMITS.atOnce);
    });
  });
});
