import type { Transaction } from "@belfry/store/internal";
import type { TestBackend } from "./test-backend.ts";

const BEGIN = /^(begin|start transaction)\b/;
const SAVEPOINT = /^(savepoint|release|rollback)(?: work| transaction)?(?: to)?(?: savepoint)? "?([^"]+)"?$/;
const END = /^(commit|end|rollback|abort)(?: work| transaction)?$/;

/** The text of `query(text)` or `query({ text })`, in lower case and with single spaces. */
function statementOf(query: unknown): string {
  const text = typeof query === "string" ? query : (query as { text?: unknown } | undefined)?.text;
  return typeof text === "string"
    ? text
        .toLowerCase()
        .replace(/[\s;]+/g, " ")
        .trim()
    : "";
}

/** Does to the client's transaction what a statement did to the database's. */
function apply(backend: TestBackend, client: Transaction, statement: string, hasFailed: boolean): void {
  const open = backend.clients.get(client);
  if (typeof open !== "object") {
    if (BEGIN.test(statement) && !hasFailed) backend.clients.set(client, backend.begin());
    return;
  }
  const [, ending] = END.exec(statement) ?? [];
  if (ending) {
    backend.clients.set(client, "idle");
    const commits = !hasFailed && (ending === "commit" || ending === "end");
    return commits ? backend.commitTransaction(open) : backend.endTransaction(open);
  }
  const [, verb, name] = SAVEPOINT.exec(statement) ?? [];
  if (!name || hasFailed) return;
  if (verb === "savepoint") open.save(name);
  else if (verb === "release") open.release(name);
  else open.rollBackTo(name);
}

/** Wraps the client's `query`, so that the store hears of each statement that begins or ends a transaction. */
export function followClient(backend: TestBackend, client: Transaction): void {
  if (backend.clients.has(client)) return;
  backend.clients.set(client, "idle");
  const runAndApply = async (statement: string, run: () => unknown): Promise<unknown> => {
    let answer: unknown;
    try {
      answer = await run();
    } catch (error) {
      apply(backend, client, statement, true);
      throw error;
    }
    apply(backend, client, statement, false);
    return answer;
  };
  // Through a proxy, a mock function keeps its methods and its record of calls.
  // oxlint-disable-next-line typescript/unbound-method -- the proxy passes `this` on
  client.query = new Proxy(client.query, {
    apply(query, self, args: unknown[]): unknown {
      const statement = statementOf(args[0]);
      const run = (): unknown => Reflect.apply(query, self, args);
      return [BEGIN, SAVEPOINT, END].some((form) => form.test(statement)) ? runAndApply(statement, run) : run();
    },
  });
}
