import * as z from "zod";
import { runUrl } from "../../github/api-client.ts";
import { type Comment, editComment } from "../../github/comments.ts";
import { commentsFrom } from "../../github/long-threads.ts";
import { setOutcomeLabel } from "../../github/outcome-label.ts";
import { isTicketUsed, type StatusComment, statusCommentsIn } from "../../github/status-comments.ts";
import { isBot, userSchema } from "../../github/user-permissions.ts";
import { renderNotStarted } from "../../report/comment-texts.ts";
import { sameName } from "../../task/labels.ts";
import { UsageProblem } from "../../task/problem.ts";
import { isReview } from "../../task/task-types.ts";
import { isPending, NewerTicket, parseTicket, type Thread, type Ticket } from "../../task/ticket.ts";
import type { ActionJob } from "./action-job.ts";
import { decodeTicket } from "./ticket-encoding.ts";

const payloadSchema = z.object({ sender: userSchema, inputs: z.object({ ticket: z.string().min(1) }) });

/** The ticket that the App or a batch dispatched this run with. */
export function dispatchedTicket({ event }: ActionJob): string | undefined {
  return payloadSchema.safeParse(event.payload).data?.inputs.ticket;
}

export interface GivenTicket {
  ticket: Ticket;
  /** Whether its run has been settled or replaced, if taking the ticket has shown that. */
  isOver?: boolean;
  /** GitHub did not tell the dispatcher which run it had started, so the claim names none. */
  isClaimPending?: boolean;
}

/** The ticket of an admit job or of a dispatch, for this run. */
export async function givenTicket(job: ActionJob): Promise<GivenTicket> {
  const { inputs, repository } = job;
  const json = inputs.ticket ?? dispatchedTicket(job);
  if (json === undefined) {
    throw new UsageProblem(
      `The \`${inputs.stage}\` stage needs the input \`ticket\`.`,
      "Pass the admit step's `ticket` output, and skip this job when that is empty. If the runner has dropped that output because it may contain a secret, pass `encoded-ticket`.",
    );
  }

  const ticket = await readTicket(decodeTicket(json), job);
  if (!sameName(ticket.repository, repository.fullName)) {
    throw new UsageProblem(`The ticket is for ${ticket.repository}.`, "Run it in that repository.");
  }
  return needsDispatcher(ticket, job) ? takeDispatched(ticket, job) : { ticket };
}

/** A ticket that asks for more than this version can do still has a status comment, which must not stay at "working". */
async function readTicket(json: string, job: ActionJob): Promise<Ticket> {
  try {
    return parseTicket(json);
  } catch (error) {
    if (error instanceof NewerTicket && job.inputs.stage !== "work") await settleNewer(error, job);
    throw error;
  }
}

async function settleNewer(problem: NewerTicket, job: ActionJob): Promise<void> {
  const { repository, run } = job;
  const { claim: ticket } = problem;
  if (!ticket?.thread || !sameName(ticket.repository, repository.fullName)) return;
  const { thread, issue } = ticket;
  if (needsDispatcher(ticket, job) && !isDispatcher(thread, job)) return;
  const claim = claimForRun(ticket, thread, await commentsFrom(repository, thread.number, thread.statusComment), job);
  if (!claim || claim.record.outcome) return;
  await editComment(repository, claim.comment.id, renderNotStarted(claim.record, problem, runUrl(repository, run)));
  await setOutcomeLabel(repository, { ...claim.record, outcome: "failed" }, { issue, thread: thread.number });
}

/** Whoever may dispatch a workflow can hand it a ticket, so one counts only from the bot that holds its claim. */
async function takeDispatched(ticket: Ticket, job: ActionJob): Promise<GivenTicket> {
  const { thread } = ticket;
  if (!thread || !isDispatcher(thread, job)) throw ticketRefused("the account that it names did not dispatch this run");
  // Always the first attempt, so that publish can be run again on the handoff that work left.
  const taken = { ...ticket, run: { id: job.run.id, attempt: 1 } };
  if (job.inputs.stage === "publish") return { ticket: taken };

  const comments = await commentsFrom(job.repository, thread.number, thread.statusComment);
  const isOver = isTicketUsed(thread, comments);
  // A review that was replaced before its runner started has lost its comment, and every stage then skips it.
  const isReplaced = isReview(ticket) && isOver;
  const claim = claimForRun(ticket, thread, comments, job);
  if (!isReplaced && !claim) throw ticketRefused("no status comment claims it for this run");
  return { ticket: taken, isOver, isClaimPending: claim && isPending(claim.record.run) };
}

function needsDispatcher({ run }: Pick<Ticket, "run">, job: ActionJob): boolean {
  return dispatchedTicket(job) !== undefined || isPending(run);
}

function isDispatcher({ account }: Thread, { event }: ActionJob): boolean {
  const sender = payloadSchema.safeParse(event.payload).data?.sender;
  return sender !== undefined && isBot(sender) && sender.login === account;
}

function claimForRun(
  { trigger }: Pick<Ticket, "trigger">,
  thread: Thread,
  comments: readonly Comment[],
  { run }: ActionJob,
): StatusComment | undefined {
  return statusCommentsIn(comments, thread.account).find(
    ({ comment, record }) =>
      comment.id === thread.statusComment &&
      record.trigger === trigger.key &&
      (isPending(record.run) || record.run.id === run.id),
  );
}

function ticketRefused(why: string): UsageProblem {
  return new UsageProblem(
    `The ticket was refused: ${why}.`,
    "Only aid hands out tickets. To start a task, label an issue or comment `/aid run`.",
  );
}
