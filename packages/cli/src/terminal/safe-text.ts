/** What could drive a terminal, forge a line or reorder one. */
const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

const PASSWORDS = [
  // People paste database passwords unescaped, slashes and all.
  /(postgres(?:ql)?:\/\/[^\s:/]*:)[^\s"]*(?=@)/gi,
  /(:\/\/[^\s:/]*:)[^\s"/]*(?=@)/g,
  /([?&]\w*password=)[^\s"&]+/gi,
];

function hidePasswords(text: string): string {
  return PASSWORDS.reduce((hidden, pattern) => hidden.replace(pattern, "$1***"), text);
}

function escapeControls(text: string): string {
  return text.replace(CONTROL, (control) => {
    return SHORT_ESCAPES[control] ?? `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** Text as one line that is safe to print: controls are escaped, and the passwords of URLs hidden. */
export function safeText(text: string): string {
  return escapeControls(hidePasswords(text));
}

/** One line of JSON, as safe. It parses to the same value, but for the passwords. */
export function safeJson(value: unknown): string {
  return escapeControls(
    JSON.stringify(value, (_key, part: unknown) => (typeof part === "string" ? hidePasswords(part) : part)),
  );
}
