import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  listRows
} from "./chunk-CRQ3OQEZ.js";
import {
  allTasks
} from "./chunk-OGI32M4K.js";
import "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import {
  startOf,
  taskJson
} from "./chunk-CW6SX673.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import {
  sum
} from "./chunk-B2QOIHFI.js";
import {
  counted,
  dollars
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  print,
  printJson
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import {
  clip
} from "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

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
