import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  newTask,
  warnIfUncommitted,
  workLocally
} from "./chunk-5QPXTR4F.js";
import "./chunk-C7OM7U5A.js";
import {
  reportOfRun
} from "./chunk-UWLUKCDA.js";
import {
  printMarkdown
} from "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import "./chunk-OY3VDFR5.js";
import {
  restoreTip
} from "./chunk-NNYRQUXV.js";
import {
  LockedTask
} from "./chunk-QBKS3FX2.js";
import {
  readTask
} from "./chunk-VTHDWGA2.js";
import {
  mainRunOf,
  taskJson
} from "./chunk-HYTILE5D.js";
import "./chunk-HR7I7BD5.js";
import {
  commitTree
} from "./chunk-Y7QJKGDY.js";
import "./chunk-OOPQP3BG.js";
import "./chunk-FSC5V23J.js";
import "./chunk-UVHWWAKF.js";
import {
  requireSandboxIfClosed
} from "./chunk-4WPHU25P.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-W7AQJFOT.js";
import "./chunk-BAHDK5EZ.js";
import "./chunk-TEKDIVLM.js";
import {
  writeAtomically
} from "./chunk-6EVIOJH4.js";
import "./chunk-TTVNC7BS.js";
import "./chunk-3ETIQW2X.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-ANPWUU3I.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-P7CSYSBW.js";
import {
  parseBatch
} from "./chunk-67CF2RAF.js";
import {
  batchStatusLine,
  findingsOf,
  isReadOnly,
  overridesOf,
  renderSummary,
  sharedContextFor,
  stateOf,
  tasksToStart,
  withSkippedTasks
} from "./chunk-AV7DCXOO.js";
import "./chunk-RLZTD7EE.js";
import "./chunk-7ON4LHD2.js";
import "./chunk-CXMRERRX.js";
import "./chunk-2Q3W5JTS.js";
import "./chunk-ARPCLNSM.js";
import "./chunk-QINHF6XY.js";
import "./chunk-TEGTPNHQ.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-TOWKIKTP.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-FUOVR3GM.js";
import "./chunk-ERPNREQD.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-BPKJUXL3.js";
import "./chunk-CEAYF6GD.js";
import {
  loadSettings
} from "./chunk-BCSIN67G.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-VFXOPQ5X.js";
import {
  recordedResult
} from "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-TWYOUPWG.js";
import "./chunk-O63KEMXV.js";
import {
  isSuccess,
  outcomeOf
} from "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import "./chunk-BQLFZZDN.js";
import "./chunk-3JJHYM3M.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-CLM7IJZU.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-ZCVWONXE.js";
import "./chunk-FKWUQPAS.js";
import "./chunk-BOOHLAPR.js";
import {
  codeList
} from "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import {
  titleOf
} from "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  terminalLog,
  textOf
} from "./chunk-7B2NPQHQ.js";
import {
  branchTips,
  mergeCommits
} from "./chunk-XIDUPYX7.js";
import {
  cancelSignal,
  printableLines
} from "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-IOCUQKIR.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  messageOf
} from "./chunk-2323HBDT.js";
import {
  blocks,
  clip,
  code,
  table
} from "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import {
  literal,
  object,
  record,
  string
} from "./chunk-UKFXL7VB.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/batch/batch.ts
import { dirname, resolve } from "node:path";

// src/hosts/cli/batch/live-table.ts
import { clearScreenDown, moveCursor } from "node:readline";
var order = ["running", "unsuccessful", "waiting", "succeeded", "skipped"];
function liveTable(redactor) {
  const { stderr } = process;
  const log = terminalLog(redactor);
  const steps = /* @__PURE__ */ new Map();
  let rows = [];
  let height = 0;
  function erase() {
    if (height > 0) moveCursor(stderr, 0, -height);
    if (height > 0) clearScreenDown(stderr);
    height = 0;
  }
  function draw() {
    if (!stderr.isTTY) return;
    const mostRows = (stderr.rows || 24) - 2;
    const shown = rows.length <= mostRows ? rows : rows.toSorted((one, other) => order.indexOf(one.progress) - order.indexOf(other.progress));
    const cells = shown.slice(0, mostRows).map((row) => [row.name, row.progress === "running" && steps.get(row.name) || stateOf(row)]);
    const lines = inColumns(cells).map(
      (line) => clip(printableLines(line, redactor).join(" "), (stderr.columns || 80) - 1)
    );
    erase();
    stderr.write(lines.map((line) => `${line}
`).join(""));
    height = lines.length;
  }
  return {
    show(now) {
      const changed = now.filter((row, index) => row.progress !== (rows[index]?.progress ?? "waiting"));
      if (!stderr.isTTY) for (const row of changed) log.step(`${row.name}: ${stateOf(row)}`);
      rows = now.map((row) => ({ ...row }));
      draw();
    },
    logFor: (name) => ({
      step(text) {
        steps.set(name, text);
        if (!stderr.isTTY) log.step(`${name}: ${text}`);
        draw();
      },
      detail() {
      },
      warn(text) {
        erase();
        log.warn(`${name}: ${text}`);
        draw();
      }
    }),
    close: erase
  };
}

// src/hosts/cli/batch/merge-dependencies.ts
async function startAfter(upstream, local) {
  const tips = [];
  for (const task of upstream) tips.push(await restoreTip(task, local) ?? task.file.commits.base);
  if (tips.length === 0) return local.head;
  const [first = local.head, ...others] = (await local.git(["merge-base", "--independent", ...tips])).split("\n");
  let start = first;
  for (const tip of others) {
    const { tree, conflicts } = await mergeCommits(start, tip, local.git);
    if (conflicts.length > 0) {
      throw new Problem(
        `The tasks that it depends on conflict in ${codeList(conflicts)}.`,
        "Make one of them depend on the other, or merge one's branch into the other's."
      );
    }
    start = await commitTree(local.git, tree, [start, tip], "Merge the tasks that this one depends on");
  }
  return start;
}

// src/hosts/cli/batch/run-batch-task.ts
function resumeTasks(batch2, savedBatch, local) {
  const tasks = [];
  for (const planned of batch2) {
    const task = { ...planned, progress: "waiting" };
    const entry = savedBatch.entries[task.name];
    const saved = entry?.digest === digestOfTask(task, tasks) ? readTask(local, entry.id) : void 0;
    const { result, isOver } = (saved && mainRunOf(saved)) ?? {};
    if (saved && result && isOver && isSuccess(outcomeOf(result)))
      settle(task, { ...saved, file: { branch: entry?.branch, ...saved.file } }, result);
    tasks.push(task);
  }
  return tasks;
}
async function runBatchTask(task, tasks, { terminal, savedBatch, config, signal }) {
  const { local } = terminal;
  const { name, options, contextFrom } = task;
  task.progress = "running";
  try {
    var _stack = [];
    try {
      const reports = tasks.filter((other) => contextFrom.includes(other.name)).map((other) => ({ name: other.name, report: reportOf(other) }));
      const kind = isReadOnly({ ...config.profile, ...options }) ? "answer" : "change";
      const start = await startAfter(
        upstreamOf(task, tasks).flatMap(({ done }) => done ?? []),
        local
      );
      const prompt = blocks(task.prompt, sharedContextFor(reports, tasks));
      const commits = { base: start, config: local.head };
      const overrides = { ...overridesOf(options), networkMode: config.network.mode };
      const { agents, verify, profile } = overrides;
      const title = terminal.redactor.redact(titleOf(prompt));
      const locked = __using(_stack, LockedTask.create(local, `${savedBatch.id}-${name}`, {
        title,
        commits,
        options: { agents, verify, profile }
      }));
      const { id } = locked.task;
      const run = { task: newTask(id, kind, { ...commits, start }), prompt, overrides };
      const result = await workLocally(locked, run, terminal, signal);
      await savedBatch.saveEntry(name, { id, branch: locked.task.file.branch, digest: digestOfTask(task, tasks) });
      settle(task, locked.task, result);
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  } catch (error) {
    Object.assign(task, { progress: "unsuccessful", outcome: "failed", remark: messageOf(error) });
  }
}
function reportOf({ done }) {
  const run = done && mainRunOf(done);
  return run ? reportOfRun(run) : "";
}
function settle(task, done, result) {
  const { branch } = done.file;
  const { costUsd, findings } = recordedResult(result);
  const outcome = outcomeOf(result);
  const progress = isSuccess(outcome) ? "succeeded" : "unsuccessful";
  Object.assign(task, {
    done,
    progress,
    outcome,
    branch,
    costUsd,
    findings,
    remark: result.trouble?.what
  });
}
function upstreamOf({ dependsOn }, tasks) {
  return tasks.filter(({ name }) => dependsOn.includes(name));
}
function digestOfTask(task, tasks) {
  return digestOf([task.prompt, task.options, task.contextFrom, upstreamOf(task, tasks).map(({ done }) => done?.id)]);
}

// src/hosts/cli/batch/saved-batch.ts
import { mkdir } from "node:fs/promises";
import { join, relative } from "node:path";
var entrySchema = object({ id: string(), branch: string().optional(), digest: string() });
var savedBatchSchema = object({ version: literal(1), tasks: record(string(), entrySchema) });
async function openSavedBatch(local, file) {
  const id = `b${digestOf(relative(local.root, file)).slice(0, 6)}`;
  const folder = join(local.gitDirectory, "aid", "batches", id);
  const saved = await filesIn(folder)("ledger.json");
  const entries = saved === void 0 ? {} : savedBatchSchema.parse(JSON.parse(saved)).tasks;
  await mkdir(folder, { recursive: true });
  let saving = Promise.resolve();
  return {
    id,
    entries,
    saveEntry(name, entry) {
      entries[name] = entry;
      saving = saving.then(
        () => writeAtomically(join(folder, "ledger.json"), JSON.stringify({ version: 1, tasks: entries }))
      );
      return saving;
    },
    async saveSummary(markdown) {
      await writeAtomically(join(folder, "summary.md"), `${markdown}
`);
      return join(folder, "summary.md");
    }
  };
}

// src/hosts/cli/batch/batch.ts
async function batch(file, flags, terminal) {
  const { local, variables, redactor } = terminal;
  const { config } = await loadSettings(filesIn(local.root), variables, { networkMode: flags.network });
  const source = {
    name: code(file),
    toml: await textOf(file),
    read: (path) => filesIn("/")(resolve(dirname(file), path))
  };
  const { title, maxConcurrent, tasks: planned } = await parseBatch(source, config);
  await requireSandboxIfClosed(config, terminal);
  await warnIfUncommitted(terminal);
  const savedBatch = await openSavedBatch(local, resolve(file));
  const signal = cancelSignal();
  const live = liveTable(redactor);
  const tasks = resumeTasks(planned, savedBatch, local);
  const running = /* @__PURE__ */ new Set();
  for (; ; ) {
    for (const task of signal.aborted ? [] : tasksToStart(tasks, maxConcurrent)) {
      const log = live.logFor(task.name);
      const run = runBatchTask(task, tasks, { terminal: { ...terminal, log }, savedBatch, config, signal }).finally(
        () => running.delete(run)
      );
      running.add(run);
    }
    live.show(withSkippedTasks(tasks));
    if (running.size === 0) break;
    await Promise.race(running);
  }
  live.close();
  const rows = withSkippedTasks(tasks);
  const summaryPath = await savedBatch.saveSummary(redactor.redact(renderSummary(title, rows, signal.aborted)));
  const hasSucceeded = rows.every(({ progress }) => progress === "succeeded");
  if (flags.json) {
    const tips = await branchTips(local);
    const results = rows.map(({ name, progress, outcome, remark, done }) => ({
      name,
      result: progress === "succeeded" || progress === "unsuccessful" ? outcome ?? "failed" : "skipped",
      remark: remark && redactor.redact(remark),
      ...done && taskJson(done, tips)
    }));
    console.log(JSON.stringify({ title: title ?? null, succeeded: hasSucceeded, summaryPath, tasks: results }));
  } else {
    printMarkdown(
      blocks(batchStatusLine(rows, signal.aborted), tableOf(rows), findingsOf(rows), `The summary: ${summaryPath}`),
      redactor
    );
  }
  return hasSucceeded ? 0 : 1;
}
function tableOf(rows) {
  const cells = rows.map((row) => [
    row.name,
    stateOf(row),
    row.branch ?? "",
    row.done ? `aid show ${row.done.id}` : ""
  ]);
  return table(["Task", "Outcome", "Branch", "Report"], cells);
}
export {
  batch
};
