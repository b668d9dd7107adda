import type { Schema } from "../base/quoting.ts";

/**
 * A grant on "all tables" covers only those that exist. So that no role is locked out, each gets the rights on the new
 * tables that it has on `jobs`, and may call the new functions if it may call `commit_change`.
 */
export const grants = ({ text, quote }: Schema, functions: readonly string[]): string =>
  `DO ${quote}
DECLARE
  home oid := (SELECT oid FROM pg_catalog.pg_namespace WHERE nspname = ${text});
  held record;
BEGIN
  FOR held IN
    SELECT 'TABLE' AS kind, privilege_type, grantee, unnest(ARRAY['records', 'lines', 'gates', 'wakes', 'places']) AS name
    FROM pg_catalog.pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
    WHERE relnamespace = home AND relname = 'jobs'
    UNION ALL
    SELECT 'FUNCTION', privilege_type, grantee, unnest('{${functions.join()}}'::text[])
    FROM pg_catalog.pg_proc, aclexplode(coalesce(proacl, acldefault('f', proowner)))
    WHERE pronamespace = home AND proname = 'commit_change'
  LOOP
    EXECUTE format(
      'GRANT %s ON %s %I.%I TO %s', held.privilege_type, held.kind, ${text}, held.name,
      CASE WHEN held.grantee = 0 THEN 'PUBLIC' ELSE held.grantee::regrole::text END
    );
  END LOOP;
END
${quote};`;
