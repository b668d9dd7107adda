const GREETING = "hey|hi|hello|ok|okay|please|pls|plz|kindly|just|(?:can|could|would|will) (?:you|u)";
const VERB = "remind|ping|tell|notify|alert|nudge|message|text|email|call|wake|schedule|run|send|do|repeat|snooze";
// In "run this evening", "this" is part of the time.
const OBJECT = "me|us|it|that|this(?= (?:at|in|on|for|every|each|tomorrow|daily)\\b)";
const REMINDER = "(?:(?:set|add|create|schedule|send)(?: me)? )?(?:an? )?(?:reminder|alarm|timer)";
const REQUEST = `${REMINDER}|remindme|let (?:me|us) know|(?:${VERB})(?: (?:${OBJECT}))?(?: up)?`;
const TOPIC = `(?:about|of) (?:${OBJECT})`;

const LEAD_IN = new RegExp(
  `^(?:(?:${GREETING})\\b[ ,!]*)*` +
    `(?:[/!]?(?:${REQUEST})(?: ${TOPIC})?(?: again)?(?: for)?\\b[ ,:!]*)?` +
    `(?:(?:${GREETING})\\b[ ,]*)?`,
  "i",
);
const SIGN_OFF = new RegExp(`(?:[ ,.!?]+(?:please|pls|plz|thanks|thank you|thx|ty|remind (?:me|us)))+[ .!?]*$`, "i");
const QUOTED = /^["'`“‘]+(.*?)["'`”’]+$/;
/** A clock face names a time, so it is left for the grammar to refuse. */
const EMOJI = /(?![🕐-🕧])\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Variation_Selector}/gu;

/** The text in plain characters, without what chat puts around a time: a lead-in, thanks, quotes and emoji. */
export function withoutChatter(text: string): string {
  const plain = text
    .replace(EMOJI, " ")
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]+/gu, " ")
    .replace(/[\p{Pd}−]/gu, "-")
    .trim();
  return plain.replace(QUOTED, "$1").replace(SIGN_OFF, "").replace(LEAD_IN, "").replace(QUOTED, "$1");
}
