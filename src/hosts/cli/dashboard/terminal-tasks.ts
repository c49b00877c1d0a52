import { EventEmitter } from "node:events";
import { shortSha } from "../../../markdown/format-values.ts";
import { sum } from "../../../task/collections.ts";
import { UsageProblem } from "../../../task/problem.ts";
import { recordedResult } from "../../../task/record.ts";
import type { StatusView, TaskView } from "../../dashboard/api-types.ts";
import type { OpenedTask, TaskEntry, TaskSource } from "../../dashboard/task-source.ts";
import { listRows } from "../list-rows.ts";
import { branchTips, recentCommits } from "../local-repository.ts";
import { diffOfTask, reportsOf } from "../show.ts";
import { allTasks, findTask } from "../tasks/find-task.ts";
import type { SavedTask } from "../tasks/saved-task.ts";
import { askToStop } from "../tasks/stop-file.ts";
import * as status from "../tasks/task-status.ts";
import type { Terminal } from "../terminal.ts";

const repository = "terminal";
const idPrefix = "terminal/task/";

/** The tasks that are saved in this clone. */
export class TerminalTasks implements TaskSource {
  readonly changes = new EventEmitter<{ change: [repository: string] }>().setMaxListeners(0);
  readonly #terminal: Terminal;
  #entries: readonly TaskEntry[] = [];
  #seen = "";

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  /** Reads the tasks again if any of them, or any branch, has changed. */
  async refresh(): Promise<void> {
    const { local } = this.#terminal;
    const tips = await branchTips(local);
    const seen = JSON.stringify([await listRows(tips, this.#terminal), [...tips]]);
    if (seen === this.#seen) return;
    const [tasks, merged] = await Promise.all([allTasks(this.#terminal), recentCommits(local)]);
    this.#entries = tasks.map((task) => entryOf(task, tips, merged));
    this.#seen = seen;
    this.changes.emit("change", repository);
  }

  entries(): readonly TaskEntry[] {
    return this.#entries;
  }

  async open(id: string): Promise<OpenedTask | undefined> {
    const entry = this.#entries.find(({ view }) => view.id === id);
    if (!entry) return undefined;
    const { local, redactor } = this.#terminal;
    const task = await findTask(id.slice(idPrefix.length), this.#terminal);
    return {
      ...entry,
      report: async () => reportsOf(task, {}),
      diff: async () => redactor.redact(await diffOfTask(task, { json: true }, local)) || undefined,
      async stop() {
        const run = task.runs.at(-1);
        if (!run || run.isOver) throw new UsageProblem("The task has ended already.", "There is nothing to stop.");
        askToStop(run.folder);
      },
      retry: () =>
        Promise.reject(
          new UsageProblem("The dashboard cannot retry a task that ran in a terminal.", `Run \`aid fix ${task.id}\`.`),
        ),
    };
  }

  status(): StatusView {
    return { problem: null, readAt: new Date().toISOString(), reading: null, repositories: [repository] };
  }
}

function entryOf(task: SavedTask, tips: status.BranchTips, commits: ReadonlySet<string>): TaskEntry {
  const [main, tip, results] = [status.mainRunOf(task), status.tipOf(task, tips), status.resultsOf(task)];
  const recorded = results.map(recordedResult);
  const isChange = tip !== undefined && status.writesFiles(task);
  const isMerged = isChange && (status.isMerged(task, tips) || commits.has(tip));
  const recordedOutcome = status.hasOpenRun(task) ? null : status.outcomeOfRun(main);
  const now = isChange && !isMerged && recordedOutcome ? standingOf(task, tip) : undefined;
  const agent = main?.result?.account?.agent;
  const view: TaskView = {
    id: idPrefix + task.id,
    repository,
    number: task.file.issue ?? 0,
    title: status.titleOfTask(task),
    kind: main?.kind ?? "unknown",
    state: isMerged && recordedOutcome ? "merged" : stateOf(task, tips),
    outcome: now?.outcome ?? recordedOutcome,
    recordedOutcome,
    warning: now?.warning ?? null,
    agent: agent ?? null,
    costUsd: status.totalCostOf(results).usd ?? null,
    seconds: Math.round(sum(results, ({ seconds }) => seconds)),
    startedAt: new Date(status.startOf(task)).toISOString(),
    url: "",
    runUrl: "",
    pullRequest: null,
    pullRequestUrl: null,
    canRetry: false,
    isStopping: false,
  };
  return {
    view,
    attempts: recorded.flatMap(({ attempts = [] }) => attempts),
    audits: recorded.flatMap(({ audits = [] }) => audits),
    change: isChange ? { key: view.id, isMerged, author: agent } : undefined,
  };
}

/** A change whose branch a person has deleted waits for nobody. */
function stateOf(task: SavedTask, tips: status.BranchTips): TaskView["state"] {
  if (status.hasOpenRun(task)) return "running";
  const decision = status.decisionOn(task, tips)?.is;
  const branch = status.branchOf(task, tips);
  if (decision === "rejected" || (branch !== undefined && !tips.has(branch))) return "closed";
  if (decision) return decision;
  return branch !== undefined || status.outcomeOfRun(status.mainRunOf(task)) === "needs-input" ? "waiting" : "ended";
}

function standingOf(task: SavedTask, tip: string): { outcome: string; warning: string } | undefined {
  if (status.isBlocked(task, tip)) return { outcome: "blocked", warning: `An audit says BLOCK on ${shortSha(tip)}.` };
  if (tip === status.lastCommitOf(task)) return undefined;
  return {
    outcome: "unverified",
    warning: `Commit ${shortSha(tip)} was added to its branch after this task's checks.`,
  };
}
