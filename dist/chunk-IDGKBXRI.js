import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  printMarkdown
} from "./chunk-X44VLI4N.js";
import {
  outcomeOfRun,
  taskJson
} from "./chunk-CW6SX673.js";
import {
  firstScreenOf
} from "./chunk-C4PR4YV4.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  isSuccess
} from "./chunk-7ZO776BN.js";
import {
  printJson
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import {
  code
} from "./chunk-V5O4CATJ.js";

// src/hosts/cli/tasks/print-task.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
function reportOfRun({ folder }) {
  return readFileSync(join(folder, handoffFiles.report), "utf8");
}
async function printEnding(task, { json }, terminal) {
  const run = task.runs.at(-1);
  const trouble = run?.result?.trouble;
  if (json) {
    printJson(taskJson(task, await branchTips(terminal.local), run));
    if (trouble) terminal.log.warn(`${trouble.what} ${trouble.remedy}`);
  } else if (run) {
    const where = terminal.dir ? ` --dir ${terminal.dir}` : "";
    const whole = `The whole report: ${code(`aid show ${task.id}${where}`)}`;
    printMarkdown(`${firstScreenOf(reportOfRun(run))}

${whole}`, terminal.redactor);
  }
  if (trouble?.isUsage) return 2;
  return isSuccess(outcomeOfRun(run)) ? 0 : 1;
}
async function printUpdate(task, markdown, { json }, terminal) {
  if (json) printJson({ ...taskJson(task, await branchTips(terminal.local)), message: markdown });
  else printMarkdown(markdown, terminal.redactor);
}

export {
  reportOfRun,
  printEnding,
  printUpdate
};
