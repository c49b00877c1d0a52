import { inColumns } from "../../markdown/columns.ts";
import { clip } from "../../markdown/elements.ts";
import { counted, dollars } from "../../markdown/format-values.ts";
import { sum } from "../../task/collections.ts";
import { type ListRow, listRows } from "./list-rows.ts";
import { branchTips } from "./local-repository.ts";
import { allTasks } from "./tasks/find-task.ts";
import { startOf, taskJson } from "./tasks/task-status.ts";
import { type JsonFlag, print, printJson, type Terminal } from "./terminal.ts";

/** `aid list`, the newest last, where a terminal's reader looks first. */
export async function list({ json }: JsonFlag, terminal: Terminal): Promise<void> {
  if (json) {
    const tasks = (await allTasks(terminal)).sort((one, other) => startOf(one) - startOf(other));
    const tips = await branchTips(terminal.local);
    return printJson(tasks.map((task) => taskJson(task, tips)));
  }
  const rows = (await listRows(await branchTips(terminal.local), terminal)).sort(
    (one, other) => one.startedMs - other.startedMs,
  );
  if (rows.length === 0) return console.log('There are no tasks here yet. Start one with: aid run "Fix the rounding"');

  const cells = rows.map((row) => [
    row.id,
    row.state,
    row.agent ?? "-",
    ageOf(row.startedMs),
    costCell(row),
    row.title,
  ]);
  const lines = inColumns([["ID", "STATE", "AGENT", "AGE", "COST", "TITLE"], ...cells]);
  const fitted = lines.map((line) => clip(line, process.stdout.columns || Infinity));
  print(`${fitted.join("\n")}\n\n${counted(rows.length, "task")}. ${totalSpent(rows)}`, terminal.redactor);
}

function costCell({ usd, partial }: ListRow): string {
  if (usd === undefined) return partial ? "unknown" : "-";
  return dollars(usd) + (partial ? "+" : "");
}

function totalSpent(rows: readonly ListRow[]): string {
  const unpriced = rows.filter(({ partial }) => partial).length;
  const rest = unpriced > 0 ? `, plus an unknown cost in ${counted(unpriced, "task")}` : "";
  return `Total spent: ${dollars(sum(rows, ({ usd = 0 }) => usd))}${rest}.`;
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
