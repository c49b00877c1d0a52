import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { configSchema } from "../../../config/config-schema.ts";
import { commitSchema } from "../../../task/changed-files.ts";
import { ifReadable, openEnumSchema } from "../../../task/compatibility.ts";
import { handoffFiles } from "../../../task/handoff-format.ts";
import { storedProfileSchema } from "../../../task/profile.ts";
import { type Result, resultSchema } from "../../../task/result.ts";
import type { LocalRepository } from "../local-repository.ts";

const runSchema = z.looseObject({
  kind: openEnumSchema,
  /** The brief, or what a fix asks for, redacted. */
  request: z.string().optional(),
  start: z.string(),
  startedAt: z.iso.datetime(),
  /** Its work has reached its branch and its report. Until then it runs, or its process has died. */
  isOver: z.boolean(),
  /** The folder of its checkout, which a process that dies leaves behind. */
  scratch: z.string().optional(),
});

/** `task.json`. A task that an older release saved has none. */
const taskFileSchema = z.looseObject({
  version: z.int().positive(),
  title: z.string(),
  issue: z.int().optional(),
  /** What the whole change is measured against, and the commit whose workflows give the checks. */
  commits: z.object({ base: z.string(), config: z.string() }),
  /** What the first run was given, and later ones take over. */
  options: z.looseObject({
    agents: z.array(z.string()).optional(),
    verify: ifReadable(configSchema.shape.verify.or(z.literal(true))),
    profile: storedProfileSchema.optional(),
  }),
  /** From `--worktree`. The branch is made when there is a commit for it. */
  wantedBranch: z.string().optional(),
  branch: z.string().optional(),
  /** Holds the last run's work, when the task's branch could not take it. */
  sideBranch: z.string().optional(),
  /** After a race: the branches of those who did not win, by entrant. */
  otherBranches: z.record(z.string(), z.string()).optional(),
  runs: z.array(runSchema),
  decision: ifReadable(
    z.object({
      is: z.enum(["accepted", "rejected"]),
      commit: commitSchema,
      reason: z.string().optional(),
      isForced: z.boolean().optional(),
    }),
  ),
  /** The commit that `aid merge` last took. */
  merged: commitSchema.optional(),
  /** The branch's tip when it was last merged or removed, which may be a person's commit. New work clears it. */
  finalTip: commitSchema.optional(),
  /** The task's last commit when `aid gc` removed its branch. */
  collected: commitSchema.optional(),
});
export type TaskFile = z.infer<typeof taskFileSchema>;

/** One call of the work stage: the first, or a later fix, audit or review. Its folder is its handoff. */
export interface SavedRun extends Pick<
  z.infer<typeof runSchema>,
  "kind" | "request" | "start" | "startedAt" | "isOver" | "scratch"
> {
  folder: string;
  /** Undefined when it has only just started, or this version cannot read it. */
  result: Result | undefined;
}

export interface SavedTask {
  id: string;
  folder: string;
  file: TaskFile;
  /** The oldest first. */
  runs: SavedRun[];
  /** Its files are damaged, or a newer aid's. It can be shown, and not changed. */
  isUnreadable?: boolean;
}

export const taskFileName = "task.json";

/** Saved tasks lie in the Git directory, where they are neither in the working tree nor ever pushed. */
export function tasksFolder({ gitDirectory }: LocalRepository): string {
  return join(gitDirectory, "aid", "tasks");
}

export function savedIds(local: LocalRepository): string[] {
  const entries = existsSync(tasksFolder(local)) ? readdirSync(tasksFolder(local), { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
}

export function readTasks(local: LocalRepository): SavedTask[] {
  return savedIds(local).flatMap((id) => readTask(local, id) ?? []);
}

/** Undefined for a task that is gone, or that has saved nothing yet. */
export function readTask(local: LocalRepository, id: string): SavedTask | undefined {
  const folder = join(tasksFolder(local), id);
  const hasFile = existsSync(join(folder, taskFileName));
  const file = hasFile && readJson(join(folder, taskFileName), taskFileSchema);
  if (file) return taskOf(id, folder, file);
  return olderTask(id, folder, hasFile);
}

export function taskOf(id: string, folder: string, file: TaskFile): SavedTask {
  const runs = file.runs.map((run, index) => {
    const own = runFolder(folder, index);
    return { ...run, folder: own, result: readJson(join(own, handoffFiles.result), resultSchema) };
  });
  return { id, folder, file, runs };
}

/** Whether the run's result is whole, and in a form that this version does not know. */
export function hasNewerResult({ folder, result }: SavedRun): boolean {
  return !result && readJson(join(folder, handoffFiles.result), z.object({ version: z.number() })) !== undefined;
}

/** The first run lies where older releases look for it. */
export function runFolder(task: string, index: number): string {
  return index === 0 ? task : join(task, "runs", String(index + 1));
}

export function lockOf({ folder }: Pick<SavedTask, "folder">): string {
  return join(folder, "lock");
}

/** A task as far as its first run shows it. */
function olderTask(id: string, folder: string, isUnreadable: boolean): SavedTask | undefined {
  const saved = statSync(join(folder, handoffFiles.result), { throwIfNoEntry: false });
  if (!saved) return undefined;
  const result = isUnreadable ? undefined : readJson(join(folder, handoffFiles.result), resultSchema);
  const { kind = "unknown", title = "", start = "", base = "", seconds = 0, profile } = result ?? {};
  const run = { kind, start, startedAt: new Date(saved.mtimeMs - seconds * 1000).toISOString(), isOver: true };
  const file = { version: 1, title, commits: { base, config: base }, options: { profile }, runs: [run] };
  return { id, folder, file, runs: [{ ...run, folder, result }], isUnreadable };
}

/** Undefined for a file that is missing, or that this version cannot read. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}
