import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Git, openGit } from "../../git/run-git.ts";
import { UsageProblem } from "../../task/problem.ts";
import type { Variables } from "../../task/variables.ts";

/** The user's repository. */
export interface LocalRepository {
  git: Git;
  root: string;
  gitDirectory: string;
  /** Empty before the first commit. */
  head: string;
}

/** The repository that holds `folder`. */
export async function openLocalRepository(variables: Variables, folder = "."): Promise<LocalRepository> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageProblem(`\`${folder}\` is not a folder.`, "Give `--dir` the folder of a Git repository.");
  const git = openGit({ cwd: resolve(folder), variables, env: { GIT_OPTIONAL_LOCKS: "0" } });
  const query = ["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir"];
  const answer = await git([...query, "--verify", "--quiet", "HEAD^{commit}"], { accept: [1] }).catch(
    (cause: unknown) => {
      const what = `${folder === "." ? "This folder" : `\`${folder}\``} is not in a Git repository.`;
      throw new UsageProblem(what, "Run aid in one, or name one with `--dir`.", { cause });
    },
  );
  const [root = "", gitDirectory = "", head = ""] = answer.split("\n");
  return { git, root, gitDirectory, head };
}

/** Each local branch's tip. */
export async function branchTips({ git }: LocalRepository): Promise<Map<string, string>> {
  const listing = await git(["for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads"]);
  return new Map(Array.from(listing.matchAll(/^(\S+) (\w+)$/gm), ([, name = "", tip = ""]) => [name, tip]));
}

/** The working tree that has this branch checked out, if one does. */
export async function checkoutOf(branch: string, { git }: LocalRepository): Promise<string | undefined> {
  const trees = (await git(["worktree", "list", "--porcelain", "-z"])).split("\0\0").map((tree) => tree.split("\0"));
  return trees.find((lines) => lines.includes(`branch refs/heads/${branch}`))?.[0]?.replace(/^worktree /, "");
}

/** During a rebase or a bisection no working tree has the branch checked out, and Git will come back to it. */
export function isMidOperation(branch: string, { gitDirectory }: LocalRepository): boolean {
  const linked = join(gitDirectory, "worktrees");
  const folders = [gitDirectory, ...(existsSync(linked) ? readdirSync(linked).map((name) => join(linked, name)) : [])];
  return folders
    .flatMap((folder) =>
      ["rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"].map((name) => join(folder, name)),
    )
    .some(
      (file) =>
        existsSync(file) &&
        readFileSync(file, "utf8")
          .trim()
          .replace(/^refs\/heads\//, "") === branch,
    );
}

/** The current branch's commits, as far back as a task is likely to lie. */
export async function recentCommits({ git }: LocalRepository): Promise<Set<string>> {
  return new Set((await git(["rev-list", "--max-count=20000", "HEAD"], { accept: [128] })).split("\n").filter(Boolean));
}

/** Empty when there is no such commit. */
export function commitNamed(name: string, git: Git): Promise<string> {
  return git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`], { accept: [1, 128] });
}

/** How many commits `to` has that `from` lacks. */
export async function commitsBetween(from: string, to: string, git: Git): Promise<number> {
  return Number(await git(["rev-list", "--count", `${from}..${to}`]));
}

/**
 * Moves a working tree and its branch on to a later commit. Where an edit or any other file of the user's is in the way,
 * it throws and changes nothing. No hook runs, since the commit may hold hooks that an agent wrote.
 */
export async function fastForward(workTree: string, commit: string, variables: Variables): Promise<void> {
  const git = openGit({ cwd: workTree, variables, asUser: true });
  await git([
    "merge",
    "--quiet",
    "--ff-only",
    "--no-squash",
    "--no-autostash",
    "--no-overwrite-ignore",
    "--no-verify-signatures",
    commit,
  ]);
}

/** Git's own merge of two commits, with no working tree. It needs Git 2.38. */
export async function mergeCommits(
  one: string,
  other: string,
  git: Git,
): Promise<{ tree: string; conflicts: string[] }> {
  const merge = ["merge-tree", "--write-tree", "--name-only", "--no-messages", one, other];
  const [tree = "", ...conflicts] = (await git(merge, { accept: [1] })).split("\n");
  return { tree, conflicts };
}
