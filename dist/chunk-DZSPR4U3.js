import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readTasks
} from "./chunk-JBROF3BQ.js";
import {
  decisionOn,
  endedResultsOf
} from "./chunk-CW6SX673.js";
import {
  historyOf
} from "./chunk-HMLYB6K4.js";
import {
  recordedResult
} from "./chunk-CKTXNEH2.js";
import {
  branchTips,
  recentCommits
} from "./chunk-SIEJ74YZ.js";
import {
  messageOf
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/local-history.ts
async function localHistory(terminal) {
  const [saved, remote] = await Promise.all([savedHistory(terminal), remoteHistory(terminal)]);
  return [...remote, ...saved];
}
async function savedHistory({ local }) {
  const tasks = readTasks(local);
  if (tasks.length === 0) return [];
  const [tips, merged] = await Promise.all([branchTips(local), recentCommits(local)]);
  return tasks.flatMap((task) => {
    const results = endedResultsOf(task);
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
  const { originOf, tokenIn } = await import("./github-origin-4DFU3VMB.js");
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
