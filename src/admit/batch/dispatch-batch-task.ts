import { findingsRequest, specOf } from "../../batch/batch-record.ts";
import { isReadOnly, overridesOf } from "../../batch/batch-schema.ts";
import { sharedContextFor } from "../../batch/shared-context.ts";
import { type Comment, editComment, listComments, postComment } from "../../github/comments.ts";
import type { Issue } from "../../github/issues.ts";
import { reportOf } from "../../github/saved-report.ts";
import { isBatchContext, statusCommentsIn } from "../../github/status-comments.ts";
import { isTrusted } from "../../github/user-permissions.ts";
import { folded } from "../../markdown/elements.ts";
import { batchContextMarker } from "../../task/hidden-markers.ts";
import { pendingRun } from "../../task/ticket.ts";
import type { EventContext } from "../event-context.ts";
import { startTask } from "../start-task.ts";
import { stopRun } from "../stop-run.ts";
import { shortDigest } from "./create-sub-issues.ts";
import type { SubIssueStatus } from "./task-statuses.ts";

/** Claims a task and dispatches a run for it. Gives the reason if it may not start. */
export async function dispatchBatchTask(
  eventContext: EventContext,
  task: SubIssueStatus,
  all: readonly SubIssueStatus[],
  command: Comment,
): Promise<string | undefined> {
  const { repository, config, host } = eventContext;
  const { subIssue, member } = task;
  if (!subIssue || !command.user) return "it is gone";

  const spec = specOf(subIssue, host.account);
  const author = subIssue.user;
  const isMaintainers =
    spec !== undefined || (author !== null && (await isTrusted(repository, author, config.allowed_bots)));
  if (!isMaintainers && shortDigest(subIssue) !== member.digest) return "its text has changed since `/aid batch`";

  const comments = await postBatchContext(eventContext, subIssue, all, spec?.contextFrom ?? []);
  const options = spec?.manner ?? {};
  const { agents, race, profile } = overridesOf(options);
  const at = isMaintainers ? new Date().toISOString() : command.created_at;
  await startTask(
    { ...eventContext, host: { ...host, run: pendingRun } },
    {
      kind: isReadOnly(options) ? "answer" : "change",
      thread: subIssue,
      comments,
      trigger: { key: `batch:${command.id}`, sender: command.user.login, at },
      sender: command.user,
      agents,
      race,
      profile,
    },
  );
  return undefined;
}

export async function stopBatchTask({ repository, host }: EventContext, issue: number): Promise<void> {
  const claims = statusCommentsIn(await listComments(repository, issue), host.account);
  for (const claim of claims.filter(({ record }) => !record.outcome)) await stopRun(repository, claim);
}

/** Puts what earlier tasks have to say on the sub-issue, where people can read it too. Gives the comments that it had. */
async function postBatchContext(
  { repository, host }: EventContext,
  issue: Issue,
  all: readonly SubIssueStatus[],
  contextFrom: readonly string[],
): Promise<Comment[]> {
  const sources = all.filter(({ name }) => contextFrom.includes(name));
  const reports = await Promise.all(
    sources.map(async ({ name, member }) => {
      const runs = statusCommentsIn(await listComments(repository, member.issue), host.account);
      const run = runs.find(({ comment }) => comment.id === member.seen?.id);
      return { name, report: run ? await reportOf(repository, run) : "It has none." };
    }),
  );

  const context = sharedContextFor(reports, all);
  const body = `${batchContextMarker}\n${folded("What aid tells this task about its batch", context)}`;
  const comments = issue.comments > 0 ? await listComments(repository, issue.number) : [];
  const earlier = comments.find((comment) => isBatchContext(comment, host.account));
  const isInIssue = context === findingsRequest && issue.body.includes(findingsRequest);
  if (earlier) await editComment(repository, earlier.id, body);
  else if (!isInIssue) await postComment(repository, issue.number, body);
  return comments;
}
