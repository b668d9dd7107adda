import { ERROR_START } from "@belfry/store/internal";
import type { JobError } from "../../base/job-types.ts";
import { fromJson } from "../../base/json.ts";

/** Errors that agree this far are of one kind. */
const COMPARED_LENGTH = 300;

/** Reads what `lastErrorOf` gave. That ends before a stack, or else with the ends of the error and of the list. */
export function errorFrom(text: string): Pick<JobError, "message" | "code"> {
  const error = (fromJson(`${ERROR_START}${text}}`) ?? fromJson(ERROR_START + text.slice(0, -1))) as
    | JobError
    | undefined;
  return { message: String(error?.message ?? "its error was not stored"), code: error?.code };
}

/** An id has a digit, or is an address, or is long hexadecimal, or is a prefix and letters of mixed case. */
const ID = /\d|.@.|^[a-f-]{8,}$|^[a-z]{2,8}_[a-z]*[A-Z][a-z]*[A-Z]/;

function withoutIds(message: string): string {
  return message
    .replace(/[\p{L}\p{N}_-]+(?:[\w.+-]{0,64}@[\w.-]+)?/gu, (word) =>
      ID.test(word) ? `${/^[a-z]{3,}[-_](?=\d+$)/.exec(word)?.[0] ?? ""}#` : word,
    )
    .replace(/#(?:[.,:/+ ]{0,2}#)+/g, "#");
}

function hash(text: string, multiplier: number): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), multiplier);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

/** The same for the errors of one name that differ only in their ids and numbers. */
export function fingerprintOf(name: string, { message, code = "" }: Pick<JobError, "message" | "code">): string {
  const kind = JSON.stringify([name, code, withoutIds(message).slice(0, COMPARED_LENGTH)]);
  return hash(kind, 0x01000193) + hash(kind, 0x9e3779b1).slice(0, 4);
}
