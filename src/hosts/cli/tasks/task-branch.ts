import { existsSync } from "node:fs";
import { join } from "node:path";
import { copyLfsObjects } from "../../../git/lfs.ts";
import { GitProblem } from "../../../git/run-git.ts";
import { oneLine } from "../../../markdown/format-values.ts";
import { availableBranch } from "../../../task/branch-names.ts";
import { bundleFile, handoffFiles } from "../../../task/handoff-format.ts";
import { UsageProblem } from "../../../task/problem.ts";
import {
  branchTips,
  checkoutOf,
  commitNamed,
  commitsBetween,
  fastForward,
  isMidOperation,
  type LocalRepository,
} from "../local-repository.ts";
import type { Terminal } from "../terminal.ts";
import { ownsBranch, reflogMessage } from "./branch-owner.ts";
import { readTasks, type SavedTask } from "./saved-task.ts";
import { hasOpenRun, tipOf } from "./task-status.ts";

/** Puts every commit that the task made into the repository. Its branch may be gone, and its bundles are not. */
export async function unbundle({ runs }: SavedTask, local: LocalRepository): Promise<void> {
  for (const { folder, result } of runs) {
    for (const { change } of [result ?? {}, ...(result?.race?.entrants.slice(1) ?? [])]) {
      const bundle = change && join(folder, bundleFile(change.commit));
      if (!bundle || !existsSync(bundle)) continue;
      await copyLfsObjects(change.lfsObjects, join(folder, handoffFiles.lfs), join(local.gitDirectory, "lfs/objects"));
      await local.git(["bundle", "unbundle", bundle]);
    }
  }
}

/** The task's present commit, which the repository then has. Undefined when it has made none. */
export async function restoreTip(task: SavedTask, local: LocalRepository): Promise<string | undefined> {
  const tips = await branchTips(local);
  const tip = tipOf(task, tips);
  if (tip && ![...tips.values()].includes(tip)) await unbundle(task, local);
  return tip;
}

/** The commit of a fix that is on a side branch, and that the task's branch still lacks. */
export async function unmergedFixOf(task: SavedTask, tip: string, local: LocalRepository): Promise<string | undefined> {
  const { sideBranch } = task.file;
  const fix = sideBranch && (await commitNamed(`refs/heads/${sideBranch}`, local.git));
  return fix && (await commitsBetween(tip, fix, local.git)) > 0 ? fix : undefined;
}

/** Gives the name that it got. A branch that a dead process made for this commit is taken as it is. */
export async function createBranch(
  task: SavedTask,
  wanted: string,
  commit: string,
  local: LocalRepository,
): Promise<string> {
  const others = [...(await branchTips(local))].filter(([name, tip]) => tip !== commit || !ownsBranch(task, name));
  const branch = availableBranch(
    wanted,
    others.map(([name]) => name),
  );
  await local.git(["update-ref", "--create-reflog", "-m", reflogMessage(task), `refs/heads/${branch}`, commit]);
  return branch;
}

/** Moves a branch from `from` to `to`, or makes it. Gives why it could not, as the rest of a sentence about the branch. */
export async function advanceBranch(
  task: SavedTask,
  branch: string,
  { from, to }: { from: string; to: string },
  { local, variables }: Terminal,
): Promise<string | undefined> {
  const tip = (await branchTips(local)).get(branch);
  if (tip !== undefined && !ownsBranch(task, branch)) return "now holds other work.";
  if (tip === to) return undefined;
  if (tip !== undefined && tip !== from) return "has other commits now.";
  if (isMidOperation(branch, local)) return "is in the middle of a rebase or a bisection.";
  const checkout = await checkoutOf(branch, local);
  const update = ["update-ref", "--create-reflog", "-m", reflogMessage(task), `refs/heads/${branch}`, to, tip ?? ""];
  try {
    await (checkout ? fastForward(checkout, to, variables) : local.git(update));
    return undefined;
  } catch (error) {
    if (error instanceof GitProblem) return `could not be moved. Git says: ${oneLine(error.output, 300)}`;
    throw error;
  }
}

/** Refuses a name for `--worktree` that a branch cannot get when the task ends. */
export async function requireFreeBranch(name: string, local: LocalRepository): Promise<void> {
  const isValid = (await local.git(["check-ref-format", "--branch", name], { accept: [1, 128, 129] })) === name;
  if (!isValid) throw new UsageProblem(`\`${name}\` cannot be a branch's name.`, "Use one such as `feat/validation`.");
  const promised = readTasks(local).flatMap((task) => (hasOpenRun(task) && task.file.wantedBranch) || []);
  const taken = [...(await branchTips(local)).keys(), ...promised].find((other) => {
    // Git keeps a branch as a file, whose name may ignore letter case and cannot also be a folder's.
    const [one = "", two = ""] = [name, other].map((each) => `${each.toLowerCase()}/`);
    return one.startsWith(two) || two.startsWith(one);
  });
  if (taken === undefined) return;
  throw new UsageProblem(
    `\`--worktree\` names a new branch, and \`${taken}\` ${promised.includes(taken) ? "belongs to a running task" : "exists"}.`,
    "Choose another name. To add to a task's branch, use `aid fix`.",
  );
}
