import type { ScheduleQuery, ScheduleRow, ScheduleState, ScheduleType, ScheduleWrite } from "@belfry/store/internal";
import { allOf, type Clause, IN_LIST } from "./conditions.ts";
import { type Database, LIMIT, placeholders, type SqlValue, valueOf } from "./database.ts";
import { decodeTags, encodeTags, HAS_TAG, tagParams } from "./tags.ts";

const FIELDS = "name, type, state, version, owner, tags, next_run_at, ended_at, created_at, updated_at, rule, ledger";
const SELECT = `SELECT ${FIELDS}, id FROM belfry_schedules`;
const GET = `${SELECT} WHERE id = ?`;
const INSERT = `INSERT OR IGNORE INTO belfry_schedules (${FIELDS}, id) VALUES (${placeholders(13)})`;
const UPDATE = `UPDATE belfry_schedules SET (${FIELDS}) = (${placeholders(12)}) WHERE id = ? AND version = ?`;
const REMOVE = "DELETE FROM belfry_schedules WHERE id = ? AND version = ?";
const DUE = `${SELECT} WHERE rowid IN (
    SELECT rowid FROM belfry_schedules INDEXED BY belfry_schedules_named
    WHERE name ${IN_LIST} AND next_run_at <= ? ORDER BY next_run_at, id ${LIMIT})
  ORDER BY next_run_at, id`;
const FIRST_RUN = `SELECT min((SELECT min(next_run_at) FROM belfry_schedules INDEXED BY belfry_schedules_named
  WHERE name = names.value)) FROM json_each(?) AS names`;

function encodeSchedule(row: ScheduleRow): SqlValue[] {
  const { name, type, state, version, owner, tags, nextRunAt, endedAt, createdAt, updatedAt, rule, ledger, id } = row;
  const tagsText = encodeTags(tags);
  return [name, type, state, version, owner, tagsText, nextRunAt, endedAt, createdAt, updatedAt, rule, ledger, id];
}

function selectSchedules(db: Database, sql: string, params: readonly SqlValue[]): ScheduleRow[] {
  return db.all<SqlValue[]>(sql, params).map((row) => ({
    id: row[12] as string,
    name: row[0] as string,
    type: row[1] as ScheduleType,
    state: row[2] as ScheduleState,
    version: row[3] as number,
    owner: row[4] as string | null,
    tags: decodeTags(row[5] as string | null),
    nextRunAt: row[6] as number | null,
    endedAt: row[7] as number | null,
    createdAt: row[8] as number,
    updatedAt: row[9] as number,
    rule: row[10] as string,
    ledger: row[11] as string,
    fn: undefined,
  }));
}

/** Tells whether the stored version was the expected one. */
export function writeSchedule(db: Database, { id, expected, row }: ScheduleWrite): boolean {
  if (row === null) return expected === null ? db.all(GET, [id]).length === 0 : db.run(REMOVE, [id, expected]) > 0;
  const params = encodeSchedule(row);
  return (expected === null ? db.run(INSERT, params) : db.run(UPDATE, [...params, expected])) > 0;
}

export function getSchedules(db: Database, ids: readonly string[]): ScheduleRow[] {
  return [...new Set(ids)].flatMap((id) => selectSchedules(db, GET, [id]));
}

export function dueSchedules(db: Database, names: readonly string[], now: number, limit: number): ScheduleRow[] {
  return selectSchedules(db, DUE, [JSON.stringify(names), now, limit]);
}

export function firstScheduledRun(db: Database, names: readonly string[]): number | null {
  return valueOf<number>(db, FIRST_RUN, [JSON.stringify(names)]);
}

/** SQLite's indexes sort nulls first, so the schedules with no next run take a query of their own. */
export function listSchedules(db: Database, query: ScheduleQuery): ScheduleRow[] {
  const { states, name, type, tag, owner, nextRunFrom, nextRunTo, after, limit } = query;
  const filter = allOf(
    [`state ${IN_LIST}`, states && JSON.stringify(states)],
    ["name = ?", name],
    ["type = ?", type],
    ["owner = ?", owner],
    tag === undefined ? ["TRUE"] : [HAS_TAG, ...tagParams(tag)],
  );
  const select = (most: number, ...range: Clause[]): ScheduleRow[] => {
    const [where, ...params] = allOf(filter, ...range);
    return selectSchedules(db, `${SELECT} WHERE ${where} ORDER BY next_run_at, id ${LIMIT}`, [...params, most]);
  };
  if (after?.nextRunAt === null) {
    const bounded = nextRunFrom !== undefined || nextRunTo !== undefined;
    return bounded ? [] : select(limit, ["next_run_at IS NULL"], ["id > ?", after.id]);
  }
  const timed = select(
    limit,
    ["(next_run_at, id) > (?, ?)", after?.nextRunAt, after?.id],
    ["next_run_at >= ?", nextRunFrom],
    ["next_run_at <= ?", nextRunTo],
    ["next_run_at IS NOT NULL"],
  );
  const rest = { ...query, after: { nextRunAt: null, id: "" }, limit: limit - timed.length };
  return timed.concat(listSchedules(db, rest));
}
