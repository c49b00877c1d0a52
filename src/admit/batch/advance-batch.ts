import type { BatchRecord } from "../../batch/batch-record.ts";
import { isOver, isTaskRunning, withSkippedTasks } from "../../batch/schedule.ts";
import { hourlyLimitOf, type Repository } from "../../github/api-client.ts";
import { type Comment, editComment, listComments } from "../../github/comments.ts";
import { type Issue, removeLabel } from "../../github/issues.ts";
import { isTrusted } from "../../github/user-permissions.ts";
import { digestOf } from "../../task/digest.ts";
import { batchLabel, hasLabel, workingLabel } from "../../task/labels.ts";
import { commandLineIn } from "../commands/parse-command.ts";
import { asHandlerContext, type EventContext, type HandlerContext } from "../event-context.ts";
import { settleIfDead } from "../stop-run.ts";
import { issuesOfBatch } from "./create-sub-issues.ts";
import { startDueTasks, type StartedTasks } from "./start-due-tasks.ts";
import { batchSummaryIn, changeSince, summaryBody } from "./summary-comment.ts";
import { type Look, readTaskStatuses, type SubIssueStatus } from "./task-statuses.ts";

// Another run may be writing the summary from an older view, so each looks again after it has written.
const mostRounds = 4;

/**
 * Starts what is due, and brings the summary up to date. Any number of these may run at once, since claims decide. Gives
 * true if the batch waits for the hourly limit.
 */
export function advanceBatch(eventContext: EventContext, parent: number): Promise<boolean> {
  return advance(asHandlerContext(eventContext), parent, "thorough");
}

/** The same for the run that has just settled a task. That happens once for each task, so it spares requests. */
export function advanceBatchAfterTask(context: HandlerContext, parent: number): Promise<boolean> {
  return advance(context, parent, "quick");
}

async function advance(context: HandlerContext, parent: number, look: Look): Promise<boolean> {
  const { repository, host } = context;
  let subIssues: Issue[] | undefined;
  let isWaiting = false;
  for (let round = 0; round < mostRounds; round++) {
    const comments = await listComments(repository, parent, { keeps: isBatchCommand });
    const summary = batchSummaryIn(comments, host.account);
    if (!summary) return false;
    const { record } = summary;

    subIssues ??= await issuesOfBatch(repository, parent, record);
    const statuses = withSkippedTasks(await readTaskStatuses(context, record, subIssues, look));
    const command = await authorisingCommand(context, record, comments, statuses);
    const result: StartedTasks | undefined =
      command && statuses.some(isToCome)
        ? await startDueTasks(await context.eventContext(), statuses, summary, command, look)
        : { tasks: statuses, started: [] };
    if (!result) {
      subIssues = undefined;
      continue;
    }
    const { started } = result;
    if (look === "quick" && started.length === 0) await settleUntilOneRuns(repository, statuses);

    const tasks = withSkippedTasks(result.tasks);
    const waitsUntil = command && (result.waitsUntil ?? waitOfRunningTask(repository, record, result));
    isWaiting = waitsUntil !== undefined;
    // With few requests left, the summary is left to the tasks that end later.
    const isStillHeld = isWaiting && waitsUntil === record.waitsUntil && started.length === 0;
    if (look === "quick" && isStillHeld && tasks.filter(isTaskRunning).length > 1) break;
    const body = summaryBody({ ...record, waitsUntil }, tasks, !command);
    // Starting a task ends with the same look at the record.
    if (body !== summary.comment.body && (started.length > 0 || !(await changeSince(repository, summary)))) {
      await editComment(repository, summary.comment.id, body);
      if (!command || isOver(tasks)) await removeLabel(repository, parent, batchLabel);
    }

    const expected = viewOf(subIssues, started);
    subIssues = await issuesOfBatch(repository, parent, record);
    if (viewOf(subIssues) === expected) break;
  }
  return isWaiting;
}

function isBatchCommand({ body }: Comment): boolean {
  return commandLineIn(body)?.name === "batch";
}

function isToCome({ progress }: SubIssueStatus): boolean {
  return progress === "waiting";
}

/** A record never authorises, so the command must still exist, and while tasks are to come its author must be a writer. */
async function authorisingCommand(
  { repository, eventContext }: HandlerContext,
  record: BatchRecord,
  comments: readonly Comment[],
  tasks: readonly SubIssueStatus[],
): Promise<Comment | undefined> {
  const command = comments.find(({ id }) => id === record.command);
  if (record.stopped || !command?.user || !isBatchCommand(command)) return undefined;
  if (!tasks.some(isToCome)) return command;
  return (await isTrusted(repository, command.user, (await eventContext()).config.allowed_bots)) ? command : undefined;
}

/** A quick look believes young claims. But when it starts nothing, the batch relies on one of them to move it on. */
async function settleUntilOneRuns(repository: Repository, tasks: readonly SubIssueStatus[]): Promise<void> {
  for (const { uncheckedClaim } of tasks) {
    if (uncheckedClaim && !(await settleIfDead(repository, uncheckedClaim))) return;
  }
}

/** A task that waits in its own run counts as running, and does so until a new hour has begun. */
function waitOfRunningTask(
  repository: Repository,
  { waitsUntil }: BatchRecord,
  { tasks, started }: StartedTasks,
): string | undefined {
  const isSameHour = waitsUntil === hourlyLimitOf(repository)?.resetsAt;
  const isHeld = started.length === 0 && tasks.some(isTaskRunning);
  return isSameHour && isHeld ? waitsUntil : undefined;
}

/** Differs once a task has started or ended. */
function viewOf(subIssues: readonly Issue[], started: readonly number[] = []): string {
  return digestOf(
    subIssues.map((issue) =>
      started.includes(issue.number) || hasLabel(issue, workingLabel)
        ? workingLabel
        : [issue.labels, issue.state, issue.comments],
    ),
  );
}
