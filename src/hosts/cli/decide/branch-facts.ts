import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { BranchFacts } from "../../../decisions/keep-branch.ts";
import { editsBetween, submoduleMode } from "../../../git/diff.ts";
import { type Git, openGit } from "../../../git/run-git.ts";
import { code } from "../../../markdown/elements.ts";
import { shortSha } from "../../../markdown/format-values.ts";
import { recordedTypeOf } from "../../../task/task-types.ts";
import type { Variables } from "../../../task/variables.ts";
import { checkoutOf, commitNamed, isMidOperation } from "../local-repository.ts";
import type { SavedRun, SavedTask } from "../tasks/saved-task.ts";
import type { Terminal } from "../terminal.ts";

/** What this clone can prove of a task's branch, which is undefined once it is gone. */
export function factsOf(task: SavedTask, tip: string, branch: string | undefined, terminal: Terminal): BranchFacts {
  const { local, variables } = terminal;
  const { decision, commits } = task.file;
  return {
    tip,
    isAccepted: async () => decision?.is === "accepted" && decision.commit === tip,
    async unmerged() {
      const others = (await branchesWith(tip, local.git)).filter((ref) => !branch || !ref.endsWith(`/${branch}`));
      return others.length > 0
        ? undefined
        : `no other branch has its commits. To merge them, run \`aid merge ${task.id}\`.`;
    },
    async inUse() {
      if (branch && isMidOperation(branch, local)) return "it is in the middle of a rebase or a bisection.";
      const scratch = unsavedWorkOf(task);
      if (scratch) return mayHoldUnsavedWork(scratch);
      const checkout = branch && (await checkoutOf(branch, local));
      if (!checkout) return undefined;
      const status = ["status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=none"];
      const isDirty = existsSync(checkout) && (await openGit({ cwd: checkout, variables, asUser: true })(status));
      return `it is checked out in ${code(checkout)}${isDirty ? ", with uncommitted changes" : ""}.`;
    },
    unmergedSubmodule: () => findUnmergedSubmodule(local.root, commits.base, tip, variables),
  };
}

/** The checkout that a run's dead process has left behind, if it is still there. */
export function leftoverOf(run: SavedRun | undefined): string | undefined {
  const scratch = run?.scratch;
  return scratch && basename(scratch).startsWith("aid-") && existsSync(join(scratch, "checkout")) ? scratch : undefined;
}

/** The leftover checkout of the last run that could edit files. A later such run has continued the work of any other. */
export function unsavedWorkOf({ runs }: SavedTask): string | undefined {
  return leftoverOf(runs.findLast((run) => recordedTypeOf(run)?.writesFiles ?? true));
}

export function mayHoldUnsavedWork(scratch: string): string {
  return `its process died, and ${code(scratch)} may hold edits that were never saved. Delete that folder when you are sure.`;
}

async function branchesWith(commit: string, git: Git): Promise<string[]> {
  if (!(await commitNamed(commit, git))) return [];
  const listing = await git([
    "for-each-ref",
    "--format=%(refname)",
    "--contains",
    commit,
    "refs/heads",
    "refs/remotes",
  ]);
  return listing.split("\n").filter(Boolean);
}

/** Why some submodule commit that changed between two commits may exist nowhere else, at any depth. */
async function findUnmergedSubmodule(
  folder: string,
  before: string | undefined,
  after: string,
  variables: Variables,
  above = "",
): Promise<string | undefined> {
  const git = openGit({ cwd: folder, variables });
  const from = (before && (await commitNamed(before, git))) || (await git(["hash-object", "-t", "tree", "--stdin"]));
  for (const { path, before: old, after: pointer } of await editsBetween(git, from, after)) {
    if (pointer?.mode !== submoduleMode) continue;
    const [inner, name] = [join(folder, path), code(above + path)];
    if (!existsSync(join(inner, ".git")))
      return `the submodule ${name} is not checked out, so aid cannot look for its commit.`;
    if ((await branchesWith(pointer.id, openGit({ cwd: inner, variables }))).length === 0)
      return `no branch of the submodule ${name} has its commit ${code(shortSha(pointer.id))}.`;
    const deeper = await findUnmergedSubmodule(inner, old?.id, pointer.id, variables, `${above}${path}/`);
    if (deeper) return deeper;
  }
  return undefined;
}
