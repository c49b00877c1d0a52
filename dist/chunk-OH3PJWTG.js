import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  copyLfsObjects,
  renderReport,
  saveReport,
  work
} from "./chunk-3NLANDF2.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  firstScreenOf
} from "./chunk-ECNP5T6J.js";
import {
  isSuccess,
  outcomeOf
} from "./chunk-5YA2AEF4.js";
import {
  briefRetries,
  withRetries
} from "./chunk-S3H7I76D.js";
import {
  availableBranch,
  branchFor
} from "./chunk-RAV2VJCS.js";
import {
  printMarkdown
} from "./chunk-SOQGZIAE.js";
import {
  savedTasks
} from "./chunk-PPTDP4PQ.js";
import {
  bundleFile,
  bundleRef,
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";

// src/hosts/cli/local-task.ts
import { join } from "node:path";
async function workLocally(task, given, terminal, signal, existingBranch) {
  const { local, variables, redactor, log } = terminal;
  const handoff = join(savedTasks(local), task.id);
  const reportTarget = { host: "terminal", issue: task.issue };
  const input = {
    readFile: filesIn(local.root),
    ...given,
    source: { kind: "terminal", repository: local.root },
    handoff,
    reportTarget,
    variables,
    holdsWriteToken: async () => false,
    history: async () => (await import("./local-history-FCCWWQMZ.js")).localHistory(terminal),
    redactor,
    log
  };
  const retries = { ...briefRetries, cancel: signal, log: (text) => log.warn(text) };
  const result = await withRetries(retries, () => work(task, input, signal));
  const wanted = branchFor(result.id, result.title);
  const branch = typeOf(task).writesFiles && result.change ? await keepAsBranch(result.change, wanted, handoff, local) : void 0;
  const otherBranches = {};
  for (const { name, change } of result.race?.entrants.slice(1) ?? []) {
    if (change) otherBranches[name] = await keepAsBranch(change, `${wanted}-${name}`, handoff, local);
  }
  const report = renderReport(result, { ...reportTarget, branch: branch ?? existingBranch, otherBranches });
  return { result, branch, otherBranches, report, reportPath: await saveReport(handoff, report) };
}
function newTask(id, kind, start) {
  const trigger = { at: (/* @__PURE__ */ new Date()).toISOString() };
  return { id, kind, trigger, brief: { sources: [], trusted: [] }, commits: { start, base: start } };
}
function taskJson({ result, branch, otherBranches, reportPath }) {
  return {
    id: result.id,
    outcome: outcomeOf(result),
    agent: result.account?.agent ?? null,
    branch: branch ?? null,
    headSha: result.change?.commit ?? null,
    reportPath,
    attempts: result.attempts.map(({ agent, ending }) => ({ agent, ending })),
    race: result.race?.entrants.map(({ name, agent, ending, place, change }, index) => ({
      name,
      agent,
      ending,
      place,
      branch: (index === 0 ? branch : otherBranches?.[name]) ?? null,
      headSha: change?.commit ?? null
    }))
  };
}
function printReport(done, { json }, { log, redactor }) {
  const { result, report } = done;
  if (!json) return printMarkdown(`${firstScreenOf(report)}

The whole report: aid show ${result.id}`, redactor);
  console.log(JSON.stringify(taskJson(done)));
  if (result.trouble) log.warn(`${result.trouble.what} ${result.trouble.remedy}`);
}
function exitCodeOf(result) {
  if (result.trouble?.isUsage) return 2;
  return isSuccess(outcomeOf(result)) ? 0 : 1;
}
async function warnIfUncommitted({ local, log }) {
  if (await local.git(["status", "--porcelain", "--untracked-files=no", "--ignore-submodules"])) {
    log.warn("aid starts from your last commit, without your uncommitted changes.");
  }
}
async function keepAsBranch(change, wanted, handoff, local) {
  const existing = await local.git(["branch", "--list", "--format=%(refname:lstrip=2)"]);
  const branch = availableBranch(wanted, existing.split("\n"));
  await copyLfsObjects(change.lfsObjects, join(handoff, handoffFiles.lfs), join(local.gitDirectory, "lfs/objects"));
  const bundle = join(handoff, bundleFile(change.commit));
  await local.git(["fetch", "--quiet", "--no-write-fetch-head", bundle, `${bundleRef}:refs/heads/${branch}`]);
  return branch;
}

export {
  workLocally,
  newTask,
  taskJson,
  printReport,
  exitCodeOf,
  warnIfUncommitted
};
