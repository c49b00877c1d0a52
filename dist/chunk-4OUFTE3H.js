import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  restoreTip
} from "./chunk-NFRIN2ZU.js";
import {
  pollMs
} from "./chunk-P5BIGHQK.js";
import {
  holderOf,
  tryLock
} from "./chunk-CHGK7XF5.js";
import {
  readTasks
} from "./chunk-GZH45HH6.js";
import {
  branchOf,
  lastCommitOf,
  verdictsOn
} from "./chunk-LSLRCDHN.js";
import {
  missingEvidence
} from "./chunk-R2L2OYOV.js";
import {
  checkOutcomeOf,
  outcomeOf
} from "./chunk-XXEJPNSO.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  branchTips,
  commitNamed,
  commitsBetween
} from "./chunk-SIEJ74YZ.js";
import {
  Problem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";

// src/hosts/cli/decide/check-tip.ts
async function requireTip(task, decision, local) {
  const commit = await restoreTip(task, local);
  if (commit) return commit;
  throw new Problem(
    `Not ${decision}: the task ${task.id} has no change.`,
    `\`aid show ${task.id}\` says how it ended.`
  );
}
async function checkTip(task, decision, force, local) {
  const commit = await requireTip(task, decision, local);
  const branch = branchOf(task, await branchTips(local));
  const evidence = evidenceOn(commit, local);
  const missing = await missingFix(task, commit, local) ?? await missingEvidence(evidence, hintFor(task.id, branch ?? commit));
  if (!missing || force) return { commit, waived: missing };
  const hasMoved = commit !== lastCommitOf(task) && evidence.isVerified === void 0 && !task.file.sideBranch;
  const moved = hasMoved ? ` ${code(branch ?? "")} has moved since aid's checks ran.` : "";
  throw new Problem(`Not ${decision}: ${missing.what}${moved}`, `${missing.remedy} \`--force\` takes it as it is.`);
}
async function missingFix(task, tip, { git }) {
  const { branch = "", sideBranch } = task.file;
  const fix = sideBranch && await commitNamed(`refs/heads/${sideBranch}`, git);
  if (!sideBranch || !fix || await commitsBetween(tip, fix, git) === 0) return void 0;
  return {
    what: `its last fix is on ${code(sideBranch)}, and not on ${code(branch)}.`,
    remedy: "Merge the fix's branch into the task's branch, or delete the fix's branch."
  };
}
function hintFor(id, branch) {
  return (command) => `run ${code(`aid ${command} ${command === "verify" ? branch : id}`)}`;
}
function evidenceOn(commit, local) {
  const results = readTasks(local).flatMap(({ runs }) => runs).toSorted((one, other) => one.startedAt.localeCompare(other.startedAt)).flatMap(({ isOver, result }) => isOver && result || []);
  const outcomes = results.filter((result) => typeOf(result).runsChecks && result.change?.commit === commit).flatMap((result) => {
    const checked = result.change?.checked && checkOutcomeOf(result.change.checked.evidence);
    return checked === "broken" ? checked : outcomeOf(result);
  });
  const judged = outcomes.findLast((outcome) => ["verified", "unverified", "broken"].includes(outcome));
  return {
    commit,
    blockedBy: [...verdictsOn(commit, results)].find(([, verdict]) => verdict === "BLOCK")?.[0],
    isVerified: judged && judged === "verified",
    skipsChecks: false,
    wasDelivered: async () => outcomes.includes("delivered")
  };
}

// src/hosts/cli/decide/lock-branches.ts
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
async function lockBranches({ local, log }) {
  const folder = join(local.gitDirectory, "aid", "lock");
  for (let tries = 1; ; tries++) {
    const lock = tryLock(folder);
    if (lock) return lock;
    if (tries === 10) log.step(`Waiting for another merge or gc (process ${holderOf(folder)})`);
    await delay(pollMs);
  }
}

export {
  requireTip,
  checkTip,
  hintFor,
  lockBranches
};
