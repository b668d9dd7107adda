import { IN_ORDER, type Line, NEVER } from "@belfry/store/internal";
import { IN_LIST } from "./conditions.ts";
import { type Database, LIMIT, valueOf } from "./database.ts";
import { LINE, lineParams } from "./heads.ts";

const AT_GATE = "FROM belfry_heads INDEXED BY belfry_heads_gate WHERE name = ? AND gate = ?";
const OF_NAME = "FROM belfry_gates INDEXED BY belfry_gates_due WHERE name = ?";

const MOVE = `UPDATE belfry_heads SET gate = ? WHERE ${LINE}`;
const SET_TIME = `INSERT INTO belfry_gates (gate, name, opens_at) VALUES (?, ?, ?) ON CONFLICT (gate, name)
  DO UPDATE SET opens_at = iif(opens_at > ?, min(opens_at, excluded.opens_at), excluded.opens_at)`;
const WAKE = `UPDATE belfry_gates SET opens_at = ${-NEVER} WHERE`;
const UNDO_SEND_BACK = "UPDATE belfry_heads SET sent_back = 0 WHERE name = ? AND sent_back > 0";
const DUE = `SELECT gate ${OF_NAME} AND opens_at <= ? ORDER BY opens_at ${LIMIT}`;
const FIRST_LINES = `SELECT name, concurrency_key, rate_key, priority ${AT_GATE}
  ORDER BY priority, sent_back, run_at, id ${LIMIT}`;
const IS_IT = "FROM belfry_gates WHERE gate = ? AND name = ?";

// The gates of format 2. `AdmissionTables` says what each function does.

export function shut(db: Database, line: Line, gate: string, until: number, now: number): void {
  db.run(MOVE, [gate, ...lineParams(line)]);
  if (gate !== IN_ORDER) db.run(SET_TIME, [gate, line.name, until, now]);
}

export function wake(db: Database, gates: readonly string[]): void {
  if (gates.length > 0) db.run(`${WAKE} gate ${IN_LIST}`, [JSON.stringify(gates)]);
}

export function wakeAll(db: Database, name: string): void {
  db.run(`${WAKE} name = ? AND opens_at > ${-NEVER}`, [name]);
  db.run(UNDO_SEND_BACK, [name]);
}

export function hasGate(db: Database, name: string, gate: string): boolean {
  return db.all(`SELECT 1 ${IS_IT}`, [gate, name]).length > 0;
}

export function firstGateAt(db: Database, name: string): number {
  return valueOf<number>(db, `SELECT min(opens_at) ${OF_NAME}`, [name]) ?? Infinity;
}

export function openDue(db: Database, name: string, now: number, gates: number, lines: number): void {
  for (const [gate] of db.all<[string]>(DUE, [name, now, gates])) {
    const waiting = db.all<[string, string, string, number]>(FIRST_LINES, [name, gate, lines + 1]);
    for (const line of waiting.slice(0, lines)) db.run(MOVE, ["", ...line]);
    if (waiting.length <= lines) db.run(`DELETE ${IS_IT}`, [gate, name]);
  }
}
