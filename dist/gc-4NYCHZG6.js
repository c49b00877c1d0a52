import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  hintFor,
  lockBranches
} from "./chunk-CSHTRCMH.js";
import {
  printMarkdown
} from "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import "./chunk-NNYRQUXV.js";
import {
  allTasks,
  findTask,
  lockTask
} from "./chunk-YHGLL2KU.js";
import "./chunk-QBKS3FX2.js";
import "./chunk-VTHDWGA2.js";
import {
  branchOf,
  hasOpenRun,
  lastCommitOf,
  taskJson,
  tipOf
} from "./chunk-HYTILE5D.js";
import {
  editsBetween,
  submoduleMode
} from "./chunk-OOPQP3BG.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import {
  bytePath,
  removeLargeTree
} from "./chunk-BAHDK5EZ.js";
import "./chunk-6EVIOJH4.js";
import "./chunk-P7CSYSBW.js";
import {
  reasonToKeep
} from "./chunk-DVDJTGK3.js";
import "./chunk-S5N2RUSX.js";
import "./chunk-PFY3Q7MD.js";
import {
  bundleFile,
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import {
  codeList,
  shortSha
} from "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  printJson
} from "./chunk-7B2NPQHQ.js";
import {
  branchTips,
  checkoutOf,
  commitNamed,
  commitsBetween
} from "./chunk-XIDUPYX7.js";
import "./chunk-L426TXES.js";
import {
  openGit
} from "./chunk-F2PQ2LN4.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import {
  problemOf
} from "./chunk-2323HBDT.js";
import {
  bullets,
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-UKFXL7VB.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/decide/gc.ts
import { existsSync as existsSync2, rmSync } from "node:fs";
import { basename, join as join2 } from "node:path";

// src/hosts/cli/decide/branch-facts.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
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
      const checkout = branch && await checkoutOf(branch, local);
      if (!checkout) return void 0;
      const status = ["status", "--porcelain", "--untracked-files=normal", "--ignore-submodules=none"];
      const isDirty = existsSync(checkout) && await openGit({ cwd: checkout, variables, asUser: true })(status);
      return `it is checked out in ${code(checkout)}${isDirty ? ", with uncommitted changes" : ""}.`;
    },
    unmergedSubmodule: () => findUnmergedSubmodule(local.root, commits.base, tip, variables)
  };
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
  const verdicts = /* @__PURE__ */ new Map();
  for (const task of tasks) {
    const verdict = await collect(task, terminal).catch((error) => kept(problemOf(error).what));
    verdicts.set(task, verdict);
  }
  if (flags.json) {
    const tips = await branchTips(local);
    const objects = [...verdicts].map(([task, verdict]) => ({ ...taskJson(task, tips), ...verdict }));
    return printJson(flags.task === void 0 ? objects : objects[0]);
  }
  const lines = [...verdicts].map(([{ id }, { message }]) => `${code(id)}: ${message}`);
  printMarkdown(lines.length > 0 ? bullets(lines) : "No task has a branch or working files.", redactor);
}
function mayHoldWork(task) {
  const writes = task.runs.some((run) => recordedTypeOf(run)?.writesFiles);
  return writes && (hasOpenRun(task) || lastCommitOf(task) !== void 0 && task.file.collected !== lastCommitOf(task));
}
async function collect(found, terminal) {
  var _stack = [];
  try {
    const { local } = terminal;
    if (!mayHoldWork(found)) return { removed: false, message: "It has no branch and no working files." };
    if (hasOpenRun(found)) return kept("it is still running.");
    const locked = __using(_stack, await lockTask(found.id, terminal));
    const _branches = __using(_stack, await lockBranches(local));
    const { task } = locked;
    const tips = await branchTips(local);
    const tip = tipOf(task, tips) ?? "";
    const branch = [branchOf(task, tips)].find((name) => name && tips.has(name));
    const reason = await reasonToKeep(factsOf(task, tip, branch, terminal), hintFor(task.id, branch ?? tip));
    if (reason) return kept(reason);
    if (branch) await local.git(["update-ref", "-d", `refs/heads/${branch}`, tip]);
    await removeWorkingFiles(task, tip, local);
    await locked.update({ collected: lastCommitOf(task) });
    const others = Object.values(task.file.otherBranches ?? {}).filter((name) => tips.has(name));
    const losers = others.length > 0 ? ` Nobody accepted the race's other changes, so they stay: ${codeList(others)}.` : "";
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
async function removeWorkingFiles({ runs }, tip, { git }) {
  for (const { folder, result, scratch } of runs) {
    const commit = result?.change && await commitNamed(result.change.commit, git);
    if (commit && await commitsBetween(tip, commit, git) === 0) {
      rmSync(join2(folder, bundleFile(commit)), { force: true });
      if (!result.race) rmSync(join2(folder, handoffFiles.lfs), { recursive: true, force: true });
    }
    const isLeftover = scratch && basename(scratch).startsWith("aid-") && existsSync2(join2(scratch, "checkout"));
    if (isLeftover) await removeLargeTree(bytePath(scratch));
  }
}
function kept(reason) {
  return { removed: false, message: `Kept, because ${reason}` };
}
export {
  gc
};
