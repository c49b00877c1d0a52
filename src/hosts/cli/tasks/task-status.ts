import { join } from "node:path";
import { branchFor, withoutPrefix } from "../../../task/branch-names.ts";
import { handoffFiles } from "../../../task/handoff-format.ts";
import { isSuccess, outcomeOf } from "../../../task/outcome.ts";
import { costOf, type Result } from "../../../task/result.ts";
import { recordedTypeOf } from "../../../task/task-types.ts";
import { ownsBranch } from "./branch-owner.ts";
import type { SavedRun, SavedTask, TaskFile } from "./saved-task.ts";

/** Each local branch's tip, by name. */
export type BranchTips = ReadonlyMap<string, string>;

/** For a task from `findTask` or `allTasks`, which end a run whose process is dead, this means that it is running. */
export function hasOpenRun({ runs }: SavedTask): boolean {
  return runs.at(-1)?.isOver === false;
}

/** The run whose outcome is the task's. An audit, a review, or a fix that finds nothing to change leaves that as it is. */
export function mainRunOf({ runs }: SavedTask): SavedRun | undefined {
  const checking = runs.filter((run) => recordedTypeOf(run)?.runsChecks);
  const leftChange = checking.some(({ result }) => result?.change);
  return checking.findLast((run) => !leftChange || outcomeOfRun(run) !== "unchanged") ?? runs.at(-1);
}

export function resultsOf({ runs }: SavedTask): Result[] {
  return runs.flatMap(({ result }) => result ?? []);
}

export function endedResultsOf({ runs }: Pick<SavedTask, "runs">): Result[] {
  return runs.flatMap(({ isOver, result }) => (isOver && result) || []);
}

/** Whether any of its runs was to change files. */
export function writesFiles({ runs }: SavedTask): boolean {
  return runs.some((run) => recordedTypeOf(run)?.writesFiles);
}

export function outcomeOfRun(run: SavedRun | undefined): string {
  return run?.result ? outcomeOf(run.result) : "unknown";
}

export function hasSucceeded(task: SavedTask): boolean {
  return [mainRunOf(task), task.runs.at(-1)].map(outcomeOfRun).every(isSuccess);
}

/** The newest commit that aid made or checked for the task. */
export function lastCommitOf(task: SavedTask): string | undefined {
  return resultsOf(task).findLast(({ change }) => change)?.change?.commit;
}

/** The task's branch, which may be gone. Undefined when it has had none, or its name now belongs to other work. */
export function branchOf(task: SavedTask, tips: BranchTips): string | undefined {
  const branch = task.file.branch ?? branchOfOlderTask(task, tips);
  return branch !== undefined && (!tips.has(branch) || ownsBranch(task, branch)) ? branch : undefined;
}

/** An older release did not save the name, which follows from the id and the title. */
function branchOfOlderTask({ id, file, runs: [first] }: SavedTask, tips: BranchTips): string | undefined {
  if (!first?.result?.change || !recordedTypeOf(first)?.writesFiles || !first.isOver) return undefined;
  const usual = branchFor(id, file.title);
  return [usual, `aid--${withoutPrefix(usual)}`].find((name) => tips.has(name));
}

/** The commit that a decision is about: the branch's tip, which a person may have moved. */
export function tipOf(task: SavedTask, tips: BranchTips): string | undefined {
  return tips.get(branchOf(task, tips) ?? "") ?? task.file.finalTip ?? lastCommitOf(task);
}

/** The branch that holds a fix which the task's branch could not take, for as long as it exists. */
export function sideBranchOf({ file: { sideBranch } }: SavedTask, tips: BranchTips): string | undefined {
  return sideBranch !== undefined && tips.has(sideBranch) ? sideBranch : undefined;
}

/** A decision holds for the exact commit that it was made on. */
export function decisionOn(task: SavedTask, tips: BranchTips): TaskFile["decision"] {
  const { decision } = task.file;
  return decision?.commit === tipOf(task, tips) ? decision : undefined;
}

/** Whether `aid merge` took the task's present commit. */
export function isMerged(task: SavedTask, tips: BranchTips): boolean {
  return task.file.merged !== undefined && task.file.merged === tipOf(task, tips);
}

/** Each auditor's latest verdict on a commit. */
export function verdictsOn(commit: string | undefined, results: readonly Result[]): Map<string, string | undefined> {
  const audited = results.filter(({ change, start }) => (change?.commit ?? start) === commit);
  const given = audited.flatMap(({ audits }) => audits.filter(({ verdict }) => verdict));
  return new Map(given.map(({ agent, verdict }) => [agent, verdict]));
}

export function isBlocked(task: SavedTask, commit: string | undefined): boolean {
  return [...verdictsOn(commit, resultsOf(task)).values()].includes("BLOCK");
}

export function totalCostOf(results: readonly Result[]): ReturnType<typeof costOf> {
  return costOf({
    attempts: results.flatMap(({ attempts }) => attempts),
    audits: results.flatMap(({ audits }) => audits),
  });
}

export function startOf({ runs }: SavedTask): number {
  return Date.parse(runs[0]?.startedAt ?? "");
}

export function titleOfTask({ file, runs }: SavedTask): string {
  return runs[0]?.result?.title || file.title;
}

export function agentOf(run: SavedRun | undefined): string | undefined {
  const { account, attempts = [], audits = [] } = run?.result ?? {};
  return account?.agent ?? [...audits, ...attempts].at(-1)?.agent;
}

/** What `--json` prints for a task. The facts of one run are those of `run`. */
export function taskJson(task: SavedTask, tips: BranchTips, run = mainRunOf(task)): Record<string, unknown> {
  const { id, file } = task;
  const result = run?.result;
  const branch = sideBranchOf(task, tips) ?? branchOf(task, tips) ?? null;
  return {
    id,
    outcome: hasOpenRun(task) ? null : outcomeOfRun(run),
    agent: result?.account?.agent ?? null,
    branch,
    headSha: lastCommitOf(task) ?? null,
    reportPath: join(run?.folder ?? task.folder, handoffFiles.report),
    attempts: result?.attempts.map(({ agent, ending }) => ({ agent, ending })) ?? [],
    title: titleOfTask(task),
    startedAt: file.runs[0]?.startedAt,
    costUsd: totalCostOf(resultsOf(task)).usd ?? null,
    verdicts: Object.fromEntries(verdictsOn(tipOf(task, tips) ?? run?.start, resultsOf(task))),
    decision: decisionOn(task, tips)?.is ?? null,
    merged: isMerged(task, tips),
    race: result?.race?.entrants.map(({ name, agent, ending, place, change }, index) => ({
      name,
      agent,
      ending,
      place,
      branch: index === 0 ? branch : (file.otherBranches?.[name] ?? null),
      headSha: change?.commit ?? null,
    })),
  };
}
