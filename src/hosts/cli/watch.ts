import { setTimeout as delay } from "node:timers/promises";
import { inColumns } from "../../markdown/columns.ts";
import { holderOf } from "../../process/folder-lock.ts";
import { objectionIn } from "../../task/outcome.ts";
import { Problem } from "../../task/problem.ts";
import { branchTips } from "./local-repository.ts";
import { findTask, pollMs } from "./tasks/find-task.ts";
import { printEnding, printUpdate } from "./tasks/print-task.ts";
import { followProgress } from "./tasks/progress-file.ts";
import { lockOf, type SavedTask } from "./tasks/saved-task.ts";
import { askToStop } from "./tasks/stop-file.ts";
import { hasSucceeded, hasOpenRun, mainRunOf, outcomeOfRun, taskJson, titleOfTask } from "./tasks/task-status.ts";
import { type JsonFlag, print, printJson, type Terminal, terminalLog } from "./terminal.ts";

const longestStopMs = 30_000;

/** `aid watch`. Gives the exit code that the run had. */
export async function watch(id: string, flags: JsonFlag, terminal: Terminal): Promise<number> {
  const task = await findTask(id, terminal);
  process.on("SIGINT", () => {
    console.error(`\nThe task goes on. To end it, run: aid stop ${task.id}`);
    process.exit(130);
  });
  const log = flags.json ? terminal.log : terminalLog(terminal.redactor, process.stdout);
  const showNew = followProgress(task.runs.at(-1)?.folder ?? task.folder, log);
  const ended = await untilEnded(task, terminal, showNew);
  showNew();
  return printEnding(ended, flags, terminal);
}

/** `aid wait`. Gives 0 only when every task has succeeded. */
export async function wait(ids: readonly string[], { json }: JsonFlag, terminal: Terminal): Promise<number> {
  // A mistyped id is refused now, and not after an hour.
  const found = await Promise.all(ids.map((id) => findTask(id, terminal)));
  const tasks = await Promise.all(found.map((task) => untilEnded(task, terminal)));
  if (json) {
    const tips = await branchTips(terminal.local);
    const objects = tasks.map((task) => taskJson(task, tips));
    printJson(objects.length === 1 ? objects[0] : objects);
  } else {
    print(inColumns(tasks.map((task) => [task.id, endingOf(task), titleOfTask(task)])).join("\n"), terminal.redactor);
  }
  return tasks.every(hasSucceeded) ? 0 : 1;
}

/** `aid stop`. It returns once the work so far is saved. */
export async function stop(id: string, flags: JsonFlag, terminal: Terminal): Promise<void> {
  const task = await findTask(id, terminal);
  const run = task.runs.at(-1);
  if (!run || run.isOver)
    return printUpdate(task, `The task ${task.id} is not running. It is ${endingOf(task)}.`, flags, terminal);

  askToStop(run.folder);
  const giveUpAt = Date.now() + longestStopMs;
  const ended = await untilEnded(task, terminal, () => {
    if (Date.now() < giveUpAt) return;
    throw new Problem(
      `The task ${task.id} has not stopped after ${longestStopMs / 1000} seconds.`,
      `Its process, ${holderOf(lockOf(task))}, may be suspended. Resume it, or kill it: the work so far is saved.`,
    );
  });
  const branch = ended.runs.at(-1)?.result?.change && (ended.file.sideBranch ?? ended.file.branch);
  const kept = branch ? ` Its work is on \`${branch}\`.` : "";
  await printUpdate(ended, `The task ${task.id} is ${endingOf(ended)}.${kept}`, flags, terminal);
}

async function untilEnded(task: SavedTask, terminal: Terminal, meanwhile?: () => void): Promise<SavedTask> {
  let now = task;
  while (hasOpenRun(now)) {
    meanwhile?.();
    await delay(pollMs);
    now = await findTask(task.id, terminal);
  }
  return now;
}

/** The task's outcome, and how a later run ended, as in `verified, audit BLOCK`. */
function endingOf(task: SavedTask): string {
  const [main, last] = [mainRunOf(task), task.runs.at(-1)];
  const later = (last?.result && objectionIn(last.result)) ?? outcomeOfRun(last);
  return outcomeOfRun(main) + (last === main ? "" : `, ${last?.kind} ${later}`);
}
