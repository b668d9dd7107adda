/** The outcome of a call, in a form that can be sent to another process. */
export interface Answer {
  readonly value?: unknown;
  readonly error?: { readonly message: string; readonly code: string | undefined };
}

export async function answerOf(call: () => unknown): Promise<Answer> {
  try {
    return { value: await call() };
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

/** Returns what the call returned, or throws an error with the same message and code. */
export function valueOf<Value>({ value, error }: Answer): Value {
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  return value as Value;
}
