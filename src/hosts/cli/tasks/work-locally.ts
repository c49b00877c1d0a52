import { randomBytes } from "node:crypto";
import { filesIn } from "../../../config/read-file.ts";
import { briefRetries, withRetries } from "../../../http/retry-budget.ts";
import { Redactor } from "../../../secrets/redactor.ts";
import type { Result } from "../../../task/result.ts";
import type { TaskKind } from "../../../task/task-types.ts";
import type { Task, TaskCommits } from "../../../task/task.ts";
import type { WorkInput } from "../../../work/work-input.ts";
import { work } from "../../../work/work.ts";
import type { Terminal } from "../terminal.ts";
import { type EndOptions, endRun } from "./end-run.ts";
import type { LockedTask } from "./locked-task.ts";
import { savingProgress } from "./progress-file.ts";
import { runFolder } from "./saved-task.ts";
import { watchForStop } from "./stop-file.ts";

export interface LocalRun
  extends EndOptions, Pick<WorkInput, "prompt" | "github" | "overrides">, Partial<Pick<WorkInput, "readFile">> {
  task: Task;
}

/** Adds a run to a task: the work stage in a checkout of its own. It leaves a branch and a saved report. */
export async function workLocally(
  locked: LockedTask,
  { task, judged, onReport, ...given }: LocalRun,
  terminal: Terminal,
  cancel: AbortSignal,
): Promise<Result> {
  const { local, variables, redactor } = terminal;
  const { folder, file, runs: earlierRuns } = locked.task;
  const handoff = runFolder(folder, earlierRuns.length);
  const log = savingProgress(terminal.log, handoff, redactor);
  const request = given.prompt && redactBrief(given.prompt, redactor);
  const run = { kind: task.kind, request, start: task.commits.start, startedAt: task.trigger.at, isOver: false };
  await locked.update({ runs: [...file.runs, run] });
  await terminal.onStarted?.(locked.task);

  using stop = watchForStop(handoff);
  const signal = AbortSignal.any([cancel, stop.signal]);
  const input: WorkInput = {
    readFile: filesIn(local.root),
    ...given,
    earlierRuns: earlierRuns.flatMap((earlier) =>
      earlier.result ? { request: earlier.request, result: earlier.result } : [],
    ),
    source: { kind: "terminal", repository: local.root, onScratch: (scratch) => locked.updateLastRun({ scratch }) },
    handoff,
    reportTarget: { host: "terminal", issue: task.issue },
    variables,
    holdsWriteToken: async () => false,
    history: async () => (await import("../local-history.ts")).localHistory(terminal),
    redactor,
    log,
  };
  const retries = { ...briefRetries, cancel: signal, log: (text: string) => log.warn(text) };
  const result = await withRetries(retries, () => work(task, input, signal));
  // By now the redactor also knows the secrets of the project's own files.
  const title = redactor.redact(file.title);
  await locked.updateLastRun({ request: request && redactor.redact(request), scratch: undefined }, { title });
  await endRun(locked, terminal, { judged, onReport });
  return result;
}

/** Hides every mention of a pasted secret. The task's own redactor must not learn it yet, or the agent would not get it. */
export function redactBrief(brief: string, redactor: Redactor): string {
  return new Redactor().extract(redactor.redactKnown(brief)).text;
}

/** A task that starts now, and reads nothing from GitHub. */
export function newTask(id: string, kind: TaskKind, commits: TaskCommits): Task {
  return { id, kind, trigger: { at: new Date().toISOString() }, brief: { sources: [], trusted: [] }, commits };
}

/** An id that starts with a digit would pass for an issue's. */
export function randomId(): string {
  return `t${randomBytes(3).toString("hex")}`;
}

export async function warnIfUncommitted({ local, log }: Terminal): Promise<void> {
  if (await local.git(["status", "--porcelain", "--untracked-files=no", "--ignore-submodules"])) {
    log.warn("aid starts from your last commit, without your uncommitted changes.");
  }
}
