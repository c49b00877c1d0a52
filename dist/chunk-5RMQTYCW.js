import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configSchema,
  example
} from "./chunk-N46Z5Y25.js";
import {
  isResearch,
  profileSchema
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
  number,
  object,
  record,
  strictObject,
  string,
  union
} from "./chunk-5CPPGAXC.js";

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
  isOver
};
