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

export interface EndOptions {
  /** The branch that a task without one of its own checks or reviews. */
  judged?: string;
  /** Runs when the report is saved, and before `aid wait` returns. */
  onReport?: () => Promise<void>;
}

/**
 * Puts the last run's work on a branch and writes its report, whether the run came to its end or its process died. Doing
 * so twice does no harm.
 */
export async function endRun(
  locked: LockedTask,
  terminal: Terminal,
  { judged, onReport }: EndOptions = {},
): Promise<void> {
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
    if (kept.branch) {
      const allOthers = { ...task.file.otherBranches, ...otherBranches };
      await locked.update({ branch, sideBranch, otherBranches: allOthers, finalTip: undefined });
    }
  }
  await onReport?.();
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
    if (other) otherBranches[name] = await createBranch(task, `${usual}-${name}`, other.commit, local);
  }

  const existing = branchOf(task, await branchTips(local));
  const wanted = existing ?? task.file.wantedBranch;
  const refusal = wanted && (await advanceBranch(task, wanted, { from: start, to: change.commit }, terminal));
  if (wanted && !refusal) return { branch: wanted, otherBranches };
  const made = await createBranch(task, usual, change.commit, local);
  const note = refusal && `The work is on \`${made}\`, because \`${wanted}\` ${refusal}`;
  return existing ? { branch: existing, sideBranch: made, otherBranches, note } : { branch: made, otherBranches, note };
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
