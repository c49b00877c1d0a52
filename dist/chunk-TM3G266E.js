import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readTasks
} from "./chunk-VTHDWGA2.js";
import {
  decisionOn
} from "./chunk-HYTILE5D.js";
import {
  historyOf
} from "./chunk-DCNIXR5E.js";
import {
  recordedResult
} from "./chunk-WNNE224E.js";
import {
  branchTips
} from "./chunk-XIDUPYX7.js";
import {
  messageOf
} from "./chunk-2323HBDT.js";

// src/hosts/cli/local-history.ts
var mostCommits = 2e4;
async function localHistory(terminal) {
  const [saved, remote] = await Promise.all([savedHistory(terminal), remoteHistory(terminal)]);
  return [...remote, ...saved];
}
async function savedHistory({ local }) {
  const tasks = readTasks(local);
  if (tasks.length === 0) return [];
  const [tips, commits] = await Promise.all([
    branchTips(local),
    local.git(["rev-list", `--max-count=${mostCommits}`, "HEAD"])
  ]);
  const merged = new Set(commits.split("\n"));
  return tasks.flatMap((task) => {
    const results = task.runs.flatMap(({ isOver, result }) => isOver && result || []);
    const last = results.findLast(({ change }) => change);
    const decision = decisionOn(task, tips)?.is ?? (merged.has(last?.change?.commit ?? "") ? "accepted" : void 0);
    return results.map((result) => ({
      ...recordedResult(result),
      accepted: result === last && decision === "accepted",
      rejected: result === last && decision === "rejected"
    }));
  });
}
async function remoteHistory(terminal) {
  const { originOf, tokenIn } = await import("./github-origin-NFPTVDDV.js");
  const repository = tokenIn(terminal.variables) && await originOf(terminal);
  if (!repository) return [];
  return historyOf(repository, terminal.variables.AID_APP_LOGIN).catch((error) => {
    terminal.log.warn(`Only this clone's tasks count. ${messageOf(error)}`);
    return [];
  });
}

export {
  localHistory
};
