import { BelfryError } from "@belfry/errors";
import { offsetFormat } from "./clock-changes.ts";
import { CRON_ERROR_CODES } from "./errors.ts";

/** The only ids of three letters in the IANA database. `Intl` takes some 25 more, with the meanings that Java gave them. */
const IANA_IDS = /^(?:[CEMW]ET|[EHM]ST|GMT|PRC|RO[CK]|UCT|UTC)$/i;

/** What people mean by those that `Intl` reads as another place. */
const USUAL_MEANINGS: Readonly<Record<string, string>> = {
  ART: "America/Buenos_Aires",
  AST: "America/Halifax",
  BST: "Europe/London",
  ECT: "America/Guayaquil",
  NST: "America/St_Johns",
  SST: "Pacific/Pago_Pago",
};

function isAbbreviation(tz: string): boolean {
  return /^[a-z]{3}$/i.test(tz) && !IANA_IDS.test(tz);
}

/** The IANA name of the zone that the runtime takes `tz` for. */
export function ianaName(tz: string): string {
  return isAbbreviation(tz) ? offsetFormat(tz).resolvedOptions().timeZone : tz;
}

/** Takes a zone that the runtime knows, and throws `CRON.INVALID_TIME_ZONE` if that is only an abbreviation. */
export function refuseAbbreviation(tz: string): void {
  if (tz.length !== 3 || !isAbbreviation(tz)) return;
  const meant = USUAL_MEANINGS[tz.toUpperCase()] ?? ianaName(tz);
  const message = `time zone must be an IANA name, not the abbreviation "${tz}"; did you mean "${meant}"?`;
  throw new BelfryError(CRON_ERROR_CODES.INVALID_TIME_ZONE, message);
}
