import { hasRoomForTask, hasPlentyLeft } from "../../batch/pacing.ts";
import { isTaskRunning, tasksToStart } from "../../batch/schedule.ts";
import { hourlyLimitOf, type Repository } from "../../github/api-client.ts";
import type { Comment } from "../../github/comments.ts";
import { openIssues } from "../../github/issues.ts";
import { actionsBot } from "../../task/bot-identity.ts";
import { workingLabel } from "../../task/labels.ts";
import { isPending } from "../../task/ticket.ts";
import type { EventContext } from "../event-context.ts";
import { dispatchBatchTask, stopBatchTask } from "./dispatch-batch-task.ts";
import { changeSince, type SummaryComment } from "./summary-comment.ts";
import type { Look, SubIssueStatus } from "./task-statuses.ts";

export interface StartedTasks {
  /** All of the batch's tasks. */
  tasks: readonly SubIssueStatus[];
  /** The sub-issues that have just got a run. */
  started: number[];
  /** When the hourly limit resets, if that holds a task back. */
  waitsUntil?: string;
}

/** Starts the tasks that are due and that the hourly limit has room for. Undefined if the batch was stopped or resumed meanwhile. */
export async function startDueTasks(
  eventContext: EventContext,
  statuses: readonly SubIssueStatus[],
  summary: SummaryComment,
  command: Comment,
  look: Look,
): Promise<StartedTasks | undefined> {
  const { repository, host } = eventContext;
  const isServer = isPending(host.run);
  // An App's token in a workflow would expire during a wait, and has a higher limit.
  const isPaced = isServer || summary.comment.user?.login === actionsBot;
  const tasks = [...statuses];
  const started: number[] = [];
  let waitsUntil: string | undefined;
  let others: number | undefined;

  while (waitsUntil === undefined) {
    const [next] = tasksToStart(tasks, summary.record.maxConcurrent);
    if (!next) break;
    const running = tasks.filter(isTaskRunning).length;
    const limit = isPaced ? hourlyLimitOf(repository) : undefined;
    if (limit && (look === "thorough" || !hasPlentyLeft(limit))) others ??= await countOtherTasks(repository, tasks);
    const notBefore = limit && !hasRoomForTask(limit, running + (others ?? 0)) ? limit.resetsAt : undefined;
    // A task that ends moves the batch on, and so does the server's sweep. With neither, one task waits in its own run.
    if (notBefore && (running > 0 || isServer)) return { tasks, started, waitsUntil: notBefore };

    const remark = await dispatchBatchTask({ ...eventContext, host: { ...host, notBefore } }, next, tasks, command);
    tasks[tasks.indexOf(next)] = { ...next, progress: remark ? "unsuccessful" : "running", remark };
    if (!remark) {
      started.push(next.member.issue);
      waitsUntil = notBefore;
    }

    // A stop marks the record and then looks for claims, so looking in the other order lets no task slip between.
    const change = await changeSince(repository, summary);
    if (change === "stopped" && !remark) await stopBatchTask(eventContext, next.member.issue);
    if (change) return undefined;
  }
  return { tasks, started, waitsUntil };
}

/** The repository's other tasks share the limit. One that has been silent for an hour is slow or dead, and takes little. */
async function countOtherTasks(repository: Repository, own: readonly SubIssueStatus[]): Promise<number> {
  const since = new Date(Date.now() - 3_600_000).toISOString();
  const working = await openIssues(repository, { labels: workingLabel, since });
  return working.filter(({ number }) => own.every(({ issue }) => issue !== number)).length;
}
