import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  restoreTip,
  unmergedFixOf
} from "./chunk-SDGEW6YR.js";
import {
  readTasks
} from "./chunk-JBROF3BQ.js";
import {
  branchOf,
  endedResultsOf,
  lastCommitOf,
  sideBranchOf,
  verdictsOn
} from "./chunk-CW6SX673.js";
import {
  missingEvidence
} from "./chunk-R2L2OYOV.js";
import {
  checkOutcomeOf,
  outcomeOf
} from "./chunk-7ZO776BN.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  branchTips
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
  const tips = await branchTips(local);
  const branch = branchOf(task, tips);
  const evidence = evidenceOn(commit, local);
  const missing = await missingFix(task, commit, local) ?? await missingEvidence(evidence, hintFor(task.id, branch ?? commit));
  if (!missing || force) return { commit, waived: missing };
  const hasMoved = commit !== lastCommitOf(task) && evidence.isVerified === void 0 && !sideBranchOf(task, tips);
  const moved = hasMoved ? ` ${code(branch ?? "")} has moved since aid's checks ran.` : "";
  throw new Problem(`Not ${decision}: ${missing.what}${moved}`, `${missing.remedy} \`--force\` takes it as it is.`);
}
async function missingFix(task, tip, local) {
  const { branch = "", sideBranch = "" } = task.file;
  if (!await unmergedFixOf(task, tip, local)) return void 0;
  return {
    what: `its last fix is on ${code(sideBranch)}, and not on ${code(branch)}.`,
    remedy: "Merge the fix's branch into the task's branch, or delete the fix's branch."
  };
}
function hintFor(id, branch) {
  return (command) => `run ${code(`aid ${command} ${command === "verify" ? branch : id}`)}`;
}
function evidenceOn(commit, local) {
  const runs = readTasks(local).flatMap(({ runs: runs2 }) => runs2).toSorted((one, other) => one.startedAt.localeCompare(other.startedAt));
  const results = endedResultsOf({ runs });
  const checking = results.filter((result) => typeOf(result).runsChecks && result.change?.commit === commit);
  const outcomes = checking.map((result) => {
    const checked = result.change?.checked && checkOutcomeOf(result.change.checked.evidence);
    return checked === "broken" ? checked : outcomeOf(result);
  });
  const judged = outcomes.findLast((outcome) => ["verified", "unverified", "broken"].includes(outcome));
  const hasRunChecks = checking.some(({ change }) => change?.checked?.evidence.checks.length);
  return {
    commit,
    blockedBy: [...verdictsOn(commit, results)].find(([, verdict]) => verdict === "BLOCK")?.[0],
    isVerified: judged || hasRunChecks ? judged === "verified" : void 0,
    skipsChecks: false,
    wasDelivered: async () => outcomes.includes("delivered")
  };
}

export {
  requireTip,
  checkTip,
  missingFix,
  hintFor
};
