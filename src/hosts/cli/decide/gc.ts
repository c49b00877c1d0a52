import { rmSync } from "node:fs";
import { join } from "node:path";
import { reasonToKeep } from "../../../decisions/keep-branch.ts";
import { bullets, code } from "../../../markdown/elements.ts";
import { codeList } from "../../../markdown/format-values.ts";
import { bundleFile, handoffFiles } from "../../../task/handoff-format.ts";
import { problemOf } from "../../../task/problem.ts";
import { bytePath, removeLargeTree } from "../../../workspace/file-trees.ts";
import { branchTips, commitNamed, commitsBetween, type LocalRepository } from "../local-repository.ts";
import { allTasks, findTask, lockTask } from "../tasks/find-task.ts";
import type { SavedTask } from "../tasks/saved-task.ts";
import { branchOf, hasOpenRun, lastCommitOf, taskJson, tipOf, writesFiles } from "../tasks/task-status.ts";
import { printMarkdown } from "../print-markdown.ts";
import { type JsonFlag, printJson, type Terminal } from "../terminal.ts";
import { factsOf, leftoverOf, mayHoldUnsavedWork, unsavedWorkOf } from "./branch-facts.ts";
import { hintFor } from "./check-tip.ts";
import { lockBranches } from "./lock-branches.ts";

interface Cleanup {
  removed: boolean;
  message: string;
}

/** `aid gc`. */
export async function gc(flags: JsonFlag & { task?: string }, terminal: Terminal): Promise<void> {
  const { local, redactor } = terminal;
  const tasks =
    flags.task === undefined ? (await allTasks(terminal)).filter(mayHoldWork) : [await findTask(flags.task, terminal)];
  const cleanups = new Map<SavedTask, Cleanup>();
  for (const task of tasks) {
    const cleanup = await collect(task, terminal).catch((error: unknown) => kept(problemOf(error).what));
    cleanups.set(task, cleanup);
  }

  if (flags.json) {
    const tips = await branchTips(local);
    const objects = [...cleanups].map(([task, cleanup]) => ({ ...taskJson(task, tips), ...cleanup }));
    return printJson(flags.task === undefined ? objects : objects[0]);
  }
  const lines = [...cleanups].map(([{ id }, { message }]) => `${code(id)}: ${message}`);
  printMarkdown(lines.length > 0 ? bullets(lines) : "No task has a branch or working files.", redactor);
}

function mayHoldWork(task: SavedTask): boolean {
  return hasOpenRun(task) || hasChange(task) || task.runs.some(leftoverOf);
}

function hasChange(task: SavedTask): boolean {
  const commit = lastCommitOf(task);
  return writesFiles(task) && commit !== undefined && commit !== task.file.collected;
}

async function collect(found: SavedTask, terminal: Terminal): Promise<Cleanup> {
  const { local } = terminal;
  if (!mayHoldWork(found)) return { removed: false, message: "It has no branch and no working files." };
  if (hasOpenRun(found)) return kept("it is still running.");
  using locked = await lockTask(found.id, terminal);
  const { task } = locked;
  if (!hasChange(task)) return await collectLeftovers(task);
  using _branches = await lockBranches(terminal);
  const tips = await branchTips(local);
  const tip = tipOf(task, tips) ?? "";
  const name = branchOf(task, tips);
  const branch = name && tips.has(name) ? name : undefined;
  const reason = await reasonToKeep(factsOf(task, tip, branch, terminal), hintFor(task.id, branch ?? tip));
  if (reason) return kept(reason);

  // Git refuses this if the branch has moved meanwhile.
  if (branch) await local.git(["update-ref", "-d", `refs/heads/${branch}`, tip]);
  await removeBundles(task, tip, local);
  await removeLeftovers(task);
  await locked.update({ collected: lastCommitOf(task), finalTip: tip });
  const { sideBranch = [], otherBranches = {} } = task.file;
  const others = [sideBranch, Object.values(otherBranches)].flat().filter((other) => tips.has(other));
  const losers = others.length > 0 ? ` Nobody accepted its other branches, so they stay: ${codeList(others)}.` : "";
  return {
    removed: true,
    message: `Removed ${branch ? `${code(branch)} and ` : ""}its working files. The report stays.${losers}`,
  };
}

/** For a task with no change to keep. */
async function collectLeftovers(task: SavedTask): Promise<Cleanup> {
  const scratch = unsavedWorkOf(task);
  if (scratch) return kept(mayHoldUnsavedWork(scratch));
  await removeLeftovers(task);
  return { removed: true, message: "Removed its working files. The report stays." };
}

async function removeLeftovers({ runs }: SavedTask): Promise<void> {
  for (const scratch of runs.flatMap((run) => leftoverOf(run) ?? [])) await removeLargeTree(bytePath(scratch));
}

/** A bundle goes only if the accepted commit holds its change. */
async function removeBundles({ runs }: SavedTask, tip: string, { git }: LocalRepository): Promise<void> {
  for (const { folder, result } of runs) {
    const commit = result?.change && (await commitNamed(result.change.commit, git));
    if (commit && (await commitsBetween(tip, commit, git)) === 0) {
      rmSync(join(folder, bundleFile(commit)), { force: true });
      if (!result.race) rmSync(join(folder, handoffFiles.lfs), { recursive: true, force: true });
    }
  }
}

function kept(reason: string): Cleanup {
  return { removed: false, message: `Kept, because ${reason}` };
}
