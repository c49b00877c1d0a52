import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  newTask,
  taskJson,
  warnIfUncommitted,
  workLocally
} from "./chunk-OH3PJWTG.js";
import {
  requireSandboxIfClosed
} from "./chunk-FJ7MMMMV.js";
import {
  commitTree
} from "./chunk-3NLANDF2.js";
import {
  writeAtomically
} from "./chunk-TDVJQ4N5.js";
import "./chunk-PLOQXZG5.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-IEKUBRCK.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-Z7OT4RAY.js";
import {
  parseBatch
} from "./chunk-GYHAIZFL.js";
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
} from "./chunk-YZDCLPUW.js";
import "./chunk-TYEDIDJF.js";
import "./chunk-ECNP5T6J.js";
import "./chunk-FBBYAMUK.js";
import "./chunk-HQAYN2BO.js";
import "./chunk-WIV7THPZ.js";
import "./chunk-JTDDYFVJ.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-OLTOGGHU.js";
import "./chunk-GVJFDWT7.js";
import "./chunk-GKXA5UU2.js";
import "./chunk-52GS3VHM.js";
import {
  isSuccess,
  outcomeOf,
  recordedResult
} from "./chunk-5YA2AEF4.js";
import "./chunk-S3H7I76D.js";
import {
  loadSettings
} from "./chunk-PXDG77Z6.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-F5QD5PUJ.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-7SG3TADP.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-FWOGSXPT.js";
import "./chunk-MDZLCGBX.js";
import {
  codeList
} from "./chunk-VDTFEIU3.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  inColumns,
  printMarkdown,
  terminalLog,
  textOf
} from "./chunk-SOQGZIAE.js";
import {
  cancelSignal,
  printableLines
} from "./chunk-JB3VBW4G.js";
import {
  reserveId,
  savedResult,
  savedTasks,
  unbundle
} from "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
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
import "./chunk-RMGGE4FS.js";
import "./chunk-HJASKVR5.js";
import {
  literal,
  object,
  record,
  string
} from "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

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

// src/hosts/cli/batch/run-batch-task.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";

// src/hosts/cli/batch/merge-dependencies.ts
async function startAfter(upstream, local) {
  const tips = [];
  for (const done of upstream) tips.push(await tipOf(done, local));
  if (tips.length === 0) return local.head;
  const [first = local.head, ...others] = (await local.git(["merge-base", "--independent", ...tips])).split("\n");
  let start = first;
  for (const tip of others) {
    const merge = ["merge-tree", "--write-tree", "--name-only", "--no-messages", start, tip];
    const [tree = "", ...conflicts] = (await local.git(merge, { accept: [1] })).split("\n");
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
async function tipOf({ result, branch }, local) {
  const tip = branch && await local.git(["rev-parse", "--verify", "--quiet", `refs/heads/${branch}`], { accept: [1] });
  if (tip) return tip;
  await unbundle(local, result);
  return result.change?.commit ?? result.start;
}

// src/hosts/cli/batch/run-batch-task.ts
function resumeTasks(batch2, savedBatch, local) {
  const tasks = [];
  for (const planned of batch2) {
    const task = { ...planned, progress: "waiting" };
    const entry = savedBatch.entries[task.name];
    const result = entry?.digest === digestOfTask(task, tasks) ? savedResult(local, entry.id) : void 0;
    if (result && isSuccess(outcomeOf(result))) {
      const reportPath = join(savedTasks(local), result.id, handoffFiles.report);
      settle(task, { result, branch: entry?.branch, reportPath, report: readFileSync(reportPath, "utf8") });
    }
    tasks.push(task);
  }
  return tasks;
}
async function runBatchTask(task, tasks, { terminal, savedBatch, config, signal }) {
  const { local } = terminal;
  const { name, options, contextFrom } = task;
  task.progress = "running";
  try {
    const reports = tasks.filter((other) => contextFrom.includes(other.name)).map((other) => ({ name: other.name, report: other.done?.report ?? "" }));
    const id = reserveId(local, `${savedBatch.id}-${name}`);
    const kind = isReadOnly({ ...config.profile, ...options }) ? "answer" : "change";
    const start = await startAfter(
      upstreamOf(task, tasks).flatMap(({ done: done2 }) => done2 ?? []),
      local
    );
    const prompt = blocks(task.prompt, sharedContextFor(reports, tasks));
    const done = await workLocally(
      // The start may hold what other tasks' agents wrote, so the settings come from the user's own commit.
      { ...newTask(id, kind, start), commits: { start, base: start, config: local.head } },
      { prompt, overrides: { ...overridesOf(options), networkMode: config.network.mode } },
      terminal,
      signal
    );
    await savedBatch.saveEntry(name, { id, branch: done.branch, digest: digestOfTask(task, tasks) });
    settle(task, done);
  } catch (error) {
    Object.assign(task, { progress: "unsuccessful", outcome: "failed", remark: messageOf(error) });
  }
}
function settle(task, done) {
  const { result, branch } = done;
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
  return digestOf([
    task.prompt,
    task.options,
    task.contextFrom,
    upstreamOf(task, tasks).map(({ done }) => done?.result.id)
  ]);
}

// src/hosts/cli/batch/saved-batch.ts
import { mkdir } from "node:fs/promises";
import { join as join2, relative } from "node:path";
var entrySchema = object({ id: string(), branch: string().optional(), digest: string() });
var savedBatchSchema = object({ version: literal(1), tasks: record(string(), entrySchema) });
async function openSavedBatch(local, file) {
  const id = `b${digestOf(relative(local.root, file)).slice(0, 6)}`;
  const folder = join2(local.gitDirectory, "aid", "batches", id);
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
        () => writeAtomically(join2(folder, "ledger.json"), JSON.stringify({ version: 1, tasks: entries }))
      );
      return saving;
    },
    async saveSummary(markdown) {
      await writeAtomically(join2(folder, "summary.md"), `${markdown}
`);
      return join2(folder, "summary.md");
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
    const results = rows.map(({ name, progress, outcome, remark, done }) => ({
      name,
      result: progress === "succeeded" || progress === "unsuccessful" ? outcome ?? "failed" : "skipped",
      remark: remark && redactor.redact(remark),
      ...done && taskJson(done)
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
    row.done ? `aid show ${row.done.result.id}` : ""
  ]);
  return table(["Task", "Outcome", "Branch", "Report"], cells);
}
export {
  batch
};
