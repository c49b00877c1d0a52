import { type BatchTask, isReadOnly, overridesOf } from "../../../batch/batch-schema.ts";
import type { BatchRow } from "../../../batch/batch-summary.ts";
import { sharedContextFor } from "../../../batch/shared-context.ts";
import type { Config } from "../../../config/config-schema.ts";
import { blocks } from "../../../markdown/elements.ts";
import { titleOf } from "../../../task/branch-names.ts";
import { digestOf } from "../../../task/digest.ts";
import { isSuccess, outcomeOf } from "../../../task/outcome.ts";
import { messageOf } from "../../../task/problem.ts";
import { recordedResult } from "../../../task/record.ts";
import type { Result } from "../../../task/result.ts";
import type { LocalRepository } from "../local-repository.ts";
import { LockedTask } from "../tasks/locked-task.ts";
import { reportOfRun } from "../tasks/print-task.ts";
import { readTask, type SavedTask } from "../tasks/saved-task.ts";
import { mainRunOf } from "../tasks/task-status.ts";
import { newTask, redactBrief, workLocally } from "../tasks/work-locally.ts";
import type { Terminal } from "../terminal.ts";
import { startAfter } from "./merge-dependencies.ts";
import type { SavedBatch } from "./saved-batch.ts";

/** A task of a batch in a terminal, and what has become of it. */
export interface LocalBatchTask extends BatchTask, Omit<BatchRow, "dependsOn"> {
  done?: SavedTask;
}

interface BatchRun {
  terminal: Terminal;
  savedBatch: SavedBatch;
  config: Config;
  signal: AbortSignal;
}

/** An earlier success is kept while its task is the same, and those that it depends on are kept too. */
export function resumeTasks(
  batch: readonly BatchTask[],
  savedBatch: SavedBatch,
  local: LocalRepository,
): LocalBatchTask[] {
  const tasks: LocalBatchTask[] = [];
  for (const planned of batch) {
    const task: LocalBatchTask = { ...planned, progress: "waiting" };
    const entry = savedBatch.entries[task.name];
    const saved = entry?.digest === digestOfTask(task, tasks) ? readTask(local, entry.id) : undefined;
    // A fix since then may have mended it.
    const { result, isOver } = (saved && mainRunOf(saved)) ?? {};
    if (saved && result && isOver && isSuccess(outcomeOf(result)))
      settle(task, { ...saved, file: { branch: entry?.branch, ...saved.file } }, result);
    tasks.push(task);
  }
  return tasks;
}

/** Never rejects: whatever goes wrong is this task's alone. */
export async function runBatchTask(
  task: LocalBatchTask,
  tasks: readonly LocalBatchTask[],
  { terminal, savedBatch, config, signal }: BatchRun,
): Promise<void> {
  const { local } = terminal;
  const { name, options, contextFrom } = task;
  task.progress = "running";
  try {
    const reports = tasks
      .filter((other) => contextFrom.includes(other.name))
      .map((other) => ({ name: other.name, report: reportOf(other) }));
    const kind = isReadOnly({ ...config.profile, ...options }) ? "answer" : "change";
    const start = await startAfter(
      upstreamOf(task, tasks).flatMap(({ done }) => done ?? []),
      local,
    );
    const prompt = blocks(task.prompt, sharedContextFor(reports, tasks));
    // The start may hold what other tasks' agents wrote, so the settings come from the user's own commit.
    const commits = { base: start, config: local.head };
    const overrides = { ...overridesOf(options), networkMode: config.network.mode };
    const { agents, verify, profile } = overrides;
    const title = titleOf(redactBrief(prompt, terminal.redactor));
    using locked = LockedTask.create(local, `${savedBatch.id}-${name}`, {
      title,
      commits,
      options: { agents, verify, profile },
    });
    const { id } = locked.task;
    const run = { task: newTask(id, kind, { ...commits, start }), prompt, overrides };
    const result = await workLocally(locked, run, terminal, signal);
    await savedBatch.saveEntry(name, { id, branch: locked.task.file.branch, digest: digestOfTask(task, tasks) });
    settle(task, locked.task, result);
  } catch (error) {
    Object.assign(task, { progress: "unsuccessful", outcome: "failed", remark: messageOf(error) });
  }
}

function reportOf({ done }: LocalBatchTask): string {
  const run = done && mainRunOf(done);
  return run ? reportOfRun(run) : "";
}

function settle(task: LocalBatchTask, done: SavedTask, result: Result): void {
  const { branch } = done.file;
  const { costUsd, findings } = recordedResult(result);
  const outcome = outcomeOf(result);
  const progress = isSuccess(outcome) ? "succeeded" : "unsuccessful";
  Object.assign(task, {
    done,
    progress,
    outcome,
    branch,
    costUsd,
    findings,
    remark: result.trouble?.what,
  } satisfies Partial<LocalBatchTask>);
}

function upstreamOf({ dependsOn }: LocalBatchTask, tasks: readonly LocalBatchTask[]): LocalBatchTask[] {
  return tasks.filter(({ name }) => dependsOn.includes(name));
}

function digestOfTask(task: LocalBatchTask, tasks: readonly LocalBatchTask[]): string {
  return digestOf([task.prompt, task.options, task.contextFrom, upstreamOf(task, tasks).map(({ done }) => done?.id)]);
}
