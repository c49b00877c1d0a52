import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readTasks
} from "./chunk-JBROF3BQ.js";
import {
  hasOpenRun,
  ownsBranch,
  reflogMessage,
  tipOf
} from "./chunk-CW6SX673.js";
import {
  copyLfsObjects
} from "./chunk-UVHWWAKF.js";
import {
  bundleFile,
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  oneLine
} from "./chunk-GPSKS673.js";
import {
  availableBranch
} from "./chunk-RAV2VJCS.js";
import {
  branchTips,
  checkoutOf,
  commitNamed,
  commitsBetween,
  fastForward,
  isMidOperation
} from "./chunk-SIEJ74YZ.js";
import {
  GitProblem
} from "./chunk-6M42UNU6.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/tasks/task-branch.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
async function unbundle({ runs }, local) {
  for (const { folder, result } of runs) {
    for (const { change } of [result ?? {}, ...result?.race?.entrants.slice(1) ?? []]) {
      const bundle = change && join(folder, bundleFile(change.commit));
      if (!bundle || !existsSync(bundle)) continue;
      await copyLfsObjects(change.lfsObjects, join(folder, handoffFiles.lfs), join(local.gitDirectory, "lfs/objects"));
      await local.git(["bundle", "unbundle", bundle]);
    }
  }
}
async function restoreTip(task, local) {
  const tips = await branchTips(local);
  const tip = tipOf(task, tips);
  if (tip && ![...tips.values()].includes(tip)) await unbundle(task, local);
  return tip;
}
async function unmergedFixOf(task, tip, local) {
  const { sideBranch } = task.file;
  const fix = sideBranch && await commitNamed(`refs/heads/${sideBranch}`, local.git);
  return fix && await commitsBetween(tip, fix, local.git) > 0 ? fix : void 0;
}
async function createBranch(task, wanted, commit, local) {
  const others = [...await branchTips(local)].filter(([name, tip]) => tip !== commit || !ownsBranch(task, name));
  const branch = availableBranch(
    wanted,
    others.map(([name]) => name)
  );
  await local.git(["update-ref", "--create-reflog", "-m", reflogMessage(task), `refs/heads/${branch}`, commit]);
  return branch;
}
async function advanceBranch(task, branch, { from, to }, { local, variables }) {
  const tip = (await branchTips(local)).get(branch);
  if (tip !== void 0 && !ownsBranch(task, branch)) return "now holds other work.";
  if (tip === to) return void 0;
  if (tip !== void 0 && tip !== from) return "has other commits now.";
  if (isMidOperation(branch, local)) return "is in the middle of a rebase or a bisection.";
  const checkout = await checkoutOf(branch, local);
  const update = ["update-ref", "--create-reflog", "-m", reflogMessage(task), `refs/heads/${branch}`, to, tip ?? ""];
  try {
    await (checkout ? fastForward(checkout, to, variables) : local.git(update));
    return void 0;
  } catch (error) {
    if (error instanceof GitProblem) return `could not be moved. Git says: ${oneLine(error.output, 300)}`;
    throw error;
  }
}
async function requireFreeBranch(name, local) {
  const isValid = await local.git(["check-ref-format", "--branch", name], { accept: [1, 128, 129] }) === name;
  if (!isValid) throw new UsageProblem(`\`${name}\` cannot be a branch's name.`, "Use one such as `feat/validation`.");
  const promised = readTasks(local).flatMap((task) => hasOpenRun(task) && task.file.wantedBranch || []);
  const taken = [...(await branchTips(local)).keys(), ...promised].find((other) => {
    const [one = "", two = ""] = [name, other].map((each) => `${each.toLowerCase()}/`);
    return one.startsWith(two) || two.startsWith(one);
  });
  if (taken === void 0) return;
  throw new UsageProblem(
    `\`--worktree\` names a new branch, and \`${taken}\` ${promised.includes(taken) ? "belongs to a running task" : "exists"}.`,
    "Choose another name. To add to a task's branch, use `aid fix`."
  );
}

export {
  unbundle,
  restoreTip,
  unmergedFixOf,
  createBranch,
  advanceBranch,
  requireFreeBranch
};
