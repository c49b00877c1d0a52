import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  allTasks,
  withDeadRunEnded
} from "./chunk-YHGLL2KU.js";
import "./chunk-QBKS3FX2.js";
import {
  readJson,
  readTask,
  savedIds,
  tasksFolder
} from "./chunk-VTHDWGA2.js";
import {
  agentOf,
  branchOf,
  decisionOn,
  hasOpenRun,
  lastCommitOf,
  mainRunOf,
  outcomeOfRun,
  resultsOf,
  startOf,
  taskJson,
  tipOf,
  titleOfTask,
  totalCostOf,
  verdictsOn
} from "./chunk-HYTILE5D.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import {
  writeAtomically
} from "./chunk-6EVIOJH4.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import {
  sum
} from "./chunk-OA6C6FFB.js";
import {
  counted,
  dollars,
  oneLine
} from "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  print,
  printJson
} from "./chunk-7B2NPQHQ.js";
import {
  branchTips
} from "./chunk-XIDUPYX7.js";
import "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import "./chunk-2323HBDT.js";
import {
  clip
} from "./chunk-V5O4CATJ.js";
import {
  array,
  boolean,
  number,
  object,
  string
} from "./chunk-UKFXL7VB.js";
import "./chunk-WSBANQQ7.js";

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
  branch: string().optional(),
  /** Changes when the task or its branch does. A task that runs has none. */
  stamp: string().optional()
});
async function listRows(tips, terminal) {
  const { local } = terminal;
  const cachePath = join(tasksFolder(local), "../list-cache.json");
  const cached = new Map(readJson(cachePath, array(rowSchema))?.map((row) => [row.id, row]));
  const rows = [];
  for (const id of savedIds(local)) {
    let stampOf2 = function(branch = "") {
      return `${changedMs} ${tips.get(branch)}`;
    };
    var stampOf = stampOf2;
    const changedMs = statSync(join(tasksFolder(local), id), { throwIfNoEntry: false })?.ctimeMs;
    const known = cached.get(id);
    if (known && known.stamp === stampOf2(known.branch)) {
      rows.push(known);
      continue;
    }
    const found = readTask(local, id);
    if (!found) continue;
    const task = await withDeadRunEnded(found, terminal);
    const row = rowOf(task, task === found ? tips : await branchTips(local));
    rows.push({ ...row, stamp: hasOpenRun(found) ? void 0 : stampOf2(row.branch) });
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
    branch: branchOf(task, tips)
  };
}
function stateOf(task, tips) {
  if (hasOpenRun(task)) return "running";
  const tip = tipOf(task, tips);
  const remarks = [
    tip !== lastCommitOf(task) && "new commits",
    [...verdictsOn(tip, resultsOf(task)).values()].includes("BLOCK") && "BLOCK",
    decisionOn(task, tips)?.is,
    tip !== void 0 && task.file.merged === tip && "merged"
  ];
  return [outcomeOfRun(mainRunOf(task)), ...remarks.filter(Boolean)].join(", ");
}

// src/hosts/cli/list.ts
async function list({ json }, terminal) {
  if (json) {
    const tasks = (await allTasks(terminal)).sort((one, other) => startOf(one) - startOf(other));
    const tips = await branchTips(terminal.local);
    return printJson(tasks.map((task) => taskJson(task, tips)));
  }
  const rows = (await listRows(await branchTips(terminal.local), terminal)).sort(
    (one, other) => one.startedMs - other.startedMs
  );
  if (rows.length === 0) return console.log('There are no tasks here yet. Start one with: aid run "Fix the rounding"');
  const cells = rows.map((row) => [
    row.id,
    row.state,
    row.agent ?? "-",
    ageOf(row.startedMs),
    costCell(row),
    row.title
  ]);
  const lines = inColumns([["ID", "STATE", "AGENT", "AGE", "COST", "TITLE"], ...cells]);
  const fitted = lines.map((line) => clip(line, process.stdout.columns || Infinity));
  print(`${fitted.join("\n")}

${counted(rows.length, "task")}. ${totalSpent(rows)}`, terminal.redactor);
}
function costCell({ usd, partial }) {
  if (usd === void 0) return partial ? "unknown" : "-";
  return dollars(usd) + (partial ? "+" : "");
}
function totalSpent(rows) {
  const unpriced = rows.filter(({ partial }) => partial).length;
  const rest = unpriced > 0 ? `, plus an unknown cost in ${counted(unpriced, "task")}` : "";
  return `Total spent: ${dollars(sum(rows, ({ usd = 0 }) => usd))}${rest}.`;
}
function ageOf(time) {
  const seconds = Math.max(0, (Date.now() - time) / 1e3);
  const units = [
    ["d", 86400],
    ["h", 3600],
    ["m", 60]
  ];
  const [unit, length] = units.find(([, each]) => seconds >= each) ?? ["s", 1];
  return `${Math.floor(seconds / length)}${unit}`;
}
export {
  list
};
