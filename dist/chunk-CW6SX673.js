import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  costOf,
  isSuccess,
  outcomeOf
} from "./chunk-7ZO776BN.js";
import {
  branchFor,
  withoutPrefix
} from "./chunk-RAV2VJCS.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";

// src/hosts/cli/tasks/task-status.ts
import { join as join2 } from "node:path";

// src/hosts/cli/tasks/branch-owner.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
function reflogMessage({ id }) {
  return `aid task ${id}`;
}
function ownsBranch(task, branch) {
  const reflog = join(task.folder, "../../../logs/refs/heads", branch);
  const message = existsSync(reflog) ? /^0+ [^\t\n]*\t?(.*)/.exec(readFileSync(reflog, "utf8"))?.[1] : void 0;
  return message === void 0 || message === reflogMessage(task) || message.includes(`/tasks/${task.id}/`);
}

// src/hosts/cli/tasks/task-status.ts
function hasOpenRun({ runs }) {
  return runs.at(-1)?.isOver === false;
}
function mainRunOf({ runs }) {
  const checking = runs.filter((run) => recordedTypeOf(run)?.runsChecks);
  const leftChange = checking.some(({ result }) => result?.change);
  return checking.findLast((run) => !leftChange || outcomeOfRun(run) !== "unchanged") ?? runs.at(-1);
}
function resultsOf({ runs }) {
  return runs.flatMap(({ result }) => result ?? []);
}
function endedResultsOf({ runs }) {
  return runs.flatMap(({ isOver, result }) => isOver && result || []);
}
function writesFiles({ runs }) {
  return runs.some((run) => recordedTypeOf(run)?.writesFiles);
}
function outcomeOfRun(run) {
  return run?.result ? outcomeOf(run.result) : "unknown";
}
function hasSucceeded(task) {
  return [mainRunOf(task), task.runs.at(-1)].map(outcomeOfRun).every(isSuccess);
}
function lastCommitOf(task) {
  return resultsOf(task).findLast(({ change }) => change)?.change?.commit;
}
function branchOf(task, tips) {
  const branch = task.file.branch ?? branchOfOlderTask(task, tips);
  return branch !== void 0 && (!tips.has(branch) || ownsBranch(task, branch)) ? branch : void 0;
}
function branchOfOlderTask({ id, file, runs: [first] }, tips) {
  if (!first?.result?.change || !recordedTypeOf(first)?.writesFiles || !first.isOver) return void 0;
  const usual = branchFor(id, file.title);
  return [usual, `aid--${withoutPrefix(usual)}`].find((name) => tips.has(name));
}
function tipOf(task, tips) {
  return tips.get(branchOf(task, tips) ?? "") ?? task.file.finalTip ?? lastCommitOf(task);
}
function sideBranchOf({ file: { sideBranch } }, tips) {
  return sideBranch !== void 0 && tips.has(sideBranch) ? sideBranch : void 0;
}
function decisionOn(task, tips) {
  const { decision } = task.file;
  return decision?.commit === tipOf(task, tips) ? decision : void 0;
}
function isMerged(task, tips) {
  return task.file.merged !== void 0 && task.file.merged === tipOf(task, tips);
}
function verdictsOn(commit, results) {
  const audited = results.filter(({ change, start }) => (change?.commit ?? start) === commit);
  const given = audited.flatMap(({ audits }) => audits.filter(({ verdict }) => verdict));
  return new Map(given.map(({ agent, verdict }) => [agent, verdict]));
}
function isBlocked(task, commit) {
  return [...verdictsOn(commit, resultsOf(task)).values()].includes("BLOCK");
}
function totalCostOf(results) {
  return costOf({
    attempts: results.flatMap(({ attempts }) => attempts),
    audits: results.flatMap(({ audits }) => audits)
  });
}
function startOf({ runs }) {
  return Date.parse(runs[0]?.startedAt ?? "");
}
function titleOfTask({ file, runs }) {
  return runs[0]?.result?.title || file.title;
}
function agentOf(run) {
  const { account, attempts = [], audits = [] } = run?.result ?? {};
  return account?.agent ?? [...audits, ...attempts].at(-1)?.agent;
}
function taskJson(task, tips, run = mainRunOf(task)) {
  const { id, file } = task;
  const result = run?.result;
  const branch = sideBranchOf(task, tips) ?? branchOf(task, tips) ?? null;
  return {
    id,
    outcome: hasOpenRun(task) ? null : outcomeOfRun(run),
    agent: result?.account?.agent ?? null,
    branch,
    headSha: lastCommitOf(task) ?? null,
    reportPath: join2(run?.folder ?? task.folder, handoffFiles.report),
    attempts: result?.attempts.map(({ agent, ending }) => ({ agent, ending })) ?? [],
    title: titleOfTask(task),
    startedAt: file.runs[0]?.startedAt,
    costUsd: totalCostOf(resultsOf(task)).usd ?? null,
    verdicts: Object.fromEntries(verdictsOn(tipOf(task, tips) ?? run?.start, resultsOf(task))),
    decision: decisionOn(task, tips)?.is ?? null,
    merged: isMerged(task, tips),
    race: result?.race?.entrants.map(({ name, agent, ending, place, change }, index) => ({
      name,
      agent,
      ending,
      place,
      branch: index === 0 ? branch : file.otherBranches?.[name] ?? null,
      headSha: change?.commit ?? null
    }))
  };
}

export {
  reflogMessage,
  ownsBranch,
  hasOpenRun,
  mainRunOf,
  resultsOf,
  endedResultsOf,
  writesFiles,
  outcomeOfRun,
  hasSucceeded,
  lastCommitOf,
  branchOf,
  tipOf,
  sideBranchOf,
  decisionOn,
  isMerged,
  verdictsOn,
  isBlocked,
  totalCostOf,
  startOf,
  titleOfTask,
  agentOf,
  taskJson
};
