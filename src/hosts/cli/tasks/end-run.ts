import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../../../process/temporary-files.ts";
import { renderReport, saveReport } from "../../../report/render-report.ts";
import { branchFor } from "../../../task/branch-names.ts";
import { handoffFiles } from "../../../task/handoff-format.ts";
import { messageOf } from "../../../task/problem.ts";
import { emptyResult, type Result, unfinished } from "../../../task/result.ts";
import { recordedTypeOf } from "../../../task/task-types.ts";
import { kindSchema } from "../../../task/ticket.ts";
import { branchTips } from "../local-repository.ts";
import type { Terminal } from "../terminal.ts";
import type { LockedTask } from "./locked-task.ts";
import { type SavedRun, type SavedTask, taskOf } from "./saved-task.ts";
import { advanceBranch, createBranch, unbundle } from "./task-branch.ts";
import { branchOf } from "./task-status.ts";

/**
 * Puts the last run's work on a branch and writes its report, whether the run came to its end or its process died. Doing
 * so twice does no harm. `judged` names the branch of a task that only checked or reviewed one.
 */
export async function endRun(locked: LockedTask, terminal: Terminal, judged?: string): Promise<void> {
  const task = taskOf(locked.task.id, locked.task.folder, locked.task.file);
  const run = task.runs.at(-1);
  const result = run && (run.result ?? (await saveEmptyResult(run, task)));
  if (run && result) {
    const kept = await keepAsBranches(result, task, terminal).catch((error: unknown): KeptWork => {
      return { note: `The change is saved with the task, and is on no branch. ${messageOf(error)}` };
    });
    const { sideBranch, otherBranches, note } = kept;
    const branch = kept.branch ?? branchOf(task, await branchTips(terminal.local));
    const target = {
      host: "terminal",
      issue: task.file.issue,
      branch: sideBranch ?? branch ?? judged,
      otherBranches,
    } as const;
    await saveReport(
      run.folder,
      renderReport({ ...result, notes: [...result.notes, ...(note ? [note] : [])] }, target),
    );
    await locked.update({ branch, otherBranches: otherBranches ?? task.file.otherBranches });
  }
  await locked.updateLastRun({ isOver: true });
}

interface KeptWork {
  /** The task's own. */
  branch?: string;
  /** Where the work is, when the task's branch could not take it. */
  sideBranch?: string;
  otherBranches?: Record<string, string>;
  note?: string;
}

async function keepAsBranches(result: Result, task: SavedTask, terminal: Terminal): Promise<KeptWork> {
  const { local } = terminal;
  const { change, race, start } = result;
  if (!change || !recordedTypeOf(result)?.writesFiles) return {};
  await unbundle(task, local);
  const usual = branchFor(task.id, result.title);
  const otherBranches: Record<string, string> = {};
  for (const { name, change: other } of race?.entrants.slice(1) ?? []) {
    if (other) otherBranches[name] = await createBranch(`${usual}-${name}`, other.commit, local);
  }

  const own = branchOf(task, await branchTips(local)) ?? task.file.wantedBranch;
  if (own === undefined) return { branch: await createBranch(usual, change.commit, local), otherBranches };
  const refusal = await advanceBranch(own, start, change.commit, terminal);
  if (refusal === undefined) return { branch: own, otherBranches };
  const sideBranch = await createBranch(usual, change.commit, local);
  const note = `The work is on \`${sideBranch}\`, because \`${own}\` ${refusal}`;
  return {
    branch: own === task.file.wantedBranch && !task.file.branch ? sideBranch : own,
    sideBranch,
    otherBranches,
    note,
  };
}

/** For a process that died before the work stage had saved anything. */
async function saveEmptyResult(
  { folder, kind, start }: SavedRun,
  { id, file }: SavedTask,
): Promise<Result | undefined> {
  const known = kindSchema.safeParse(kind).data;
  if (!known) return undefined;
  const result = { ...emptyResult({ id, kind: known, start, base: file.commits.base }), trouble: unfinished.terminal };
  await mkdir(folder, { recursive: true });
  await writeAtomically(join(folder, handoffFiles.result), JSON.stringify(result));
  return result;
}
