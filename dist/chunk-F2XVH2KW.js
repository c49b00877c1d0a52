import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configSchema,
  example
} from "./chunk-N46Z5Y25.js";
import {
  isFromAid,
  recordSchema
} from "./chunk-CKTXNEH2.js";
import {
  fromMarker,
  ifReadable,
  toMarker
} from "./chunk-QESKMJ5Z.js";
import {
  isResearch,
  profileSchema,
  storedProfileSchema
} from "./chunk-K3JTXEZC.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  array,
  boolean,
  int,
  iso_exports,
  number,
  object,
  record,
  strictObject,
  string,
  union
} from "./chunk-5CPPGAXC.js";

// src/batch/schedule.ts
function isTaskRunning({ progress }) {
  return progress === "running";
}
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
  const running = tasks.filter(isTaskRunning);
  return tasks.filter(({ progress, dependsOn }) => progress === "waiting" && dependsOn.every((name) => succeeded.has(name))).slice(0, Math.max(0, maxConcurrent - running.length));
}
function isOver(tasks) {
  return tasks.every(({ progress }) => ["succeeded", "unsuccessful", "skipped"].includes(progress));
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

// src/batch/batch-record.ts
var memberSchema = object({
  issue: int(),
  name: string().regex(/^(?:#\d+|[\w-]+)$/),
  /** The tasks that it depends on, as indexes in the list, which are shorter than names. */
  after: array(int()),
  /** The start of the digest of its title and body, when the batch was asked for. */
  digest: string(),
  /** Its last settled run, kept to save a request. It holds for as long as the issue has this many comments. */
  seen: ifReadable(
    recordSchema.pick({ outcome: true, pullRequest: true, costUsd: true, findings: true }).extend({ comments: int(), id: int(), stranded: boolean().optional() })
  ),
  /** False once its pull request has been closed without a merge. */
  merged: boolean().optional()
});
var batchRecordSchema = object({
  version: int().positive(),
  title: string().optional(),
  /** The id of the latest `/aid batch` comment. */
  command: int(),
  maxConcurrent: int().positive(),
  stopped: boolean(),
  /** A command has given its TOML, so any in the issue is older. */
  isGiven: boolean().optional(),
  /** When the hourly limit resets, while that holds tasks back. */
  waitsUntil: ifReadable(iso_exports.datetime()),
  members: array(memberSchema).max(mostTasks)
});
var specSchema = object({
  version: int().positive(),
  parent: int(),
  name: string(),
  contextFrom: array(string()),
  /** The task's options. */
  manner: batchTaskOptionsSchema.pick({ agents: true, race: true, verify: true, read_only: true }).and(storedProfileSchema)
});
var findingsRequest = "This task is one of a batch. If you learn something that the other tasks should know, put it on a line of your final message that starts with `FINDING:`.";
var longestRecord = 32e3;
function batchMarker(record2) {
  const hidden = toMarker("batch", record2);
  if (hidden.length <= longestRecord) return hidden;
  const last = record2.members.findLast(({ seen }) => seen);
  const members = record2.members.map((member) => member === last ? { ...member, seen: void 0 } : member);
  return last ? batchMarker({ ...record2, members }) : hidden;
}
function batchIn(body) {
  const members = array(memberSchema.loose()).max(mostTasks);
  return fromMarker(body, "batch", batchRecordSchema.extend({ members }).loose());
}
function subIssueBody(parent, { name, prompt, contextFrom, options }) {
  const spec = { version: 1, parent, name, contextFrom, manner: options };
  return `${toMarker("task", spec)}
${prompt}

${findingsRequest}`;
}
function specOf(issue, account) {
  return isFromAid(issue, account) ? fromMarker(issue.body, "task", specSchema) : void 0;
}

export {
  isTaskRunning,
  inDependencyOrder,
  withSkippedTasks,
  tasksToStart,
  isOver,
  mostTasks,
  defaultConcurrency,
  batchTaskOptionsSchema,
  batchFileSchema,
  isReadOnly,
  overridesOf,
  findingsRequest,
  batchMarker,
  batchIn,
  subIssueBody,
  specOf
};
