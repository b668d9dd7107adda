// The rules in force for one name: its worker's limits, and the holds and settings in the store.
import type { Schema } from "../base/quoting.ts";
import { NEVER, numberIn, tryLock } from "./fragments.ts";
import { gatesOf } from "./lines.ts";

const DAY_MS = 86_400_000;

/** A name that no worker has claimed for this long is no longer known to have limits. */
const PUBLISHED_MS = 30 * DAY_MS;

/** `held` and `set` are those of its scopes that have any hold, or any setting. `members` count against its concurrency. */
export const rulesType = ({ id }: Schema): string =>
  `CREATE TYPE ${id}.rules AS (
  name text, concurrency bigint, concurrency_group text, rate bigint, per_ms bigint, rate_group text, fair boolean,
  held text[], set text[], members text[], published text
);`;

export const putRecord = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.put_record(_kind text, _scope text, _key text, _value text, _expires_at bigint) RETURNS void
LANGUAGE plpgsql AS ${quote}
BEGIN
  INSERT INTO ${id}.records AS stored VALUES (_expires_at, 1, _kind, _scope, _key, _value) ON CONFLICT (kind, scope, key)
  DO UPDATE SET version = stored.version + 1, value = excluded.value, expires_at = excluded.expires_at;
END
${quote};`;

/** When the holds on a key in these scopes end, or null. The key '' is the whole scope. */
export const heldUntil = (id: string, scopes: string, key: string): string =>
  `(SELECT max((SELECT coalesce(expires_at, ${NEVER}) FROM ${id}.records WHERE kind = 'hold' AND scope = held AND key = ${key}))
  FROM unnest(${scopes}) AS held)`;

/** The limit on 'concurrency' or 'rate' for a key. A key's own setting comes first, and a name's before its group's. */
export const limitOf = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.limit_of(_rules ${id}.rules, _field text, _key text) RETURNS bigint LANGUAGE plpgsql
AS ${quote}
DECLARE
  defined bigint := CASE _field WHEN 'rate' THEN _rules.rate ELSE _rules.concurrency END;
  its_group text := CASE _field WHEN 'rate' THEN _rules.rate_group ELSE _rules.concurrency_group END;
  wanted_key text;
  wanted_scope text;
  setting bigint;
BEGIN
  IF defined IS NULL OR _rules.set = '{}' THEN RETURN defined; END IF;
  FOREACH wanted_key IN ARRAY ARRAY[_key, ''] LOOP
    FOREACH wanted_scope IN ARRAY ARRAY['name:' || _rules.name, its_group] LOOP
      SELECT CASE _field WHEN 'rate' THEN ${numberIn("value", "rate")} ELSE ${numberIn("value", "concurrency")} END
      INTO setting FROM ${id}.records WHERE kind = 'setting' AND scope = wanted_scope AND key = wanted_key;
      IF setting IS NOT NULL THEN RETURN setting; END IF;
    END LOOP;
  END LOOP;
  RETURN defined;
END
${quote};`;

/** `_limits` is the JSON of `Limits`, or null. */
export const rulesOf = ({ id, quote }: Schema): string => {
  const scopesWith = (kind: string): string =>
    `ARRAY(SELECT wanted FROM unnest(scopes) AS wanted
      WHERE (SELECT true FROM ${id}.records WHERE kind = '${kind}' AND scope = wanted LIMIT 1))`;
  return `CREATE FUNCTION ${id}.rules_of(_name text, _limits jsonb) RETURNS ${id}.rules LANGUAGE plpgsql
AS ${quote}
DECLARE
  rules ${id}.rules;
  scopes text[] := array_remove(ARRAY['name:' || _name, _limits ->> 'concurrencyGroup', _limits ->> 'rateGroup'], NULL);
BEGIN
  rules.name := _name;
  rules.concurrency := _limits ->> 'concurrency';
  rules.concurrency_group := _limits ->> 'concurrencyGroup';
  rules.rate := _limits -> 'rate' ->> 'limit';
  rules.per_ms := ceil((_limits -> 'rate' ->> 'perMs')::numeric);
  rules.rate_group := _limits ->> 'rateGroup';
  rules.fair := coalesce(_limits ? 'fair', false);
  SELECT ${scopesWith("hold")}, ${scopesWith("setting")} INTO rules.held, rules.set;
  rules.published := _limits || jsonb_build_object(
    'inForce', ARRAY[${id}.limit_of(rules, 'concurrency', ''), ${id}.limit_of(rules, 'rate', '')]
  );
  RETURN rules;
END
${quote};`;
};

/** A name, and the others whose published limits put them in its concurrency group. */
export const membersOf = (id: string, name: string, group: string): string =>
  `${name} || ARRAY(
    SELECT scope::text FROM ${id}.records WHERE ${group} IS NOT NULL AND kind = 'limits' AND scope <> ${name}
      AND strpos(value, '"concurrencyGroup": "' || ${group} || '"') > 0
  )`;

/**
 * Limits are counted by one claim at a time, in statements that start after the last one committed. This locks a name,
 * its concurrency group and the group's names, and returns those names; or null if another claim has one of them.
 */
export const lockNames = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.lock_names(_name text, _group text) RETURNS text[] LANGUAGE plpgsql
AS ${quote}
DECLARE
  members text[] := ARRAY[_name];
  member text;
BEGIN
  IF _group IS NOT NULL THEN
    IF NOT ${tryLock(text, "_group")} THEN RETURN NULL; END IF;
    members := ${membersOf(id, "_name", "_group")};
  END IF;
  FOREACH member IN ARRAY members LOOP
    IF NOT ${tryLock(text, "'name ' || member")} THEN RETURN NULL; END IF;
  END LOOP;
  RETURN members;
END
${quote};`;

/** Stores the limits, for other workers' groups and for operators. If they have changed, every gate gets a new look. */
export const publish = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.publish(_rules ${id}.rules, _now bigint) RETURNS void LANGUAGE plpgsql
AS ${quote}
DECLARE
  stored record;
BEGIN
  SELECT value, expires_at INTO stored FROM ${id}.records WHERE kind = 'limits' AND scope = _rules.name AND key = '';
  IF stored.value IS NOT DISTINCT FROM _rules.published AND (stored.expires_at < _now + ${PUBLISHED_MS - DAY_MS}) IS NOT TRUE
    OR NOT ${tryLock(text, "'name ' || _rules.name")} THEN RETURN;
  END IF;
  IF _rules.published IS NULL THEN
    DELETE FROM ${id}.records WHERE kind = 'limits' AND scope = _rules.name;
  ELSE
    PERFORM ${id}.put_record('limits', _rules.name, '', _rules.published, _now + ${PUBLISHED_MS});
  END IF;
  IF stored.value IS NOT DISTINCT FROM _rules.published THEN RETURN; END IF;
  UPDATE ${id}.gates SET opens_at = -${NEVER}
  WHERE ctid = ANY (ARRAY(SELECT ctid ${gatesOf(id, "_rules.name", `opens_at > -${NEVER}`)}));
  IF NOT _rules.fair THEN DELETE FROM ${id}.records WHERE kind = 'turn' AND scope = _rules.name; END IF;
END
${quote};`;
