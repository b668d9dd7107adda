interface Cause {
  readonly message: string;
  readonly code?: string;
}

/** A message after its code, unless it has that already. */
export function codedMessage({ message, code }: Cause): string {
  return code === undefined || message.startsWith(code) ? message : `${code}: ${message}`;
}

/** An error's message, with those of its causes that it does not quote. */
export function withCauses({ message, causes = [] }: Cause & { readonly causes?: readonly Cause[] }): string {
  const texts = new Set(causes.filter((cause) => !message.includes(cause.message)).map(codedMessage));
  return texts.size === 0 ? message : `${message} (caused by: ${[...texts].join("; ")})`;
}
