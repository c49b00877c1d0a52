import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  historyOf
} from "./chunk-JQV4EQ3H.js";
import {
  recordedResult
} from "./chunk-5YA2AEF4.js";
import {
  savedIds,
  savedResult
} from "./chunk-PPTDP4PQ.js";
import {
  messageOf
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/local-history.ts
var mostCommits = 2e4;
async function localHistory(terminal) {
  const [saved, remote] = await Promise.all([savedHistory(terminal), remoteHistory(terminal)]);
  return [...remote, ...saved];
}
async function savedHistory({ local }) {
  const results = savedIds(local).flatMap((id) => savedResult(local, id) ?? []);
  if (results.length === 0) return [];
  const merged = new Set((await local.git(["rev-list", `--max-count=${mostCommits}`, "HEAD"])).split("\n"));
  return results.map((result) => ({ ...recordedResult(result), accepted: merged.has(result.change?.commit ?? "") }));
}
async function remoteHistory(terminal) {
  const { originOf, tokenIn } = await import("./github-origin-XUR4PZZM.js");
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
