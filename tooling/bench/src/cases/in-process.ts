import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import type { HeapItem } from "@belfry/heap-queue";
import { type Case, type Contender, sized } from "../harness/case.ts";
import { digestOf, perSecond, seededIntegers, Tally } from "../harness/measure.ts";
import { belfry, memory } from "../queues/belfry.ts";
import type { Payload, Queue } from "../queues/queue.ts";
import { CONCURRENCY } from "../settings.ts";

interface Heap {
  push(item: HeapItem): void;
  pop(): HeapItem | undefined;
}

function pushAndPop(open: () => Promise<Heap>): Contender {
  return {
    async measure(place) {
      const random = seededIntegers();
      const items = Array.from({ length: sized(place, 1_000_000) }, (_, n) => ({
        id: `job_${n}`,
        runAt: Date.UTC(2030, 0) + random(86_400_000),
      }));
      const heap = await open();
      const order = new Float64Array(items.length);
      const rate = await perSecond(items.length, () => {
        for (const item of items) heap.push(item);
        for (let n = 0; n < items.length; n++) order[n] = heap.pop()!.runAt;
      });
      return { figures: { rate }, digest: digestOf(order) };
    },
  };
}

interface Emitter {
  on(event: "tick", listener: (payload: Payload) => void): unknown;
  emit(event: "tick", payload: Payload): unknown;
}

function emitting(open: () => Promise<Emitter>): Contender {
  return {
    async measure(place) {
      const emitter = await open();
      const count = sized(place, 20_000_000);
      let heard = 0;
      emitter.on("tick", ({ n }) => void (heard += n));
      const payload = { n: 1 };
      const emit = (): void => {
        for (let n = 0; n < count; n++) emitter.emit("tick", payload);
      };
      emit();
      const rate = await perSecond(count, emit);
      assert.equal(heard, 2 * count);
      return { figures: { rate } };
    },
  };
}

const JOBS = 200_000;

function queueAndRun(add: (queue: Queue, numbers: number[]) => unknown): Contender {
  return {
    async measure(place) {
      const numbers = Array.from({ length: sized(place, JOBS) }, (_, n) => n);
      const tally = new Tally(numbers.length);
      const queue = await belfry(memory()).open(place);
      await queue.work(tally.record);
      const rate = await perSecond(numbers.length, async () => {
        await add(queue, numbers);
        await tally.done;
        await queue.settle();
      });
      tally.check();
      assert.equal(await queue.unfinished(), 0);
      return { figures: { rate } };
    },
  };
}

const pQueue: Contender = {
  async measure(place) {
    const { default: PQueue } = await import("p-queue");
    const count = sized(place, JOBS);
    const tally = new Tally(count);
    const queue = new PQueue({ concurrency: CONCURRENCY });
    const rate = await perSecond(count, () => {
      for (let n = 0; n < count; n++) void queue.add(() => tally.record(n));
      return queue.onIdle();
    });
    tally.check();
    return { figures: { rate } };
  },
};

const RATE = { figure: "rate", unit: "/s" };
const AS_FAST_AS_P_QUEUE = { ...RATE, against: ["p-queue"], goal: { atLeast: 1 } };

export const IN_PROCESS_CASES: Case[] = [
  {
    name: "heap",
    rounds: 2,
    contenders: {
      belfry: pushAndPop(async () => {
        const heap = new (await import("@belfry/heap-queue")).HeapQueue();
        return { push: (item) => heap.enqueue(item), pop: () => heap.dequeue() };
      }),
      tinyqueue: pushAndPop(async () => {
        const heap = new (await import("tinyqueue")).default<HeapItem>([], (a, b) => a.runAt - b.runAt);
        return { push: (item) => heap.push(item), pop: () => heap.pop() };
      }),
    },
    targets: [{ work: "Heap: push and pop 1M items", ...RATE, against: ["tinyqueue"], goal: { atLeast: 0.7 } }],
  },
  {
    name: "events",
    contenders: {
      belfry: emitting(async () => (await import("@belfry/events")).createEventBus<{ tick: Payload }>()),
      "node:events": emitting(async () => new EventEmitter()),
    },
    targets: [{ work: "Emit an event", ...RATE, against: ["node:events"], goal: { atLeast: 0.8 } }],
  },
  {
    name: "memory-run",
    contenders: {
      belfry: queueAndRun((queue, numbers) => numbers.forEach((n) => queue.add(n))),
      "belfry-many": queueAndRun((queue, numbers) => queue.addMany(numbers)),
      "p-queue": pQueue,
    },
    targets: [
      { work: "Memory: `queue` and run 200,000 jobs", ...AS_FAST_AS_P_QUEUE },
      { work: "Memory: `queueMany` and run 200,000 jobs", subject: "belfry-many", ...AS_FAST_AS_P_QUEUE },
    ],
  },
];
