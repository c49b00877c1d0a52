import { setTimeout as delay } from "node:timers/promises";
import { nearest } from "../../../config/did-you-mean.ts";
import { holderOf } from "../../../process/folder-lock.ts";
import { messageOf, Problem, UsageProblem } from "../../../task/problem.ts";
import type { Terminal } from "../terminal.ts";
import { LockedTask } from "./locked-task.ts";
import { hasNewerResult, lockOf, readTask, readTasks, savedIds, type SavedTask } from "./saved-task.ts";
import { hasOpenRun } from "./task-status.ts";

// A merge or a decision takes a moment. Only a run takes longer.
const longestWaitMs = 20_000;
export const pollMs = 150;

/** The task with this id, or the only one whose id starts so. */
export async function findTask(typed: string, terminal: Terminal): Promise<SavedTask> {
  const [id, ...others] = idsMatching(typed, terminal);
  if (others.length > 0) {
    const some = [id, ...others].slice(0, 10).join(", ");
    throw new UsageProblem(`Several tasks have an id that starts with \`${typed}\`: ${some}.`, "Type more of it.");
  }
  const task = id && readTask(terminal.local, id);
  if (task) return withDeadRunEnded(task, terminal);
  const meant = nearest(
    typed,
    savedIds(terminal.local).filter((each) => each !== id),
  );
  throw new UsageProblem(
    `This repository has no saved task \`${typed}\`.`,
    meant ? `Did you mean \`${meant}\`?` : "`aid list` shows the ids. For another repository's task, add `--dir`.",
  );
}

export function idsMatching(typed: string, { local }: Terminal): string[] {
  const start = typed.trim().toLowerCase().replace(/^#/, "");
  const ids = start ? savedIds(local).filter((id) => id.startsWith(start)) : [];
  return ids.includes(start) ? [start] : ids;
}

export async function allTasks(terminal: Terminal): Promise<SavedTask[]> {
  const tasks = [];
  for (const task of readTasks(terminal.local)) tasks.push(await asListed(task, terminal));
  return tasks;
}

/** One task's trouble must not keep the others from being listed. */
export function asListed(task: SavedTask, terminal: Terminal): Promise<SavedTask> {
  return withDeadRunEnded(task, terminal).catch((error: unknown) => {
    terminal.log.warn(`aid could not bring the task ${task.id} up to date. ${messageOf(error)}`);
    return task;
  });
}

/** For a command that changes the task. It waits for another such command, and refuses while the task runs. */
export async function lockTask(typed: string, terminal: Terminal): Promise<LockedTask> {
  for (const began = Date.now(); ; await delay(pollMs)) {
    const task = await findTask(typed, terminal);
    if (task.isUnreadable) {
      const remedy =
        "If a newer aid saved it, upgrade this one. Otherwise its branch, if it has one, still holds its work.";
      throw new Problem(`This version of aid cannot read the files in \`${task.folder}\`.`, remedy);
    }
    if (hasOpenRun(task)) {
      const remedy = `Wait for it with \`aid wait ${task.id}\`, or end it with \`aid stop ${task.id}\`.`;
      throw new Problem(`The task ${task.id} is still running.`, remedy);
    }
    const locked = await tryOpenAndEnd(task, terminal);
    if (locked) return locked;
    if (Date.now() - began < longestWaitMs) continue;
    const what = `Another aid command (process ${holderOf(lockOf(task))}) is at work on the task ${task.id}.`;
    throw new Problem(what, "Run this one again when that has ended.");
  }
}

/** No daemon watches a task, so the first command that finds its process dead saves what it left. */
async function withDeadRunEnded(task: SavedTask, terminal: Terminal): Promise<SavedTask> {
  if (!hasOpenRun(task)) return task;
  // Only the aid that can read the result can save its work.
  if (task.runs.slice(-1).some(hasNewerResult)) {
    using dead = LockedTask.tryOpen(terminal.local, task);
    return dead ? { ...task, runs: task.runs.map((run) => ({ ...run, isOver: true })), isUnreadable: true } : task;
  }
  using locked = await tryOpenAndEnd(task, terminal);
  return locked?.task ?? task;
}

async function tryOpenAndEnd(task: SavedTask, terminal: Terminal): Promise<LockedTask | undefined> {
  const locked = LockedTask.tryOpen(terminal.local, task);
  try {
    if (locked && hasOpenRun(locked.task)) await (await import("./end-run.ts")).endRun(locked, terminal);
    return locked;
  } catch (error) {
    locked?.[Symbol.dispose]();
    throw error;
  }
}
