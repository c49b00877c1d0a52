import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readTasks
} from "./chunk-VTHDWGA2.js";
import {
  hasOpenRun,
  tipOf
} from "./chunk-HYTILE5D.js";
import {
  copyLfsObjects
} from "./chunk-UVHWWAKF.js";
import {
  bundleFile,
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  oneLine
} from "./chunk-VDTFEIU3.js";
import {
  availableBranch
} from "./chunk-RAV2VJCS.js";
import {
  branchTips,
  checkoutOf,
  fastForward
} from "./chunk-XIDUPYX7.js";
import {
  GitProblem
} from "./chunk-F2PQ2LN4.js";
import {
  UsageProblem
} from "./chunk-2323HBDT.js";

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
async function createBranch(wanted, commit, local) {
  const others = [...await branchTips(local)].filter(([, tip]) => tip !== commit).map(([name]) => name);
  const branch = availableBranch(wanted, others);
  await local.git(["update-ref", `refs/heads/${branch}`, commit]);
  return branch;
}
async function advanceBranch(branch, from, to, { local, variables }) {
  const tip = (await branchTips(local)).get(branch);
  if (tip === to) return void 0;
  if (tip !== void 0 && tip !== from) return "has other commits now.";
  const checkout = await checkoutOf(branch, local);
  try {
    await (checkout ? fastForward(checkout, to, variables) : local.git(["update-ref", `refs/heads/${branch}`, to, tip ?? ""]));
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
  createBranch,
  advanceBranch,
  requireFreeBranch
};
