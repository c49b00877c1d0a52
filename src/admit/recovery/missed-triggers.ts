import type { Repository } from "../../github/api-client.ts";
import { type Comment, postComment, threadOf } from "../../github/comments.ts";
import { readTimeline } from "../../github/issue-timeline.ts";
import { getIssue, openIssues, removeLabel } from "../../github/issues.ts";
import { acknowledge, type Acknowledgement } from "../../github/reactions.ts";
import { isBot, isTrusted } from "../../github/user-permissions.ts";
import { renderReply } from "../../report/comment-texts.ts";
import { hasLabel, sameName, triggerLabels, workingLabel } from "../../task/labels.ts";
import { triggerAnsweredBy } from "../../task/record.ts";
import { isReview } from "../../task/task-types.ts";
import type { AdmitDecision } from "../admit-host.ts";
import { commandLineIn } from "../commands/parse-command.ts";
import { asHandlerContext, type EventContext } from "../event-context.ts";
import { onComment } from "../events/on-comment-or-review.ts";
import { onLabel } from "../events/on-label.ts";
import { fromComment, keyOfComment } from "../user-comment.ts";
import type { RecoveryPass } from "./recovery-pass.ts";

// A command that is older would come as a surprise.
const oldestCommandMs = 6 * 3_600_000;

/** Takes the issues and pull requests that still have a trigger label. */
export async function recoverLabels({ eventContext, isStale, attempt }: RecoveryPass): Promise<void> {
  for (const { label, kind } of triggerLabels(eventContext.config.label)) {
    const issues = await openIssues(eventContext.repository, { labels: label });
    for (const { number } of issues.filter(({ pull_request }) => !pull_request || isReview({ kind }))) {
      await attempt(() => takeLabelled(eventContext, number, label, isStale));
    }
  }
}

async function takeLabelled(
  eventContext: EventContext,
  number: number,
  label: string,
  isStale: RecoveryPass["isStale"],
): Promise<AdmitDecision | void> {
  const { repository, config } = eventContext;
  const issue = await getIssue(repository, number);
  if (!hasLabel(issue, label)) return undefined;
  const { labellings, editedAt } = await readTimeline(repository, issue);
  const labelling = labellings.findLast((each) => sameName(each.label, label));
  if (!labelling || !isStale(labelling.at)) return undefined;

  // The task was taken, by a process that died half way through swapping the labels.
  if (labellings.slice(labellings.indexOf(labelling)).some((later) => sameName(later.label, workingLabel))) {
    return removeLabel(repository, number, label);
  }

  // The event held the text as the labeller saw it, and that is lost with the event.
  if (
    editedAt >= Date.parse(labelling.at) &&
    !(issue.user && (await isTrusted(repository, issue.user, config.allowed_bots)))
  ) {
    await removeLabel(repository, number, label);
    const text = `This ${issue.pull_request ? "pull request" : "issue"} changed after it was labelled, and its author has no write access. Read it as it is now, then add the label again.`;
    await postComment(repository, number, renderReply(`label:${labelling.at}`, text));
    return undefined;
  }
  return onLabel(asHandlerContext(eventContext), { ...issue, updated_at: labelling.at }, label, labelling.by);
}

/** Takes the commands that have no answer. An edited comment may not be what its author first wrote, so it is left. */
export async function recoverComments(
  { eventContext, isStale, attempt }: RecoveryPass,
  comments: readonly Comment[],
): Promise<void> {
  const { repository } = eventContext;
  const answered = new Set(
    comments.filter(({ user }) => user && isBot(user)).map(({ body }) => triggerAnsweredBy(body)),
  );
  const unanswered = comments
    .filter(({ id, body }) => commandLineIn(body) && !answered.has(keyOfComment(id)))
    .filter(
      ({ created_at: at, updated_at }) =>
        at === updated_at && Date.parse(at) > Date.now() - oldestCommandMs && isStale(at),
    )
    .toSorted((one, other) => one.id - other.id);

  for (const comment of unanswered) {
    await attempt(async () => {
      if (!comment.user) return undefined;
      const userComment = fromComment(repository, await getIssue(repository, threadOf(comment)), comment.user, comment);
      return onComment(
        async () => eventContext,
        { ...userComment, acknowledge: () => takeOver(repository, comment.id, isStale) },
        comment.body,
      );
    });
  }
}

/** An old reaction with no answer is that of a dead process. A second kind of reaction lets only one other take over. */
async function takeOver(
  repository: Repository,
  comment: number,
  isStale: RecoveryPass["isStale"],
): Promise<Acknowledgement> {
  const first = await acknowledge(repository, comment);
  return first.earlier && isStale(first.earlier) ? acknowledge(repository, comment, "rocket") : first;
}
