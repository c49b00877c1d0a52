import { join } from "node:path";
import { filesIn } from "../../config/read-file.ts";
import { copyLfsObjects } from "../../git/lfs.ts";
import { briefRetries, withRetries } from "../../http/retry-budget.ts";
import { renderReport, saveReport } from "../../report/render-report.ts";
import { firstScreenOf } from "../../report/report-parts.ts";
import { availableBranch, branchFor } from "../../task/branch-names.ts";
import { bundleFile, bundleRef, handoffFiles } from "../../task/handoff-format.ts";
import { isSuccess, outcomeOf } from "../../task/outcome.ts";
import type { Change, Result } from "../../task/result.ts";
import { type TaskKind, typeOf } from "../../task/task-types.ts";
import type { Task } from "../../task/task.ts";
import type { WorkInput } from "../../work/work-input.ts";
import { work } from "../../work/work.ts";
import { type LocalRepository, savedTasks } from "./saved-tasks.ts";
import { printMarkdown, type Terminal } from "./terminal.ts";

/** A task that has ended, and where it is kept. */
export interface FinishedTask {
  result: Result;
  branch: string | undefined;
  /** After a race: the branches of those who did not win, by entrant. */
  otherBranches?: Record<string, string>;
  report: string;
  reportPath: string;
}

/** The work stage in a checkout of its own. It leaves a branch and a saved report, and touches nothing else. */
export async function workLocally(
  task: Task,
  given: Pick<WorkInput, "prompt" | "github" | "overrides"> & Partial<Pick<WorkInput, "readFile">>,
  terminal: Terminal,
  signal: AbortSignal,
  /** Where the change is already, for a task that makes no branch. */
  existingBranch?: string,
): Promise<FinishedTask> {
  const { local, variables, redactor, log } = terminal;
  const handoff = join(savedTasks(local), task.id);
  const reportTarget = { host: "terminal", issue: task.issue } as const;
  const input: WorkInput = {
    readFile: filesIn(local.root),
    ...given,
    source: { kind: "terminal", repository: local.root },
    handoff,
    reportTarget,
    variables,
    holdsWriteToken: async () => false,
    history: async () => (await import("./local-history.ts")).localHistory(terminal),
    redactor,
    log,
  };
  const retries = { ...briefRetries, cancel: signal, log: (text: string) => log.warn(text) };
  const result = await withRetries(retries, () => work(task, input, signal));

  const wanted = branchFor(result.id, result.title);
  const branch =
    typeOf(task).writesFiles && result.change ? await keepAsBranch(result.change, wanted, handoff, local) : undefined;
  const otherBranches: Record<string, string> = {};
  for (const { name, change } of result.race?.entrants.slice(1) ?? []) {
    if (change) otherBranches[name] = await keepAsBranch(change, `${wanted}-${name}`, handoff, local);
  }
  const report = renderReport(result, { ...reportTarget, branch: branch ?? existingBranch, otherBranches });
  return { result, branch, otherBranches, report, reportPath: await saveReport(handoff, report) };
}

/** A task that starts now from a commit, and reads nothing from GitHub. */
export function newTask(id: string, kind: TaskKind, start: string): Task {
  const trigger = { at: new Date().toISOString() };
  return { id, kind, trigger, brief: { sources: [], trusted: [] }, commits: { start, base: start } };
}

/** What `--json` prints for a task. */
export function taskJson({ result, branch, otherBranches, reportPath }: Omit<FinishedTask, "report">): object {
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
      headSha: change?.commit ?? null,
    })),
  };
}

export function printReport(done: FinishedTask, { json }: { json?: boolean }, { log, redactor }: Terminal): void {
  const { result, report } = done;
  if (!json) return printMarkdown(`${firstScreenOf(report)}\n\nThe whole report: aid show ${result.id}`, redactor);
  console.log(JSON.stringify(taskJson(done)));
  if (result.trouble) log.warn(`${result.trouble.what} ${result.trouble.remedy}`);
}

export function exitCodeOf(result: Result): number {
  if (result.trouble?.isUsage) return 2;
  return isSuccess(outcomeOf(result)) ? 0 : 1;
}

export async function warnIfUncommitted({ local, log }: Terminal): Promise<void> {
  if (await local.git(["status", "--porcelain", "--untracked-files=no", "--ignore-submodules"])) {
    log.warn("aid starts from your last commit, without your uncommitted changes.");
  }
}

async function keepAsBranch(
  change: Pick<Change, "commit" | "lfsObjects">,
  wanted: string,
  handoff: string,
  local: LocalRepository,
): Promise<string> {
  const existing = await local.git(["branch", "--list", "--format=%(refname:lstrip=2)"]);
  const branch = availableBranch(wanted, existing.split("\n"));

  await copyLfsObjects(change.lfsObjects, join(handoff, handoffFiles.lfs), join(local.gitDirectory, "lfs/objects"));
  const bundle = join(handoff, bundleFile(change.commit));
  await local.git(["fetch", "--quiet", "--no-write-fetch-head", bundle, `${bundleRef}:refs/heads/${branch}`]);
  return branch;
}
