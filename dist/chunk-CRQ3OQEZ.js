import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  asListed
} from "./chunk-OGI32M4K.js";
import {
  readJson,
  readTask,
  savedIds,
  tasksFolder
} from "./chunk-JBROF3BQ.js";
import {
  agentOf,
  branchOf,
  decisionOn,
  hasOpenRun,
  isBlocked,
  isMerged,
  lastCommitOf,
  mainRunOf,
  outcomeOfRun,
  resultsOf,
  sideBranchOf,
  startOf,
  tipOf,
  titleOfTask,
  totalCostOf
} from "./chunk-CW6SX673.js";
import {
  writeAtomically
} from "./chunk-XUUZOQ5V.js";
import {
  oneLine
} from "./chunk-GPSKS673.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import {
  array,
  boolean,
  number,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/hosts/cli/list-rows.ts
import { statSync } from "node:fs";
import { join } from "node:path";
var rowSchema = object({
  id: string(),
  state: string(),
  agent: string().optional(),
  startedMs: number(),
  usd: number().optional(),
  /** Some call's cost is unknown. */
  partial: boolean(),
  title: string(),
  branches: array(string()),
  /** Changes when the task or one of its branches does. A task that runs has none. */
  stamp: string().optional()
});
async function listRows(tips, terminal) {
  const { local } = terminal;
  const cachePath = join(tasksFolder(local), "../list-cache.json");
  const cached = new Map(readJson(cachePath, array(rowSchema))?.map((row) => [row.id, row]));
  const rows = [];
  for (const id of savedIds(local)) {
    let stampOf2 = function({ branches }) {
      return [changedMs, ...branches.map((branch) => tips.get(branch))].join();
    };
    var stampOf = stampOf2;
    const changedMs = statSync(join(tasksFolder(local), id), { throwIfNoEntry: false })?.ctimeMs;
    const known = cached.get(id);
    if (known && known.stamp === stampOf2(known)) {
      rows.push(known);
      continue;
    }
    const found = readTask(local, id);
    if (!found) continue;
    const task = await asListed(found, terminal);
    const row = rowOf(task, task === found ? tips : await branchTips(local));
    rows.push({ ...row, stamp: hasOpenRun(found) ? void 0 : stampOf2(row) });
  }
  if (rows.some((row) => row !== cached.get(row.id)))
    await writeAtomically(cachePath, JSON.stringify(rows)).catch(() => void 0);
  return rows;
}
function rowOf(task, tips) {
  return {
    id: task.id,
    state: stateOf(task, tips),
    agent: agentOf(mainRunOf(task)) ?? task.file.options.agents?.[0],
    startedMs: startOf(task),
    ...totalCostOf(resultsOf(task)),
    title: oneLine(titleOfTask(task), 200),
    branches: [branchOf(task, tips) ?? [], task.file.sideBranch ?? []].flat()
  };
}
function stateOf(task, tips) {
  if (hasOpenRun(task)) return "running";
  const tip = tipOf(task, tips);
  const remarks = [
    tip !== lastCommitOf(task) && (sideBranchOf(task, tips) ? "fix on another branch" : "new commits"),
    isBlocked(task, tip) && "BLOCK",
    decisionOn(task, tips)?.is,
    isMerged(task, tips) && "merged"
  ];
  return [outcomeOfRun(mainRunOf(task)), ...remarks.filter(Boolean)].join(", ");
}

export {
  listRows
};
