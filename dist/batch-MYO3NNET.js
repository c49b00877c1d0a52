import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  newTask,
  redactBrief,
  warnIfUncommitted,
  workLocally
} from "./chunk-HXYLRYIO.js";
import "./chunk-6S6MXSX7.js";
import "./chunk-BFNKOEAU.js";
import {
  reportOfRun
} from "./chunk-IDGKBXRI.js";
import {
  printMarkdown
} from "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import "./chunk-QCR6CIPJ.js";
import {
  restoreTip
} from "./chunk-SDGEW6YR.js";
import {
  LockedTask
} from "./chunk-A3K4OKBA.js";
import {
  readTask
} from "./chunk-JBROF3BQ.js";
import {
  mainRunOf,
  taskJson
} from "./chunk-CW6SX673.js";
import "./chunk-G6C34UJ2.js";
import {
  commitTree
} from "./chunk-Y7QJKGDY.js";
import "./chunk-6DWN6ULN.js";
import "./chunk-36KR4OBO.js";
import "./chunk-UVHWWAKF.js";
import {
  requireSandboxIfClosed
} from "./chunk-4DSZGSJW.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-S67U6WM7.js";
import "./chunk-BAHDK5EZ.js";
import "./chunk-URSGYF6A.js";
import {
  writeAtomically
} from "./chunk-XUUZOQ5V.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-UNVUW2JX.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-S4WPBWEP.js";
import {
  parseBatch
} from "./chunk-ENCU7AAH.js";
import {
  batchStatusLine,
  findingsOf,
  renderSummary,
  sharedContextFor,
  stateOf
} from "./chunk-YMODJV5K.js";
import {
  isReadOnly,
  overridesOf,
  tasksToStart,
  withSkippedTasks
} from "./chunk-F2XVH2KW.js";
import "./chunk-KBXQU6WJ.js";
import "./chunk-MHG67VTI.js";
import "./chunk-J666E3RA.js";
import "./chunk-X6CL2EIV.js";
import "./chunk-JRN26YDL.js";
import "./chunk-XU6FHCPX.js";
import "./chunk-ICO5ARLA.js";
import "./chunk-G4MHLVVZ.js";
import "./chunk-GM7KY2JT.js";
import "./chunk-MCCS562W.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-WQA7PQK5.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-B4AQJEC3.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import {
  loadSettings
} from "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-MXYYZSWS.js";
import {
  recordedResult
} from "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-6AW3IHMT.js";
import "./chunk-S3H7I76D.js";
import {
  isSuccess,
  outcomeOf
} from "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import "./chunk-F5QD5PUJ.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-7SG3TADP.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-FWOGSXPT.js";
import "./chunk-MDZLCGBX.js";
import {
  codeList
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import {
  titleOf
} from "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  terminalLog,
  textOf
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips,
  mergeCommits
} from "./chunk-SIEJ74YZ.js";
import {
  cancelSignal,
  printableLines
} from "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  clip,
  code,
  table
} from "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import {
  literal,
  object,
  record,
  string
} from "./chunk-5CPPGAXC.js";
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
      const title = titleOf(redactBrief(prompt, terminal.redactor));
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
