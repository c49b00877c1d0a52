import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openGit
} from "./chunk-F2PQ2LN4.js";
import {
  UsageProblem
} from "./chunk-2323HBDT.js";

// src/hosts/cli/local-repository.ts
import { statSync } from "node:fs";
import { resolve } from "node:path";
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
  commitNamed,
  commitsBetween,
  fastForward,
  mergeCommits
};
