import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  lockBranches
} from "./chunk-AOIWVN3F.js";
import {
  hintFor
} from "./chunk-UKI7PSZ4.js";
import {
  printMarkdown
} from "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import "./chunk-SDGEW6YR.js";
import {
  allTasks,
  findTask,
  lockTask
} from "./chunk-OGI32M4K.js";
import "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import {
  branchOf,
  hasOpenRun,
  lastCommitOf,
  taskJson,
  tipOf,
  writesFiles
} from "./chunk-CW6SX673.js";
import {
  editsBetween,
  submoduleMode
} from "./chunk-6DWN6ULN.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import {
  bytePath,
  removeLargeTree
} from "./chunk-BAHDK5EZ.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-S4WPBWEP.js";
import {
  reasonToKeep
} from "./chunk-Z2YCKG35.js";
import "./chunk-R2L2OYOV.js";
import "./chunk-RJUG2CGZ.js";
import {
  bundleFile,
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import {
  codeList,
  shortSha
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  printJson
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips,
  checkoutOf,
  commitNamed,
  commitsBetween,
  isMidOperation
} from "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import {
  openGit
} from "./chunk-6M42UNU6.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  bullets,
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/decide/gc.ts
import { rmSync } from "node:fs";
import { join as join2 } from "node:path";

// src/hosts/cli/decide/branch-facts.ts
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
function factsOf(task, tip, branch, terminal) {
  const { local, variables } = terminal;
  const { decision, commits } = task.file;
  return {
    tip,
    isAccepted: async () => decision?.is === "accepted" && decision.commit === tip,
    async unmerged() {
      const others = (await branchesWith(tip, local.git)).filter((ref) => !branch || !ref.endsWith(`/${branch}`));
      return others.length > 0 ? void 0 : `no other branch has its commits. To merge them, run \`aid merge ${task.id}\`.`;
    },
    async inUse() {
      if (branch && isMidOperation(branch, local)) return "it is in the middle of a rebase or a bisection.";
      const scratch = unsavedWorkOf(task);
      if (scratch) return mayHoldUnsavedWork(scratch);
      const checkout = branch && await checkoutOf(branch, local);
      if (!checkout) return void 0;
      const status = ["status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=none"];
      const isDirty = existsSync(checkout) && await openGit({ cwd: checkout, variables, asUser: true })(status);
      return `it is checked out in ${code(checkout)}${isDirty ? ", with uncommitted changes" : ""}.`;
    },
    unmergedSubmodule: () => findUnmergedSubmodule(local.root, commits.base, tip, variables)
  };
}
function leftoverOf(run) {
  const scratch = run?.scratch;
  return scratch && basename(scratch).startsWith("aid-") && existsSync(join(scratch, "checkout")) ? scratch : void 0;
}
function unsavedWorkOf({ runs }) {
  return leftoverOf(runs.findLast((run) => recordedTypeOf(run)?.writesFiles ?? true));
}
function mayHoldUnsavedWork(scratch) {
  return `its process died, and ${code(scratch)} may hold edits that were never saved. Delete that folder when you are sure.`;
}
async function branchesWith(commit, git) {
  if (!await commitNamed(commit, git)) return [];
  const listing = await git([
    "for-each-ref",
    "--format=%(refname)",
    "--contains",
    commit,
    "refs/heads",
    "refs/remotes"
  ]);
  return listing.split("\n").filter(Boolean);
}
async function findUnmergedSubmodule(folder, before, after, variables, above = "") {
  const git = openGit({ cwd: folder, variables });
  const from = before && await commitNamed(before, git) || await git(["hash-object", "-t", "tree", "--stdin"]);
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
  return void 0;
}

// src/hosts/cli/decide/gc.ts
async function gc(flags, terminal) {
  const { local, redactor } = terminal;
  const tasks = flags.task === void 0 ? (await allTasks(terminal)).filter(mayHoldWork) : [await findTask(flags.task, terminal)];
  const cleanups = /* @__PURE__ */ new Map();
  for (const task of tasks) {
    const cleanup = await collect(task, terminal).catch((error) => kept(problemOf(error).what));
    cleanups.set(task, cleanup);
  }
  if (flags.json) {
    const tips = await branchTips(local);
    const objects = [...cleanups].map(([task, cleanup]) => ({ ...taskJson(task, tips), ...cleanup }));
    return printJson(flags.task === void 0 ? objects : objects[0]);
  }
  const lines = [...cleanups].map(([{ id }, { message }]) => `${code(id)}: ${message}`);
  printMarkdown(lines.length > 0 ? bullets(lines) : "No task has a branch or working files.", redactor);
}
function mayHoldWork(task) {
  return hasOpenRun(task) || hasChange(task) || task.runs.some(leftoverOf);
}
function hasChange(task) {
  const commit = lastCommitOf(task);
  return writesFiles(task) && commit !== void 0 && commit !== task.file.collected;
}
async function collect(found, terminal) {
  var _stack = [];
  try {
    const { local } = terminal;
    if (!mayHoldWork(found)) return { removed: false, message: "It has no branch and no working files." };
    if (hasOpenRun(found)) return kept("it is still running.");
    const locked = __using(_stack, await lockTask(found.id, terminal));
    const { task } = locked;
    if (!hasChange(task)) return await collectLeftovers(task);
    const _branches = __using(_stack, await lockBranches(terminal));
    const tips = await branchTips(local);
    const tip = tipOf(task, tips) ?? "";
    const name = branchOf(task, tips);
    const branch = name && tips.has(name) ? name : void 0;
    const reason = await reasonToKeep(factsOf(task, tip, branch, terminal), hintFor(task.id, branch ?? tip));
    if (reason) return kept(reason);
    if (branch) await local.git(["update-ref", "-d", `refs/heads/${branch}`, tip]);
    await removeBundles(task, tip, local);
    await removeLeftovers(task);
    await locked.update({ collected: lastCommitOf(task), finalTip: tip });
    const { sideBranch = [], otherBranches = {} } = task.file;
    const others = [sideBranch, Object.values(otherBranches)].flat().filter((other) => tips.has(other));
    const losers = others.length > 0 ? ` Nobody accepted its other branches, so they stay: ${codeList(others)}.` : "";
    return {
      removed: true,
      message: `Removed ${branch ? `${code(branch)} and ` : ""}its working files. The report stays.${losers}`
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function collectLeftovers(task) {
  const scratch = unsavedWorkOf(task);
  if (scratch) return kept(mayHoldUnsavedWork(scratch));
  await removeLeftovers(task);
  return { removed: true, message: "Removed its working files. The report stays." };
}
async function removeLeftovers({ runs }) {
  for (const scratch of runs.flatMap((run) => leftoverOf(run) ?? [])) await removeLargeTree(bytePath(scratch));
}
async function removeBundles({ runs }, tip, { git }) {
  for (const { folder, result } of runs) {
    const commit = result?.change && await commitNamed(result.change.commit, git);
    if (commit && await commitsBetween(tip, commit, git) === 0) {
      rmSync(join2(folder, bundleFile(commit)), { force: true });
      if (!result.race) rmSync(join2(folder, handoffFiles.lfs), { recursive: true, force: true });
    }
  }
}
function kept(reason) {
  return { removed: false, message: `Kept, because ${reason}` };
}
export {
  gc
};
