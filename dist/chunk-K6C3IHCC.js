import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  lockBranches
} from "./chunk-AOIWVN3F.js";
import {
  checkTip
} from "./chunk-UKI7PSZ4.js";
import {
  printUpdate
} from "./chunk-IDGKBXRI.js";
import {
  lockTask
} from "./chunk-OGI32M4K.js";
import {
  branchOf,
  titleOfTask
} from "./chunk-CW6SX673.js";
import {
  commitTree
} from "./chunk-Y7QJKGDY.js";
import {
  baseMovedNote
} from "./chunk-R2L2OYOV.js";
import {
  pullTitle
} from "./chunk-J666E3RA.js";
import {
  codeList,
  counted,
  shortSha
} from "./chunk-GPSKS673.js";
import {
  branchTips,
  commitNamed,
  commitsBetween,
  fastForward,
  mergeCommits
} from "./chunk-SIEJ74YZ.js";
import {
  GitProblem
} from "./chunk-6M42UNU6.js";
import {
  Problem
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  code
} from "./chunk-V5O4CATJ.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/decide/merge.ts
async function merge(id, flags, terminal) {
  var _stack = [];
  try {
    const locked = __using(_stack, await lockTask(id, terminal));
    const tip = await checkTip(locked.task, "merged", flags.force, terminal.local);
    const merged = await mergeTip(locked, tip, terminal);
    const forced = tip.waived && `\`--force\` took it, although ${tip.waived.what}`;
    const { decision } = locked.task.file;
    const rejected = decision?.is === "rejected" && decision.commit === tip.commit && "You had rejected this commit. `aid accept` changes that record.";
    await printUpdate(locked.task, blocks(merged, forced, rejected), flags, terminal);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function mergeTip(locked, { commit }, terminal) {
  var _stack = [];
  try {
    const { local, variables } = terminal;
    const { git } = local;
    const { task } = locked;
    const _branches = __using(_stack, await lockBranches(terminal));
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
      commitsBetween(head, task.file.commits.base, git)
    ]);
    if (incoming > 0) {
      const result = behindBy === 0 ? commit : await mergeCommit(head, commit, target, locked, terminal);
      await fastForward(local.root, result, variables).catch((error) => {
        throw error instanceof GitProblem ? explainRefusal(error) : error;
      });
    }
    await locked.update({ merged: commit, finalTip: commit });
    if (incoming === 0) return `${name} is in ${code(target)} already.`;
    return blocks(
      `${name} is merged into ${code(target)}.`,
      task.file.branch !== void 0 && !tips.has(branch ?? "") && `The task's branch ${code(task.file.branch)} was deleted, renamed or made anew, so any commits that you added to it are not merged.`,
      baseMovedNote(target, commit, behindBy),
      inherited > 0 && `The task started from another commit, so the merge also brought ${counted(inherited, "earlier commit")}.`
    );
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function mergeCommit(head, commit, target, { task }, { local }) {
  const { tree, conflicts } = await mergeCommits(head, commit, local.git);
  if (conflicts.length > 0) {
    throw notMerged(
      `it conflicts with ${code(target)} in ${codeList(conflicts)}.`,
      `Resolve that with ${code(`git merge ${task.file.branch ?? commit}`)}, or run the task again from here.`
    );
  }
  return commitTree(local.git, tree, [head, commit], `Merge task ${task.id}: ${pullTitle(titleOfTask(task))}`);
}
function explainRefusal({ output }) {
  const paths = output.match(/(?<=^\t).+/gm);
  return paths ? notMerged(`your own edits or files are in its way: ${codeList(paths)}.`, "Commit, stash or move them first.") : notMerged(`Git says: ${output}`, "Mend that, then merge again.");
}
function notMerged(what, remedy) {
  return new Problem(`Not merged: ${what}`, remedy);
}

export {
  merge,
  mergeTip
};
