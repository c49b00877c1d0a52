import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  askToStop,
  followProgress
} from "./chunk-C7OM7U5A.js";
import {
  printEnding,
  printUpdate
} from "./chunk-UWLUKCDA.js";
import "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import {
  findTask,
  pollMs
} from "./chunk-YHGLL2KU.js";
import {
  holderOf
} from "./chunk-QBKS3FX2.js";
import {
  lockOf
} from "./chunk-VTHDWGA2.js";
import {
  hasOpenRun,
  hasSucceeded,
  mainRunOf,
  outcomeOfRun,
  taskJson,
  titleOfTask
} from "./chunk-HYTILE5D.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-6EVIOJH4.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  print,
  printJson,
  terminalLog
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
import {
  Problem
} from "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-UKFXL7VB.js";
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
  const kept = ended.runs.at(-1)?.result?.change && ended.file.branch ? ` Its work is on \`${ended.file.branch}\`.` : "";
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
  return outcomeOfRun(main) + (last === main ? "" : `, ${last?.kind} ${outcomeOfRun(last)}`);
}
export {
  stop,
  wait,
  watch
};
