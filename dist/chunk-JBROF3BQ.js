import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  configSchema
} from "./chunk-N46Z5Y25.js";
import {
  resultSchema
} from "./chunk-7ZO776BN.js";
import {
  commitSchema,
  ifReadable,
  openEnumSchema
} from "./chunk-QESKMJ5Z.js";
import {
  storedProfileSchema
} from "./chunk-K3JTXEZC.js";
import {
  _enum,
  array,
  boolean,
  int,
  iso_exports,
  literal,
  looseObject,
  number,
  object,
  record,
  string
} from "./chunk-5CPPGAXC.js";

// src/hosts/cli/tasks/saved-task.ts
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
var runSchema = looseObject({
  kind: openEnumSchema,
  /** The brief, or what a fix asks for, redacted. */
  request: string().optional(),
  start: string(),
  startedAt: iso_exports.datetime(),
  /** Its work has reached its branch and its report. Until then it runs, or its process has died. */
  isOver: boolean(),
  /** The folder of its checkout, which a process that dies leaves behind. */
  scratch: string().optional()
});
var taskFileSchema = looseObject({
  version: int().positive(),
  title: string(),
  issue: int().optional(),
  /** What the whole change is measured against, and the commit whose workflows give the checks. */
  commits: object({ base: string(), config: string() }),
  /** What the first run was given, and later ones take over. */
  options: looseObject({
    agents: array(string()).optional(),
    verify: ifReadable(configSchema.shape.verify.or(literal(true))),
    profile: storedProfileSchema.optional()
  }),
  /** From `--worktree`. The branch is made when there is a commit for it. */
  wantedBranch: string().optional(),
  branch: string().optional(),
  /** Holds the last run's work, when the task's branch could not take it. */
  sideBranch: string().optional(),
  /** After a race: the branches of those who did not win, by entrant. */
  otherBranches: record(string(), string()).optional(),
  runs: array(runSchema),
  decision: ifReadable(
    object({
      is: _enum(["accepted", "rejected"]),
      commit: commitSchema,
      reason: string().optional(),
      isForced: boolean().optional()
    })
  ),
  /** The commit that `aid merge` last took. */
  merged: commitSchema.optional(),
  /** The branch's tip when it was last merged or removed, which may be a person's commit. New work clears it. */
  finalTip: commitSchema.optional(),
  /** The task's last commit when `aid gc` removed its branch. */
  collected: commitSchema.optional()
});
var taskFileName = "task.json";
function tasksFolder({ gitDirectory }) {
  return join(gitDirectory, "aid", "tasks");
}
function savedIds(local) {
  const entries = existsSync(tasksFolder(local)) ? readdirSync(tasksFolder(local), { withFileTypes: true }) : [];
  return entries.flatMap((entry) => entry.isDirectory() ? entry.name : []).sort();
}
function readTasks(local) {
  return savedIds(local).flatMap((id) => readTask(local, id) ?? []);
}
function readTask(local, id) {
  const folder = join(tasksFolder(local), id);
  const hasFile = existsSync(join(folder, taskFileName));
  const file = hasFile && readJson(join(folder, taskFileName), taskFileSchema);
  if (file) return taskOf(id, folder, file);
  return olderTask(id, folder, hasFile);
}
function taskOf(id, folder, file) {
  const runs = file.runs.map((run, index) => {
    const own = runFolder(folder, index);
    return { ...run, folder: own, result: readJson(join(own, handoffFiles.result), resultSchema) };
  });
  return { id, folder, file, runs };
}
function hasNewerResult({ folder, result }) {
  return !result && readJson(join(folder, handoffFiles.result), object({ version: number() })) !== void 0;
}
function runFolder(task, index) {
  return index === 0 ? task : join(task, "runs", String(index + 1));
}
function lockOf({ folder }) {
  return join(folder, "lock");
}
function olderTask(id, folder, isUnreadable) {
  const saved = statSync(join(folder, handoffFiles.result), { throwIfNoEntry: false });
  if (!saved) return void 0;
  const result = isUnreadable ? void 0 : readJson(join(folder, handoffFiles.result), resultSchema);
  const { kind = "unknown", title = "", start = "", base = "", seconds = 0, profile } = result ?? {};
  const run = { kind, start, startedAt: new Date(saved.mtimeMs - seconds * 1e3).toISOString(), isOver: true };
  const file = { version: 1, title, commits: { base, config: base }, options: { profile }, runs: [run] };
  return { id, folder, file, runs: [{ ...run, folder, result }], isUnreadable };
}
function readJson(path, schema) {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return void 0;
  }
}

export {
  taskFileName,
  tasksFolder,
  savedIds,
  readTasks,
  readTask,
  taskOf,
  hasNewerResult,
  runFolder,
  lockOf,
  readJson
};
