import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  followProgress
} from "./chunk-6S6MXSX7.js";
import {
  askToStop
} from "./chunk-BFNKOEAU.js";
import {
  printEnding,
  printUpdate
} from "./chunk-IDGKBXRI.js";
import "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import {
  findTask,
  pollMs
} from "./chunk-OGI32M4K.js";
import {
  holderOf
} from "./chunk-A3K4OKBA.js";
import {
  lockOf
} from "./chunk-JBROF3BQ.js";
import {
  hasOpenRun,
  hasSucceeded,
  mainRunOf,
  outcomeOfRun,
  taskJson,
  titleOfTask
} from "./chunk-CW6SX673.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import {
  objectionIn
} from "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  print,
  printJson,
  terminalLog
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
import {
  Problem
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/watch.ts
import { setTimeout as delay } from "node:timers/promises";
var longestStopMs = 3e4;
async function watch(id, flags, terminal) {
  const task = await findTask(id, terminal);
  process.on("SIGINT", () => {
    console.error(`
The task goes on. To end it, run: aid stop ${task.id}`);
    process.exit(130);
  });
  const log = flags.json ? terminal.log : terminalLog(terminal.redactor, process.stdout);
  const showNew = followProgress(task.runs.at(-1)?.folder ?? task.folder, log);
  const ended = await untilEnded(task, terminal, showNew);
  showNew();
  return printEnding(ended, flags, terminal);
}
async function wait(ids, { json }, terminal) {
  const found = await Promise.all(ids.map((id) => findTask(id, terminal)));
  const tasks = await Promise.all(found.map((task) => untilEnded(task, terminal)));
  if (json) {
    const tips = await branchTips(terminal.local);
    const objects = tasks.map((task) => taskJson(task, tips));
    printJson(objects.length === 1 ? objects[0] : objects);
  } else {
    print(inColumns(tasks.map((task) => [task.id, endingOf(task), titleOfTask(task)])).join("\n"), terminal.redactor);
  }
  return tasks.every(hasSucceeded) ? 0 : 1;
}
async function stop(id, flags, terminal) {
  const task = await findTask(id, terminal);
  const run = task.runs.at(-1);
  if (!run || run.isOver)
    return printUpdate(task, `The task ${task.id} is not running. It is ${endingOf(task)}.`, flags, terminal);
  askToStop(run.folder);
  const giveUpAt = Date.now() + longestStopMs;
  const ended = await untilEnded(task, terminal, () => {
    if (Date.now() < giveUpAt) return;
    throw new Problem(
      `The task ${task.id} has not stopped after ${longestStopMs / 1e3} seconds.`,
      `Its process, ${holderOf(lockOf(task))}, may be suspended. Resume it, or kill it: the work so far is saved.`
    );
  });
  const branch = ended.runs.at(-1)?.result?.change && (ended.file.sideBranch ?? ended.file.branch);
  const kept = branch ? ` Its work is on \`${branch}\`.` : "";
  await printUpdate(ended, `The task ${task.id} is ${endingOf(ended)}.${kept}`, flags, terminal);
}
async function untilEnded(task, terminal, meanwhile) {
  let now = task;
  while (hasOpenRun(now)) {
    meanwhile?.();
    await delay(pollMs);
    now = await findTask(task.id, terminal);
  }
  return now;
}
function endingOf(task) {
  const [main, last] = [mainRunOf(task), task.runs.at(-1)];
  const later = (last?.result && objectionIn(last.result)) ?? outcomeOfRun(last);
  return outcomeOfRun(main) + (last === main ? "" : `, ${last?.kind} ${later}`);
}
export {
  stop,
  wait,
  watch
};
