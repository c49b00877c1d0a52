import { batchMarker } from "../../batch/batch-record.ts";
import { isOver, withSkippedTasks } from "../../batch/schedule.ts";
import { type Comment, editComment } from "../../github/comments.ts";
import { headRefOf, type Pull } from "../../github/pull-requests.ts";
import { isBot, type User } from "../../github/user-permissions.ts";
import { renderProblem } from "../../report/comment-texts.ts";
import { parentIn } from "../../report/report-parts.ts";
import { isAidBranch } from "../../task/branch-names.ts";
import { withoutMarkers } from "../../task/hidden-markers.ts";
import { problemOf } from "../../task/problem.ts";
import { type AdmitDecision, skipped } from "../admit-host.ts";
import { actingAs, type EventContext, loadEventContext } from "../event-context.ts";
import { advanceBatch } from "./advance-batch.ts";
import { issuesOfBatch } from "./create-sub-issues.ts";
import { stopBatchTask } from "./dispatch-batch-task.ts";
import { batchSummaryIn } from "./summary-comment.ts";
import { readTaskStatuses, type SubIssueStatus } from "./task-statuses.ts";

/** A task has ended or its pull request has closed. If a bot did that, it may be the account that aid acts under. */
export async function onBatchTaskEnded(
  eventContext: EventContext,
  parent: number,
  actor: User | null | undefined,
): Promise<AdmitDecision> {
  await advanceBatch(actingAs(eventContext, actor && isBot(actor) ? actor.login : undefined), parent);
  return skipped(`If #${parent} has a batch, it is up to date.`);
}

/** What the job's token does causes no event, so a command that closes a pull request tells the batch itself. */
export async function advanceBatchAfterClose(eventContext: EventContext, pull: Pull): Promise<string | undefined> {
  const parent = isAidBranch(headRefOf(eventContext.repository, pull)) ? parentIn(pull.body) : undefined;
  if (parent === undefined) return undefined;
  try {
    await advanceBatch(
      await loadEventContext(eventContext.host, eventContext.repository, eventContext.defaultBranch),
      parent,
    );
    return undefined;
  } catch (error) {
    return `The batch on #${parent} could not go on. ${renderProblem(problemOf(error))}`;
  }
}

/** Starts nothing more, and cancels what runs. Gives false when no batch is under way on this issue. */
export async function stopBatch(
  eventContext: EventContext,
  parent: number,
  comments: readonly Comment[],
): Promise<boolean> {
  const { repository, host } = eventContext;
  const summary = batchSummaryIn(comments, host.account);
  if (!summary || summary.record.stopped) return false;
  const { record } = summary;
  async function readTasks(): Promise<SubIssueStatus[]> {
    return readTaskStatuses(eventContext, record, await issuesOfBatch(repository, parent, record), "thorough");
  }
  if (isOver(withSkippedTasks(await readTasks()))) return false;

  const stopped = batchMarker({ ...record, stopped: true });
  await editComment(repository, summary.comment.id, `${stopped}\n${withoutMarkers(summary.comment.body)}`);
  // Another run may have started a task just before the record said so.
  for (const { member, progress } of await readTasks()) {
    if (progress === "running") await stopBatchTask(eventContext, member.issue);
  }
  await advanceBatch(eventContext, parent);
  return true;
}
