import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  findingsRequest,
  isOver
} from "./chunk-F2XVH2KW.js";
import {
  inline
} from "./chunk-BKPKD2WW.js";
import {
  withoutMarkers
} from "./chunk-QESKMJ5Z.js";
import {
  counted,
  dollars,
  timeOfDay
} from "./chunk-GPSKS673.js";
import {
  blocks,
  bullets,
  clip,
  code,
  fenced,
  table
} from "./chunk-V5O4CATJ.js";

// src/batch/batch-summary.ts
var colours = {
  waiting: "#eaeef2",
  running: "#b6e3ff",
  open: "#fff8c5",
  succeeded: "#aceebb",
  unsuccessful: "#ffcecb",
  skipped: "#d0d7de"
};
var mostEdges = 500;
var longestFindings = 1e4;
function renderSummary(title, rows, isStopped, waitsUntil) {
  const costs = rows.flatMap(({ costUsd }) => costUsd ?? []);
  const cost = costs.length > 0 ? ` Known cost: ${dollars(costs.reduce((sum, each) => sum + each))}.` : "";
  const cells = rows.map((row) => [
    [row.issue && `#${row.issue}`, !row.name.startsWith("#") && code(row.name)].filter(Boolean).join(" "),
    inline(stateOf(row), 160),
    row.pullRequest ? `#${row.pullRequest}` : row.branch ? code(row.branch) : "",
    row.outcome ? dollars(row.costUsd) : ""
  ]);
  const findings = findingsOf(rows);
  return blocks(
    `## Batch${title ? `: ${inline(title, 200)}` : ""}`,
    `**${batchStatusLine(rows, isStopped)}**${cost}`,
    waitsUntil && `Few of GitHub's API requests for this hour are left, so further tasks wait until ${timeOfDay(waitsUntil)}. The batch then goes on by itself. If it does not, comment \`/aid batch\`.`,
    graphOf(rows),
    table(["Task", "Outcome", "Change", "Cost"], cells),
    findings && blocks("### Findings", findings)
  );
}
function batchStatusLine(rows, isStopped) {
  const succeeded = rows.filter(({ progress }) => progress === "succeeded").length;
  const state = isStopped ? "Stopped" : isOver(rows) ? "Ended" : "Under way";
  return `${state}: ${succeeded} of ${counted(rows.length, "task")} succeeded.`;
}
function stateOf({ progress, outcome, remark, pullRequest }) {
  if (progress === "open") return `${outcome}, waits for its merge`;
  if (progress === "succeeded") return pullRequest ? `${outcome}, merged` : outcome ?? "done";
  return progress === "unsuccessful" ? [outcome, remark].filter(Boolean).join(": ") : progress;
}
function findingsOf(rows) {
  const items = rows.flatMap(({ name, findings = [] }) => findings.map((text) => `${code(name)}: ${inline(text)}`));
  let length = 0;
  return bullets(items.filter((item) => (length += item.length) <= longestFindings));
}
function graphOf(rows) {
  const ids = new Map(rows.map(({ name }, index) => [name, `t${index}`]));
  const edges = rows.flatMap(
    ({ name, dependsOn }) => dependsOn.map((other) => `${ids.get(other)} --> ${ids.get(name)}`)
  );
  if (edges.length > mostEdges) return void 0;
  const nodes = rows.map(({ name, progress }) => `${ids.get(name)}["${name.replace("#", "#35;")}"]:::${progress}`);
  const styles = Object.entries(colours).filter(([name]) => rows.some(({ progress }) => progress === name)).map(([name, colour]) => `classDef ${name} fill:${colour},color:#1f2328`);
  return fenced(["flowchart LR", ...nodes, ...edges, ...styles].join("\n  "), "mermaid");
}

// src/batch/shared-context.ts
var longestReports = 4e4;
function sharedContextFor(reports, rows) {
  const findings = findingsOf(rows);
  const length = Math.floor(longestReports / Math.max(1, reports.length));
  return blocks(
    findingsRequest,
    findings && blocks("The agents of earlier tasks reported this, which nobody has checked:", findings),
    ...reports.map(
      ({ name, report }) => blocks(`The report of the task ${code(name)}:`, fenced(clip(withoutMarkers(report), length), "markdown"))
    )
  );
}

export {
  renderSummary,
  batchStatusLine,
  stateOf,
  findingsOf,
  sharedContextFor
};
