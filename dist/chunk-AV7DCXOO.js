import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inline
} from "./chunk-72ADBTAB.js";
import {
  configSchema,
  example
} from "./chunk-ON377IQW.js";
import {
  withoutMarkers
} from "./chunk-NCKEEBCX.js";
import {
  counted,
  dollars
} from "./chunk-VDTFEIU3.js";
import {
  isResearch,
  profileSchema
} from "./chunk-QJTL3FKZ.js";
import {
  UsageProblem
} from "./chunk-2323HBDT.js";
import {
  blocks,
  bullets,
  clip,
  code,
  fenced,
  table
} from "./chunk-V5O4CATJ.js";
import {
  array,
  boolean,
  int,
  number,
  object,
  record,
  strictObject,
  string,
  union
} from "./chunk-UKFXL7VB.js";

// src/batch/schedule.ts
function inDependencyOrder(tasks) {
  const byName = new Map(tasks.map((task) => [task.name, task]));
  const ordered = /* @__PURE__ */ new Set();
  function visit(task, waiting) {
    if (!task || ordered.has(task)) return;
    if (waiting.includes(task.name)) {
      const cycle = [...waiting.slice(waiting.indexOf(task.name)), task.name].map(code).join(" \u2192 ");
      throw new UsageProblem(`These tasks wait for each other: ${cycle}.`, "Remove one of the dependencies.");
    }
    for (const name of task.dependsOn) visit(byName.get(name), [...waiting, task.name]);
    ordered.add(task);
  }
  for (const task of tasks) visit(task, []);
  return [...ordered];
}
function withSkippedTasks(tasks) {
  const blocking = /* @__PURE__ */ new Set();
  return tasks.map((task) => {
    const isBlocked = task.progress === "waiting" && task.dependsOn.some((name) => blocking.has(name));
    if (isBlocked || task.progress === "unsuccessful") blocking.add(task.name);
    return isBlocked ? { ...task, progress: "skipped" } : task;
  });
}
function tasksToStart(tasks, maxConcurrent) {
  const succeeded = new Set(tasks.filter(({ progress }) => progress === "succeeded").map(({ name }) => name));
  const running = tasks.filter(({ progress }) => progress === "running");
  return tasks.filter(({ progress, dependsOn }) => progress === "waiting" && dependsOn.every((name) => succeeded.has(name))).slice(0, Math.max(0, maxConcurrent - running.length));
}
function isOver(tasks) {
  return tasks.every(({ progress }) => ["succeeded", "unsuccessful", "skipped"].includes(progress));
}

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
function renderSummary(title, rows, isStopped) {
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
  const items = rows.flatMap(({ name, findings = [] }) => findings.map((text2) => `${code(name)}: ${inline(text2)}`));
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

// src/batch/batch-schema.ts
var mostTasks = 100;
var defaultConcurrency = 4;
var text = string().trim().min(1);
var names = array(text.toLowerCase());
var batchTaskOptionsSchema = object({
  agents: example(names.min(1).optional(), '["claude", "codex"]'),
  race: example(boolean().optional(), "true"),
  verify: configSchema.shape.verify,
  read_only: example(boolean().optional(), "true"),
  ...profileSchema.shape
});
var taskSchema = strictObject({
  name: example(text.toLowerCase().regex(/^[a-z0-9][a-z0-9_-]{0,39}$/), '"add-tests"'),
  prompt: example(text.optional(), '"Add tests for the parser."'),
  prompt_file: example(text.optional(), '"prompts/tests.md"'),
  depends_on: example(names.default([]), '["an-earlier-task"]'),
  context_from: example(names.default([]), '["an-earlier-task"]'),
  ...batchTaskOptionsSchema.shape
});
var batchFileSchema = strictObject({
  title: example(text.optional(), '"Move to the new API"'),
  context: example(text.optional(), '"What every task should know."'),
  vars: example(
    record(string(), union([string(), number(), boolean()])).default({}),
    '{ module = "billing" }'
  ),
  defaults: example(
    strictObject({
      max_concurrent: example(int().positive().default(defaultConcurrency), "4"),
      ...batchTaskOptionsSchema.shape
    }).prefault({}),
    "{ max_concurrent = 4 }"
  ),
  task: example(array(taskSchema).min(1), '[{ name = "add-tests", prompt = "\u2026" }]')
});
function isReadOnly(options) {
  return options.read_only ?? isResearch(options);
}
function overridesOf({ agents, race, verify, ...profile }) {
  return { agents, race, verify, profile: profileSchema.parse(profile) };
}

// src/batch/shared-context.ts
var longestReports = 4e4;
function sharedContextFor(reports, rows) {
  const findings = findingsOf(rows);
  const length = Math.floor(longestReports / Math.max(1, reports.length));
  return blocks(
    "This task is one of a batch. If you learn something that the other tasks should know, put it on a line of your final message that starts with `FINDING:`.",
    findings && blocks("The agents of earlier tasks reported this, which nobody has checked:", findings),
    ...reports.map(
      ({ name, report }) => blocks(`The report of the task ${code(name)}:`, fenced(clip(withoutMarkers(report), length), "markdown"))
    )
  );
}

export {
  mostTasks,
  defaultConcurrency,
  batchTaskOptionsSchema,
  batchFileSchema,
  isReadOnly,
  overridesOf,
  inDependencyOrder,
  withSkippedTasks,
  tasksToStart,
  isOver,
  renderSummary,
  batchStatusLine,
  stateOf,
  findingsOf,
  sharedContextFor
};
