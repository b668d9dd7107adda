import type { JobScheduler } from "@belfry/job-scheduler";
import { Script, waitFor } from "@belfry/testing/processes";
import { valueOf } from "../answer.ts";
import type { Command, MemberSetup, Method, Report } from "./protocol.ts";

type Reported<Type> = Extract<Report, { type: Type }>;
type Returned<Name extends Method> = Awaited<ReturnType<JobScheduler[Name]>>;

/** A producer and worker of one build, in a process of its own. */
export class Member extends Script<Report> {
  #calls = 0;

  constructor(setup: MemberSetup) {
    super(new URL("member-process.ts", import.meta.url), { args: [JSON.stringify(setup)] });
  }

  /** Calls a method of the member's scheduler. */
  async call<Name extends Method>(method: Name, ...args: Parameters<JobScheduler[Name]>): Promise<Returned<Name>> {
    await this.message(({ type }) => type === "ready");
    const call = ++this.#calls;
    this.send({ type: "call", call, method, args } satisfies Command);
    const isAnswer = (report: Report): boolean => report.type === "answer" && report.call === call;
    return valueOf<Returned<Name>>(
      (await this.message(isAnswer, { what: `the answer to ${method}` })) as Reported<"answer">,
    );
  }

  /** Lets its "gated" and "capped" jobs end, now and from now on. */
  openGate(): void {
    this.send({ type: "open-gate" } satisfies Command);
  }

  reports<Type extends Report["type"]>(type: Type): Reported<Type>[] {
    return this.messages.filter((report): report is Reported<Type> => report.type === type);
  }

  /** Waits until it reports this of a job. */
  reportOf<Type extends "start" | "end" | "abort">(type: Type, jobId: string): Promise<Reported<Type>> {
    const find = (): Reported<Type> | undefined =>
      this.reports(type).find((report) => "id" in report && report.id === jobId);
    return waitFor(find, { what: `the ${type} of job ${jobId}` });
  }

  /** Waits until the store holds no unfinished job. */
  async drained(): Promise<void> {
    const unfinished = () => this.call("jobs", { state: ["pending", "running"], limit: 1 });
    await waitFor(async () => (await unfinished()).items.length === 0, { what: "all jobs to end", timeoutMs: 120_000 });
  }
}
