import { defaultLabel } from "../../config/trigger-label.ts";
import { type Comment, listComments, postComment } from "../../github/comments.ts";
import { getIssue, type Issue, removeLabel } from "../../github/issues.ts";
import { isBot, isTrusted, type User } from "../../github/user-permissions.ts";
import { renderProblem, renderReply } from "../../report/comment-texts.ts";
import { hasLabel, sameName, triggerLabels } from "../../task/labels.ts";
import { UsageProblem } from "../../task/problem.ts";
import { isReview } from "../../task/task-types.ts";
import { isPending } from "../../task/ticket.ts";
import { type AdmitDecision, skipped, untrusted } from "../admit-host.ts";
import type { HandlerContext } from "../event-context.ts";
import { startTask } from "../start-task.ts";

export async function onLabel(
  { repository, eventContext: load }: Pick<HandlerContext, "repository" | "eventContext">,
  issue: Issue,
  label: string,
  sender: User,
  head?: string,
): Promise<AdmitDecision> {
  const loading = load();
  async function commentsIfTrusted(): Promise<Comment[] | undefined> {
    const allowedBots = isBot(sender) ? (await loading).config.allowed_bots : [];
    return (await isTrusted(repository, sender, allowedBots)) ? listComments(repository, issue.number) : undefined;
  }
  // Only a label that is all but sure to start a task is worth these requests while the configuration loads.
  const isLikely = triggerLabels(defaultLabel).some((each) => sameName(each.label, label));
  const [eventContext, early] = await Promise.all([loading, isLikely ? commentsIfTrusted() : undefined]);
  const kind = triggerLabels(eventContext.config.label).find((each) => sameName(each.label, label))?.kind;
  if (!kind || (issue.pull_request && !isReview({ kind }))) return skipped("The label is not aid's.");
  const comments = isLikely ? early : await commentsIfTrusted();
  // The triage role may add labels, so a label proves nothing.
  if (!comments) return untrusted(sender);
  // A server may hear of a label hours later.
  const now = isPending(eventContext.host.run) ? await getIssue(repository, issue.number) : issue;
  if (!hasLabel(now, label) || now.state !== issue.state)
    return skipped("The label has been removed, or the issue closed.");

  const key = `label:${issue.updated_at}:${label.toLowerCase()}`;
  try {
    if (isReview({ kind }) && !issue.pull_request) {
      throw new UsageProblem("The label `aid:review` does not work on an issue.", "Add it to a pull request.");
    }
    const trigger = { key, sender: sender.login, at: issue.updated_at };
    return await startTask(eventContext, { kind, thread: issue, comments, trigger, sender, label, head });
  } catch (error) {
    if (!(error instanceof UsageProblem)) throw error;
    // A label that stayed could not be added again.
    await removeLabel(repository, issue.number, label);
    await postComment(repository, issue.number, renderReply(key, renderProblem(error)));
    return skipped(error.what);
  }
}
