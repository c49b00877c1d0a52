import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openGit
} from "./chunk-6M42UNU6.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/local-repository.ts
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
async function openLocalRepository(variables, folder = ".") {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageProblem(`\`${folder}\` is not a folder.`, "Give `--dir` the folder of a Git repository.");
  const git = openGit({ cwd: resolve(folder), variables, env: { GIT_OPTIONAL_LOCKS: "0" } });
  const query = ["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir"];
  const answer = await git([...query, "--verify", "--quiet", "HEAD^{commit}"], { accept: [1] }).catch(
    (cause) => {
      const what = `${folder === "." ? "This folder" : `\`${folder}\``} is not in a Git repository.`;
      throw new UsageProblem(what, "Run aid in one, or name one with `--dir`.", { cause });
    }
  );
  const [root = "", gitDirectory = "", head = ""] = answer.split("\n");
  return { git, root, gitDirectory, head };
}
async function branchTips({ git }) {
  const listing = await git(["for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads"]);
  return new Map(Array.from(listing.matchAll(/^(\S+) (\w+)$/gm), ([, name = "", tip = ""]) => [name, tip]));
}
async function checkoutOf(branch, { git }) {
  const trees = (await git(["worktree", "list", "--porcelain", "-z"])).split("\0\0").map((tree) => tree.split("\0"));
  return trees.find((lines) => lines.includes(`branch refs/heads/${branch}`))?.[0]?.replace(/^worktree /, "");
}
function isMidOperation(branch, { gitDirectory }) {
  const linked = join(gitDirectory, "worktrees");
  const folders = [gitDirectory, ...existsSync(linked) ? readdirSync(linked).map((name) => join(linked, name)) : []];
  return folders.flatMap(
    (folder) => ["rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"].map((name) => join(folder, name))
  ).some(
    (file) => existsSync(file) && readFileSync(file, "utf8").trim().replace(/^refs\/heads\//, "") === branch
  );
}
async function recentCommits({ git }) {
  return new Set((await git(["rev-list", "--max-count=20000", "HEAD"], { accept: [128] })).split("\n").filter(Boolean));
}
function commitNamed(name, git) {
  return git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`], { accept: [1, 128] });
}
async function commitsBetween(from, to, git) {
  return Number(await git(["rev-list", "--count", `${from}..${to}`]));
}
async function fastForward(workTree, commit, variables) {
  const git = openGit({ cwd: workTree, variables, asUser: true });
  await git([
    "merge",
    "--quiet",
    "--ff-only",
    "--no-squash",
    "--no-autostash",
    "--no-overwrite-ignore",
    "--no-verify-signatures",
    commit
  ]);
}
async function mergeCommits(one, other, git) {
  const merge = ["merge-tree", "--write-tree", "--name-only", "--no-messages", one, other];
  const [tree = "", ...conflicts] = (await git(merge, { accept: [1] })).split("\n");
  return { tree, conflicts };
}

export {
  openLocalRepository,
  branchTips,
  checkoutOf,
  isMidOperation,
  recentCommits,
  commitNamed,
  commitsBetween,
  fastForward,
  mergeCommits
};
