import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  LockedTask,
  holderOf
} from "./chunk-A3K4OKBA.js";
import {
  hasNewerResult,
  lockOf,
  readTask,
  readTasks,
  savedIds
} from "./chunk-JBROF3BQ.js";
import {
  hasOpenRun
} from "./chunk-CW6SX673.js";
import {
  nearest
} from "./chunk-6OAREOXG.js";
import {
  Problem,
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/tasks/find-task.ts
import { setTimeout as delay } from "node:timers/promises";
var longestWaitMs = 2e4;
var pollMs = 150;
async function findTask(typed, terminal) {
  const [id, ...others] = idsMatching(typed, terminal);
  if (others.length > 0) {
    const some = [id, ...others].slice(0, 10).join(", ");
    throw new UsageProblem(`Several tasks have an id that starts with \`${typed}\`: ${some}.`, "Type more of it.");
  }
  const task = id && readTask(terminal.local, id);
  if (task) return withDeadRunEnded(task, terminal);
  const meant = nearest(
    typed,
    savedIds(terminal.local).filter((each) => each !== id)
  );
  throw new UsageProblem(
    `This repository has no saved task \`${typed}\`.`,
    meant ? `Did you mean \`${meant}\`?` : "`aid list` shows the ids. For another repository's task, add `--dir`."
  );
}
function idsMatching(typed, { local }) {
  const start = typed.trim().toLowerCase().replace(/^#/, "");
  const ids = start ? savedIds(local).filter((id) => id.startsWith(start)) : [];
  return ids.includes(start) ? [start] : ids;
}
async function allTasks(terminal) {
  const tasks = [];
  for (const task of readTasks(terminal.local)) tasks.push(await asListed(task, terminal));
  return tasks;
}
function asListed(task, terminal) {
  return withDeadRunEnded(task, terminal).catch((error) => {
    terminal.log.warn(`aid could not bring the task ${task.id} up to date. ${messageOf(error)}`);
    return task;
  });
}
async function lockTask(typed, terminal) {
  for (const began = Date.now(); ; await delay(pollMs)) {
    const task = await findTask(typed, terminal);
    if (task.isUnreadable) {
      const remedy = "If a newer aid saved it, upgrade this one. Otherwise its branch, if it has one, still holds its work.";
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
async function withDeadRunEnded(task, terminal) {
  var _stack2 = [];
  try {
    if (!hasOpenRun(task)) return task;
    if (task.runs.slice(-1).some(hasNewerResult)) {
      var _stack = [];
      try {
        const dead = __using(_stack, LockedTask.tryOpen(terminal.local, task));
        return dead ? { ...task, runs: task.runs.map((run) => ({ ...run, isOver: true })), isUnreadable: true } : task;
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        __callDispose(_stack, _error, _hasError);
      }
    }
    const locked = __using(_stack2, await tryOpenAndEnd(task, terminal));
    return locked?.task ?? task;
  } catch (_2) {
    var _error2 = _2, _hasError2 = true;
  } finally {
    __callDispose(_stack2, _error2, _hasError2);
  }
}
async function tryOpenAndEnd(task, terminal) {
  const locked = LockedTask.tryOpen(terminal.local, task);
  try {
    if (locked && hasOpenRun(locked.task)) await (await import("./end-run-JRG2A73C.js")).endRun(locked, terminal);
    return locked;
  } catch (error) {
    locked?.[Symbol.dispose]();
    throw error;
  }
}

export {
  pollMs,
  findTask,
  idsMatching,
  allTasks,
  asListed,
  lockTask
};
