import type { Claimed, ClaimRequest } from "../contract/requests.ts";
import { KINDS, needsFreeSlot } from "../contract/traffic.ts";
import { Checks } from "./checks.ts";
import { FairTurns } from "./fair-turns.ts";
import { type AdmissionTables, byPlace, GATE_BATCH, gateOf, type Head, isKeyless, type Turn } from "./lines.ts";
import { Rules } from "./rules.ts";

/** One claim, as its store sees it. */
export interface Taker<Job> {
  /** How many more jobs it may take. */
  readonly left: number;
  /** Leases the plain jobs, which need no admission, that come before a place. */
  takePlain(before: Turn): void;
  /** Leases a job, and tells whether it did. */
  take(job: Job): boolean;
}

/** The line of one name that is next. */
interface Offer<Job> {
  readonly rules: Rules;
  readonly head: Job;
  readonly turn: Turn;
}

/** The most lines of one name that a claim moves without taking a job. The next claim goes on from there. */
const MOST_MOVES = 500;

/** Admits the jobs of one claim that have keys or limits. docs/architecture.md describes how. */
export class Admission<Job extends Head> {
  readonly #tables: AdmissionTables<Job>;
  readonly #request: ClaimRequest;
  readonly #grantedAt: number;
  readonly #checks: Checks<Job>;
  readonly #fairTurns: FairTurns;
  readonly #hasHolds: boolean;
  /** For each name that takes part, how many more of its lines may be moved. */
  readonly #movesLeft = new Map<Rules, number>();
  /** The names whose keyless line has nothing more to give, in the priority that is being taken. */
  readonly #keylessDone = new Set<Rules>();
  #limitedLeft: number;
  #passedOver: boolean;

  /** `names` are the handled names that may have a due job with keys or limits. Rate windows start at `grantedAt`. */
  constructor(tables: AdmissionTables<Job>, request: ClaimRequest, names: Iterable<string>, grantedAt: number) {
    const { handledNames, now, publish } = request;
    this.#tables = tables;
    this.#request = request;
    this.#grantedAt = grantedAt;
    this.#checks = new Checks(tables, now);
    this.#fairTurns = new FairTurns(tables, now);
    this.#hasHolds = tables.hasRecords(KINDS.hold);
    this.#limitedLeft = request.limitedCount;
    const rules = [...names].map((name) => this.#rulesOf(name));
    this.#passedOver = rules.some(({ limits }) => limits === undefined);
    for (const some of publish ? handledNames.names.map((name) => this.#rulesOf(name)) : rules) some.publish(now);
    for (const some of rules) if (some.heldUntil("") <= now && this.#hasRoom(some)) this.#openGates(some);
  }

  /** Whether a hold covers every job of a name. */
  isHeld(name: string): boolean {
    const isHeld = this.#hasHolds && this.#rulesOf(name).heldUntil("") > this.#request.now;
    this.#passedOver ||= isHeld;
    return isHeld;
  }

  /** Takes the due jobs of one priority, in turn. */
  takeFrom(priority: number, taker: Taker<Job>): void {
    this.#keylessDone.clear();
    const offers = [...this.#movesLeft.keys()].flatMap((rules) => this.#offerOf(rules, priority) ?? []);
    while (offers.length > 0 && taker.left > 0) {
      const offer = offers.sort((a, b) => byPlace(b.turn, a.turn)).pop()!;
      if (!this.#hasRoom(offer.rules)) continue;
      taker.takePlain(offer.turn);
      if (taker.left > 0) this.#look(offer, taker);
      const next = taker.left > 0 && this.#offerOf(offer.rules, priority);
      if (next) offers.push(next);
    }
    if (taker.left > 0) taker.takePlain({ runAt: this.#request.now + 1, id: "" });
  }

  /** What a claim that had room for more must say about the jobs that it left. */
  leftOver(): Pick<Claimed, "cutShort" | "passedOver"> {
    const hasMore = ([rules, left]: [Rules, number]): boolean =>
      this.#hasRoom(rules) && (left <= 0 || this.#tables.firstGateAt(rules.name) <= this.#request.now);
    if ([...this.#movesLeft].some(hasMore)) return { cutShort: true };
    return this.#passedOver ? { passedOver: true } : {};
  }

  #rulesOf(name: string): Rules {
    return new Rules(this.#tables, name, this.#request.handledNames.limits.get(name));
  }

  #hasRoom({ limits }: Rules): boolean {
    return this.#limitedLeft > 0 || !needsFreeSlot(limits);
  }

  #openGates(rules: Rules): void {
    const { now, count, limitedCount } = this.#request;
    const wanted = needsFreeSlot(rules.limits) ? limitedCount : count;
    // Plain jobs have this key too, and their ends wake nothing.
    const shared = gateOf("concurrency", "");
    if (this.#tables.hasGate(rules.name, shared) && !this.#checks.isFull(rules, "")) this.#tables.wake([shared]);
    this.#tables.openDue(rules.name, now, wanted + MOST_MOVES, Math.max(wanted, GATE_BATCH));
    this.#movesLeft.set(rules, this.#tables.keepsNoGates ? Infinity : wanted + MOST_MOVES);
  }

  #moved(rules: Rules): void {
    this.#movesLeft.set(rules, this.#movesLeft.get(rules)! - 1);
  }

  #offerOf(rules: Rules, priority: number): Offer<Job> | undefined {
    const { name, limits } = rules;
    const { now } = this.#request;
    while (this.#movesLeft.get(rules)! > 0 && this.#hasRoom(rules)) {
      const open = this.#tables.firstOpen(name, priority, now);
      const keyless = limits && !this.#keylessDone.has(rules) ? this.#tables.firstKeyless(name, priority) : undefined;
      const heads = open ? [open] : [];
      if (keyless && keyless.runAt <= now) heads.push(keyless);
      else this.#keylessDone.add(rules);
      if (!limits?.fair) return heads.map((head) => ({ rules, head, turn: head })).sort(byTurnOf)[0];

      // Taking a turn writes only the key's record. Each of its lines moves back when it next comes first.
      const sentBack = this.#tables.firstSentBack(name, priority);
      const offers = heads.concat(sentBack?.head ?? []).map((head) => {
        return { rules, head, turn: this.#fairTurns.placeOf(head) };
      });
      const misplaced = offers.find(({ head, turn }) => {
        return !isKeyless(head) && turn.number !== (head === open ? 0 : sentBack!.number);
      });
      if (!misplaced) return offers.sort(byTurnOf)[0];
      this.#tables.sendBack(misplaced.head, misplaced.turn.number);
      this.#moved(rules);
    }
    return undefined;
  }

  #look({ rules, head }: Offer<Job>, taker: Taker<Job>): void {
    const found = this.#checks.look(rules, head);
    if ("gate" in found) {
      if (found.reserve) this.#tables.putRecord(found.reserve);
      if (isKeyless(head)) this.#keylessDone.add(rules);
      else this.#tables.shut(head, found.gate, found.until, this.#request.now);
      return this.#moved(rules);
    }
    if (!taker.take(found)) return this.#moved(rules);
    this.#checks.count(rules, found, this.#grantedAt);
    if (rules.limits?.fair) this.#fairTurns.take(found);
    if (needsFreeSlot(rules.limits)) this.#limitedLeft--;
  }
}

function byTurnOf(a: Offer<Head>, b: Offer<Head>): number {
  return byPlace(a.turn, b.turn);
}
