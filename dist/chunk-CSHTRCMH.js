import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  restoreTip
} from "./chunk-NNYRQUXV.js";
import {
  pollMs
} from "./chunk-YHGLL2KU.js";
import {
  tryLock
} from "./chunk-QBKS3FX2.js";
import {
  readTasks
} from "./chunk-VTHDWGA2.js";
import {
  branchOf,
  lastCommitOf,
  verdictsOn
} from "./chunk-HYTILE5D.js";
import {
  missingEvidence
} from "./chunk-S5N2RUSX.js";
import {
  outcomeOf
} from "./chunk-P3R43ZTA.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  branchTips
} from "./chunk-XIDUPYX7.js";
import {
  Problem
} from "./chunk-2323HBDT.js";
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
  const missing = await missingEvidence(evidence, hintFor(task.id, branch ?? commit));
  if (!missing || force) return { commit, waived: missing };
  const hasMoved = commit !== lastCommitOf(task) && evidence.isVerified === void 0;
  const moved = hasMoved ? ` ${code(branch ?? "")} has moved since aid's checks ran.` : "";
  throw new Problem(`Not ${decision}: ${missing.what}${moved}`, `${missing.remedy} \`--force\` takes it as it is.`);
}
function hintFor(id, branch) {
  return (command) => `run ${code(`aid ${command} ${command === "verify" ? branch : id}`)}`;
}
function evidenceOn(commit, local) {
  const results = readTasks(local).flatMap(({ runs }) => runs).toSorted((one, other) => one.startedAt.localeCompare(other.startedAt)).flatMap(({ isOver, result }) => isOver && result || []);
  const outcomes = results.filter((result) => typeOf(result).runsChecks && result.change?.commit === commit).map(outcomeOf);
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
async function lockBranches({ gitDirectory }) {
  for (; ; ) {
    const lock = tryLock(join(gitDirectory, "aid", "lock"));
    if (lock) return lock;
    await delay(pollMs);
  }
}

export {
  requireTip,
  checkTip,
  hintFor,
  lockBranches
};
