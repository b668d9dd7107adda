import type { Schema } from "../base/quoting.ts";

/**
 * Takes the locks that the migration needs. It also gives a replica identity to the two tables that have no key, since
 * Postgres refuses to delete from a published table without one.
 *
 * Every claim queues behind a request for such a lock. So it first waits, holding up no
 * one, until the transactions that now use the tables have ended. Then it asks for the locks in the order in which a
 * claim takes them, and only briefly. After `patienceMs` it raises `lock_not_available`.
 */
export const tableLocks = ({ id, text, quote }: Schema, patienceMs: number): string =>
  `DO ${quote}
DECLARE
  give_up_at timestamptz := clock_timestamp() + interval '${patienceMs} ms';
  usual_timeout text := current_setting('lock_timeout');
  wait_ms integer := 100;
  tables oid[] := ARRAY(
    SELECT pg_class.oid FROM pg_catalog.pg_class JOIN pg_catalog.pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = ${text} AND relname IN ('lane_checks', 'jobs', 'rate_log')
  );
  holders text[];
BEGIN
  LOOP
    holders := ARRAY(
      SELECT virtualtransaction FROM pg_catalog.pg_locks
      WHERE database = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
        AND relation = ANY (tables) AND mode <> 'SIReadLock' AND pid IS DISTINCT FROM pg_backend_pid()
        AND (relation::regclass::text NOT LIKE '%jobs' OR mode NOT IN ('AccessShareLock', 'RowShareLock'))
        AND (holders IS NULL OR virtualtransaction = ANY (holders))
    );
    IF holders = '{}' THEN
      BEGIN
        PERFORM set_config('lock_timeout', wait_ms::text, true);
        ALTER TABLE ${id}.lane_checks REPLICA IDENTITY FULL;
        LOCK TABLE ${id}.jobs IN SHARE ROW EXCLUSIVE MODE;
        ALTER TABLE ${id}.rate_log REPLICA IDENTITY FULL;
        PERFORM set_config('lock_timeout', usual_timeout, true);
        EXIT;
      EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
        holders := NULL;
        wait_ms := least(2 * wait_ms, 400);
      END;
    END IF;
    IF clock_timestamp() >= give_up_at THEN
      RAISE lock_not_available USING MESSAGE = 'an open transaction is using the store; migrate it once that has ended';
    END IF;
    PERFORM pg_sleep(0.02);
  END LOOP;
END
${quote};`;
