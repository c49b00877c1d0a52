import { saveState, setOutput } from "@actions/core";
import { withRetries } from "../../http/retry-budget.ts";
import { publish } from "../../publish/publish.ts";
import { prefetchStaging, type StagingRepository } from "../../publish/staging-repository.ts";
import { headline } from "../../report/headline.ts";
import { actionsBot } from "../../task/bot-identity.ts";
import { outcomeOf } from "../../task/outcome.ts";
import { problemOf } from "../../task/problem.ts";
import { typeOf } from "../../task/task-types.ts";
import { parseTicket, type Ticket, ticketJson } from "../../task/ticket.ts";
import { cancelSignal, readHostEnvironment } from "../host-process.ts";
import { type ActionJob, openJob } from "./action-job.ts";
import { admit, advanceParentBatch } from "./admit-step.ts";
import { reportFailure, reportPublished, reportSkipped, reportTicket } from "./outputs.ts";
import { liveProgress } from "./progress-comment.ts";
import { dispatchedTicket, type GivenTicket, givenTicket } from "./ticket-input.ts";
import { isTicketOver, watchForReplacement } from "./watch-ticket.ts";
import { workOnTicket } from "./work-step.ts";

const ticketExpired = "This ticket's run is over, or a later run has replaced it.";

// The publish job of `aid init` has thirty minutes, and the post step of a cancelled job five.
const stageRetriesMs = 10 * 60_000;
const postRetriesMs = 60_000;

export function main(): Promise<void> {
  return inJob(async (job) => {
    const signal = cancelSignal();
    /** Each stage has a budget of its own, so that an early outage leaves publish its time. */
    function asStage<Value>(step: () => Promise<Value>): Promise<Value> {
      return withRetries({ budgetMs: stageRetriesMs, cancel: signal, log: (text) => job.log.step(text) }, step);
    }
    const { stage } = job.inputs;
    if (stage === "work") return asStage(async () => workStage(await givenTicket(job), job, signal));
    if (stage === "publish") return asStage(async () => publishStage((await givenTicket(job)).ticket, job));

    const dispatched = dispatchedTicket(job) === undefined ? undefined : await asStage(() => givenTicket(job));
    const ticket = dispatched?.ticket ?? (await asStage(() => admitStage(job)));
    await reportTicket(ticket, job);
    if (!ticket || stage === "admit") return;
    if (dispatched?.isOver) return reportSkipped(ticketExpired, job);
    // If this process is killed, the post step finds the ticket and publishes what the handoff holds.
    saveState("ticket", ticketJson(ticket));
    await using staging = await stagingFor(ticket, job);
    await asStage(() => workWithProgress(dispatched ?? { ticket }, job, signal));
    await asStage(() => publishStage(ticket, job, staging));
  });
}

export function post(ticket: string): Promise<void> {
  return inJob((job) => {
    const policy = { budgetMs: postRetriesMs, cancel: cancelSignal(), log: (text: string) => job.log.step(text) };
    return withRetries(policy, () => publishStage(parseTicket(ticket), job));
  });
}

async function inJob(step: (job: ActionJob) => Promise<void>): Promise<void> {
  const hostEnvironment = readHostEnvironment();
  try {
    await step(await openJob(hostEnvironment));
  } catch (error) {
    await reportFailure(problemOf(error), hostEnvironment.redactor);
  }
}

async function admitStage(job: ActionJob): Promise<Ticket | undefined> {
  const decision = await admit(job);

  if (decision.outcome === "skipped") reportSkipped(decision.reason, job);
  if (decision.outcome === "failed") {
    job.log.step(`${decision.problem.what} ${decision.problem.remedy}`);
    await reportFailure(decision.problem, job.redactor, job.inputs.failOn.includes("failed"));
  }
  return decision.outcome === "admitted" ? decision.ticket : undefined;
}

async function workStage({ ticket, isOver }: GivenTicket, job: ActionJob, signal: AbortSignal): Promise<void> {
  if (isOver ?? (await isTicketOver(ticket, job))) return reportSkipped(ticketExpired, job);
  using replaced = watchForReplacement(ticket, job);
  const result = await workOnTicket(ticket, job, job.log, AbortSignal.any([signal, replaced.signal]));
  if (replaced.signal.aborted) return reportSkipped(ticketExpired, job);
  setOutput("outcome", outcomeOf(result));
  job.log.step(`${headline(result)}. The publish stage takes it from here.`);
}

async function workWithProgress(given: GivenTicket, job: ActionJob, signal: AbortSignal): Promise<void> {
  const { ticket } = given;
  await using log = liveProgress(given, job);
  using replaced = watchForReplacement(ticket, job);
  await workOnTicket(ticket, job, log, AbortSignal.any([signal, replaced.signal]));
}

async function stagingFor(ticket: Ticket, job: ActionJob): Promise<StagingRepository | undefined> {
  if (!typeOf(ticket).writesFiles) return undefined;
  const author = job.app ?? { repository: job.repository, token: job.inputs.githubToken };
  return prefetchStaging([ticket.commits.start, ticket.commits.config], job, author).catch(() => undefined);
}

async function publishStage(ticket: Ticket, job: ActionJob, staging?: StagingRepository): Promise<void> {
  const { githubToken: token, handoff } = job.inputs;
  const published = await publish({ ...job, ticket, handoff, token, staging });
  await (published ? reportPublished(published, ticket, job) : reportSkipped(ticketExpired, job));
  // Otherwise the post step has one more try.
  if (!published?.statusError) saveState("published", "true");

  // Any other account's label is an event, and that moves the batch on.
  if (ticket.parent !== undefined && ticket.thread?.account === actionsBot) {
    await advanceParentBatch(ticket.parent, job);
  }
}
