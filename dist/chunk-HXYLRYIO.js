import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  savingProgress
} from "./chunk-6S6MXSX7.js";
import {
  watchForStop
} from "./chunk-BFNKOEAU.js";
import {
  endRun
} from "./chunk-QCR6CIPJ.js";
import {
  runFolder
} from "./chunk-JBROF3BQ.js";
import {
  work
} from "./chunk-G6C34UJ2.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  briefRetries,
  withRetries
} from "./chunk-S3H7I76D.js";
import {
  Redactor
} from "./chunk-ZXQEFV36.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/tasks/work-locally.ts
import { randomBytes } from "node:crypto";
async function workLocally(locked, { task, judged, onReport, ...given }, terminal, cancel) {
  var _stack = [];
  try {
    const { local, variables, redactor } = terminal;
    const { folder, file, runs: earlierRuns } = locked.task;
    const handoff = runFolder(folder, earlierRuns.length);
    const log = savingProgress(terminal.log, handoff, redactor);
    const request = given.prompt && redactBrief(given.prompt, redactor);
    const run = { kind: task.kind, request, start: task.commits.start, startedAt: task.trigger.at, isOver: false };
    await locked.update({ runs: [...file.runs, run] });
    await terminal.onStarted?.(locked.task);
    const stop = __using(_stack, watchForStop(handoff));
    const signal = AbortSignal.any([cancel, stop.signal]);
    const input = {
      readFile: filesIn(local.root),
      ...given,
      earlierRuns: earlierRuns.flatMap(
        (earlier) => earlier.result ? { request: earlier.request, result: earlier.result } : []
      ),
      source: { kind: "terminal", repository: local.root, onScratch: (scratch) => locked.updateLastRun({ scratch }) },
      handoff,
      reportTarget: { host: "terminal", issue: task.issue },
      variables,
      holdsWriteToken: async () => false,
      history: async () => (await import("./local-history-YKPHFZUA.js")).localHistory(terminal),
      redactor,
      log
    };
    const retries = { ...briefRetries, cancel: signal, log: (text) => log.warn(text) };
    const result = await withRetries(retries, () => work(task, input, signal));
    const title = redactor.redact(file.title);
    await locked.updateLastRun({ request: request && redactor.redact(request), scratch: void 0 }, { title });
    await endRun(locked, terminal, { judged, onReport });
    return result;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function redactBrief(brief, redactor) {
  return new Redactor().extract(redactor.redactKnown(brief)).text;
}
function newTask(id, kind, commits) {
  return { id, kind, trigger: { at: (/* @__PURE__ */ new Date()).toISOString() }, brief: { sources: [], trusted: [] }, commits };
}
function randomId() {
  return `t${randomBytes(3).toString("hex")}`;
}
async function warnIfUncommitted({ local, log }) {
  if (await local.git(["status", "--porcelain", "--untracked-files=no", "--ignore-submodules"])) {
    log.warn("aid starts from your last commit, without your uncommitted changes.");
  }
}

export {
  workLocally,
  redactBrief,
  newTask,
  randomId,
  warnIfUncommitted
};
