import { clockSlackMs, listComments } from "../github/comments.ts";
import { commentsFrom } from "../github/long-threads.ts";
import { isTicketUsed, isUndelivered, type StatusComment, statusCommentsIn } from "../github/status-comments.ts";
import { Problem, problemOf } from "../task/problem.ts";
import type { Thread } from "../task/ticket.ts";
import { updateLabels } from "./final-status-comment.ts";
import type { PublishInput } from "./publish-input.ts";

/** Whether a ticket may still be published. It is used up when its run has an outcome, or a later run has replaced it. */
type TicketState =
  | { is: "due" }
  /** `record` is the ticket's own, if it is the latest on its thread. */
  | { is: "used"; record?: StatusComment }
  | { is: "unknown"; error: unknown };

export async function readTicketState({ ticket, repository, run }: PublishInput): Promise<TicketState> {
  const { thread } = ticket;
  if (!thread) return { is: "due" };
  const since = new Date(Date.parse(ticket.trigger.at) - clockSlackMs).toISOString();
  try {
    const comments = await commentsFrom(repository, thread.number, thread.statusComment, since);
    if (!isTicketUsed(thread, comments)) return { is: "due" };
    const latest = statusCommentsIn(comments, thread.account).at(-1);
    if (latest?.comment.id !== thread.statusComment) return { is: "used" };
    // Once the cause is gone, running this job again publishes the work that is already done.
    return run.attempt > ticket.run.attempt && (latest.record.abandoned || isUndelivered(latest.record))
      ? { is: "due" }
      : { is: "used", record: latest };
  } catch (error) {
    return { is: "unknown", error };
  }
}

/** While a run is alive and has time left, nobody ends its claim, unless it is an automatic review, which pushes nothing. */
export function isFirstUse({ ticket, run }: PublishInput): boolean {
  return run.id === ticket.run.id && run.attempt === ticket.run.attempt && Date.now() < Date.parse(ticket.deadline);
}

export function whyNotDue(state: TicketState): Problem | undefined {
  if (state.is === "due") return undefined;
  if (state.is === "used") return new Problem("This ticket is used up.", "Start the task again.");
  const { error } = state;
  const { what, remedy } = problemOf(error);
  const why = "aid pushed nothing, because it could not learn whether a later run has replaced this one.";
  return new Problem(`${why} ${what}`, remedy, { cause: error });
}

/** A used ticket gets its labels repaired all the same, because they come last and a crash may have left them behind. */
export async function repairLabels(own: StatusComment | undefined, input: PublishInput): Promise<undefined> {
  const { thread } = input.ticket;
  if (own && thread && !(await hasLaterRun(own, thread, input))) await updateLabels(own.record, input);
  return undefined;
}

/** An issue and its pull request share their labels, so a later run on the other one decides them. */
async function hasLaterRun({ comment, record }: StatusComment, thread: Thread, input: PublishInput): Promise<boolean> {
  const partner = thread.number === input.ticket.issue ? record.pullRequest : input.ticket.issue;
  if (partner === undefined) return false;
  const comments = await listComments(input.repository, partner, { since: comment.created_at });
  return statusCommentsIn(comments, thread.account).some((other) => other.comment.id > comment.id);
}
