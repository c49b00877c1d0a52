import { baseMovedNote } from "../../../decisions/required-evidence.ts";
import { commitTree } from "../../../git/commit.ts";
import { GitProblem } from "../../../git/run-git.ts";
import { blocks, code } from "../../../markdown/elements.ts";
import { codeList, counted, shortSha } from "../../../markdown/format-values.ts";
import { pullTitle } from "../../../report/title-and-commit-message.ts";
import { Problem } from "../../../task/problem.ts";
import { branchTips, commitNamed, commitsBetween, fastForward, mergeCommits } from "../local-repository.ts";
import { lockTask } from "../tasks/find-task.ts";
import type { LockedTask } from "../tasks/locked-task.ts";
import { printUpdate } from "../tasks/print-task.ts";
import { branchOf, titleOfTask } from "../tasks/task-status.ts";
import type { JsonFlag, Terminal } from "../terminal.ts";
import { type CheckedTip, checkTip } from "./check-tip.ts";
import { lockBranches } from "./lock-branches.ts";

export interface DecisionFlags extends JsonFlag {
  force?: boolean;
}

/** `aid merge`. */
export async function merge(id: string, flags: DecisionFlags, terminal: Terminal): Promise<void> {
  using locked = await lockTask(id, terminal);
  const tip = await checkTip(locked.task, "merged", flags.force, terminal.local);
  const merged = await mergeTip(locked, tip, terminal);
  const forced = tip.waived && `\`--force\` took it, although ${tip.waived.what}`;
  const { decision } = locked.task.file;
  const rejected =
    decision?.is === "rejected" &&
    decision.commit === tip.commit &&
    "You had rejected this commit. `aid accept` changes that record.";
  await printUpdate(locked.task, blocks(merged, forced, rejected), flags, terminal);
}

/** Brings the commit into the current branch, and says what became of it. A refusal leaves everything as it was. */
export async function mergeTip(locked: LockedTask, { commit }: CheckedTip, terminal: Terminal): Promise<string> {
  const { local, variables } = terminal;
  const { git } = local;
  const { task } = locked;
  using _branches = await lockBranches(terminal);
  const [target, head] = await Promise.all([git(["branch", "--show-current"]), commitNamed("HEAD", git)]);
  if (!target) throw notMerged("no branch is checked out.", "Switch to the branch that should get the change.");
  const tips = await branchTips(local);
  const branch = branchOf(task, tips);
  if (target === branch)
    throw notMerged(`${code(target)} is the task's own branch.`, "Switch to the branch that should get the change.");

  const name = code(shortSha(commit));
  const [incoming, behindBy, inherited] = await Promise.all([
    commitsBetween(head, commit, git),
    commitsBetween(commit, head, git),
    commitsBetween(head, task.file.commits.base, git),
  ]);
  if (incoming > 0) {
    const result = behindBy === 0 ? commit : await mergeCommit(head, commit, target, locked, terminal);
    await fastForward(local.root, result, variables).catch((error: unknown) => {
      throw error instanceof GitProblem ? explainRefusal(error) : error;
    });
  }
  await locked.update({ merged: commit, finalTip: commit });
  if (incoming === 0) return `${name} is in ${code(target)} already.`;
  return blocks(
    `${name} is merged into ${code(target)}.`,
    task.file.branch !== undefined &&
      !tips.has(branch ?? "") &&
      `The task's branch ${code(task.file.branch)} was deleted, renamed or made anew, so any commits that you added to it are not merged.`,
    baseMovedNote(target, commit, behindBy),
    inherited > 0 &&
      `The task started from another commit, so the merge also brought ${counted(inherited, "earlier commit")}.`,
  );
}

/** Made without the working tree, so that a conflict never reaches it. */
async function mergeCommit(
  head: string,
  commit: string,
  target: string,
  { task }: LockedTask,
  { local }: Terminal,
): Promise<string> {
  const { tree, conflicts } = await mergeCommits(head, commit, local.git);
  if (conflicts.length > 0) {
    throw notMerged(
      `it conflicts with ${code(target)} in ${codeList(conflicts)}.`,
      `Resolve that with ${code(`git merge ${task.file.branch ?? commit}`)}, or run the task again from here.`,
    );
  }
  return commitTree(local.git, tree, [head, commit], `Merge task ${task.id}: ${pullTitle(titleOfTask(task))}`);
}

function explainRefusal({ output }: GitProblem): Problem {
  const paths = output.match(/(?<=^\t).+/gm);
  return paths
    ? notMerged(`your own edits or files are in its way: ${codeList(paths)}.`, "Commit, stash or move them first.")
    : notMerged(`Git says: ${output}`, "Mend that, then merge again.");
}

function notMerged(what: string, remedy: string): Problem {
  return new Problem(`Not merged: ${what}`, remedy);
}
