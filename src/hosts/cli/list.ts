import { clip } from "../../markdown/elements.ts";
import { counted, dollars, oneLine } from "../../markdown/format-values.ts";
import { inColumns } from "../../markdown/columns.ts";
import { branchTips } from "./local-repository.ts";
import { allTasks } from "./tasks/find-task.ts";
import type { SavedTask } from "./tasks/saved-task.ts";
import * as status from "./tasks/task-status.ts";
import { type JsonFlag, print, printJson, type Terminal } from "./terminal.ts";

/** `aid list`, the newest last, where a terminal's reader looks first. */
export async function list({ json }: JsonFlag, terminal: Terminal): Promise<void> {
  const [tips, found] = await Promise.all([branchTips(terminal.local), allTasks(terminal)]);
  const tasks = found.toSorted((one, other) => startOf(one) - startOf(other));
  if (json) return printJson(tasks.map((task) => status.taskJson(task, tips)));
  if (tasks.length === 0) return console.log('There are no tasks here yet. Start one with: aid run "Fix the rounding"');

  const rows = tasks.map((task) => [
    task.id,
    stateOf(task, tips),
    status.agentOf(status.mainRunOf(task)) ?? task.file.options.agents?.[0] ?? "-",
    ageOf(startOf(task)),
    costCell(task),
    oneLine(status.titleOfTask(task), 200),
  ]);
  const lines = inColumns([["ID", "STATE", "AGENT", "AGE", "COST", "TITLE"], ...rows]);
  const fitted = lines.map((line) => clip(line, process.stdout.columns || Infinity));
  print(`${fitted.join("\n")}\n\n${counted(tasks.length, "task")}. ${totalSpent(tasks)}`, terminal.redactor);
}

/** The outcome, and what has happened to the change since. */
function stateOf(task: SavedTask, tips: status.BranchTips): string {
  if (status.hasOpenRun(task)) return "running";
  const tip = status.tipOf(task, tips);
  const remarks = [
    tip !== status.lastCommitOf(task) && "new commits",
    [...status.verdictsOn(tip, status.resultsOf(task)).values()].includes("BLOCK") && "BLOCK",
    status.decisionOn(task, tips)?.is,
    tip !== undefined && task.file.merged === tip && "merged",
  ];
  return [status.outcomeOfRun(status.mainRunOf(task)), ...remarks.filter(Boolean)].join(", ");
}

function costCell(task: SavedTask): string {
  const { usd, partial } = status.totalCostOf(status.resultsOf(task));
  if (usd === undefined) return partial ? "unknown" : "-";
  return dollars(usd) + (partial ? "+" : "");
}

function totalSpent(tasks: readonly SavedTask[]): string {
  const { usd = 0 } = status.totalCostOf(tasks.flatMap(status.resultsOf));
  const unpriced = tasks.filter((task) => status.totalCostOf(status.resultsOf(task)).partial).length;
  const rest = unpriced > 0 ? `, without the costs that are unknown in ${counted(unpriced, "task")}` : "";
  return `Total spent: ${dollars(usd)}${rest}.`;
}

function startOf({ file }: SavedTask): number {
  return Date.parse(file.runs[0]?.startedAt ?? "");
}

function ageOf(time: number): string {
  const seconds = Math.max(0, (Date.now() - time) / 1000);
  const units = [
    ["d", 86_400],
    ["h", 3600],
    ["m", 60],
  ] as const;
  const [unit, length] = units.find(([, each]) => seconds >= each) ?? ["s", 1];
  return `${Math.floor(seconds / length)}${unit}`;
}
