import { agentNamed } from "../agents/agent-table.ts";
import { runUrl } from "../github/api-client.ts";
import { editComment } from "../github/comments.ts";
import { type Issue, removeLabel, swapLabels } from "../github/issues.ts";
import { renderNotStarted } from "../report/comment-texts.ts";
import { hasLabel, movesLabels, needsInputLabel, outcomeLabel, triggerLabels, workingLabel } from "../task/labels.ts";
import { problemOf } from "../task/problem.ts";
import { claimOf } from "../task/record.ts";
import { isReview, typeOf } from "../task/task-types.ts";
import { isPending } from "../task/ticket.ts";
import { type AdmitDecision, skipped } from "./admit-host.ts";
import { claim } from "./claim-issue.ts";
import { completeTicket, draftTicket } from "./create-ticket.ts";
import { dispatchTicket } from "./dispatch-ticket.ts";
import { type EventContext, requireConfig } from "./event-context.ts";
import { isStillDue } from "./replace-reviews.ts";
import { kindOf, subjectOf, type TaskRequest } from "./task-request.ts";

/** Claims the thread, freezes the brief and issues a ticket. Where no run exists yet, it dispatches one. */
export async function startTask(eventContext: EventContext, asked: TaskRequest): Promise<AdmitDecision> {
  const { repository, config } = eventContext;
  const subject = await subjectOf(repository, asked);
  const { automatic } = asked;
  if (automatic && subject.pull && !isStillDue(subject.pull, automatic))
    return skipped("The pull request has a newer head, or is a draft again.");
  const request = { ...asked, kind: kindOf(eventContext, asked, subject) };
  // Such a claim ends an automatic review, which a mistyped name must not do.
  if (typeOf(request).agents === "auditors") for (const name of request.agents ?? []) agentNamed(name, config);
  const draft = draftTicket(eventContext, request);
  const record = claimOf(draft);
  const claimed = await claim(repository, {
    record,
    number: request.thread.number,
    comments: request.comments,
    linked: subject.pull && subject.issue?.number,
    label: request.label,
    account: eventContext.host.account,
    automatic,
    pushedAt: automatic?.isPush ? request.trigger.at : undefined,
  });
  if (!claimed.won) return skipped(claimed.reason);

  const labelled = movesLabels(request.kind, subject.pull !== undefined) ? subject.issue : undefined;
  // A pull request gets no state label in the place of the trigger label.
  async function removePullsLabel(): Promise<void> {
    if (subject.pull && request.label) await removeLabel(repository, request.thread.number, request.label);
  }
  async function showAsWorking(): Promise<void> {
    if (labelled) await setStateLabel(eventContext, labelled, workingLabel);
    await removePullsLabel();
  }
  // Until a run exists the trigger label must stay, so that a server that dies finds it again.
  const labelling = isPending(draft.run) ? undefined : showAsWorking();
  const labellingOver = labelling?.catch(() => undefined);
  try {
    const readingAhead = labelling && eventContext.host.readAhead?.(requireConfig(eventContext));
    const [ticket] = await Promise.all([completeTicket(eventContext, draft, request, subject, claimed), readingAhead]);
    if (isPending(ticket.run)) await dispatchTicket(eventContext, ticket, claimed.thread);
    await (labelling ?? showAsWorking());
    // A review answers no question.
    if (subject.pull && !isReview(request) && hasLabel(request.thread, needsInputLabel))
      await removeLabel(repository, request.thread.number, needsInputLabel);
    return { outcome: "admitted", ticket };
  } catch (error) {
    await labellingOver;
    const problem = problemOf(error);
    const explanation = renderNotStarted(record, problem, runUrl(repository, record.run));
    await editComment(repository, claimed.thread.statusComment, explanation);
    if (labelled) await setStateLabel(eventContext, labelled, outcomeLabel("failed"));
    await removePullsLabel();
    return { outcome: "failed", problem };
  }
}

/** Puts a state label in the place of the trigger label, so that labelling again runs again. */
export function setStateLabel({ repository, config }: EventContext, issue: Issue, label: string): Promise<void> {
  const remove = triggerLabels(config.label).map((each) => each.label);
  return swapLabels(repository, issue.number, { add: label, remove });
}
