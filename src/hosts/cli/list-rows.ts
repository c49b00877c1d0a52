import { statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { oneLine } from "../../markdown/format-values.ts";
import { writeAtomically } from "../../process/temporary-files.ts";
import { branchTips } from "./local-repository.ts";
import { asListed } from "./tasks/find-task.ts";
import { readJson, readTask, savedIds, type SavedTask, tasksFolder } from "./tasks/saved-task.ts";
import * as status from "./tasks/task-status.ts";
import type { Terminal } from "./terminal.ts";

const rowSchema = z.object({
  id: z.string(),
  state: z.string(),
  agent: z.string().optional(),
  startedMs: z.number(),
  usd: z.number().optional(),
  /** Some call's cost is unknown. */
  partial: z.boolean(),
  title: z.string(),
  branches: z.array(z.string()),
  /** Changes when the task or one of its branches does. A task that runs has none. */
  stamp: z.string().optional(),
});
export type ListRow = z.infer<typeof rowSchema>;

/** A row for each task. Reading every result is slow, so the rows are kept in a cache, which is safe to delete. */
export async function listRows(tips: status.BranchTips, terminal: Terminal): Promise<ListRow[]> {
  const { local } = terminal;
  const cachePath = join(tasksFolder(local), "../list-cache.json");
  const cached = new Map(readJson(cachePath, z.array(rowSchema))?.map((row) => [row.id, row]));
  const rows: ListRow[] = [];
  for (const id of savedIds(local)) {
    // Each update replaces a file in the task's folder. The time is taken first, so that no update goes unnoticed.
    const changedMs = statSync(join(tasksFolder(local), id), { throwIfNoEntry: false })?.ctimeMs;
    function stampOf({ branches }: ListRow): string {
      return [changedMs, ...branches.map((branch) => tips.get(branch))].join();
    }
    const known = cached.get(id);
    if (known && known.stamp === stampOf(known)) {
      rows.push(known);
      continue;
    }
    const found = readTask(local, id);
    if (!found) continue;
    const task = await asListed(found, terminal);
    // Ending a dead run may have made or moved its branch.
    const row = rowOf(task, task === found ? tips : await branchTips(local));
    rows.push({ ...row, stamp: status.hasOpenRun(found) ? undefined : stampOf(row) });
  }
  // A repository that cannot be written is listed all the same.
  if (rows.some((row) => row !== cached.get(row.id)))
    await writeAtomically(cachePath, JSON.stringify(rows)).catch(() => undefined);
  return rows;
}

function rowOf(task: SavedTask, tips: status.BranchTips): ListRow {
  return {
    id: task.id,
    state: stateOf(task, tips),
    agent: status.agentOf(status.mainRunOf(task)) ?? task.file.options.agents?.[0],
    startedMs: status.startOf(task),
    ...status.totalCostOf(status.resultsOf(task)),
    title: oneLine(status.titleOfTask(task), 200),
    branches: [status.branchOf(task, tips) ?? [], task.file.sideBranch ?? []].flat(),
  };
}

/** The outcome, and what has happened to the change since. */
function stateOf(task: SavedTask, tips: status.BranchTips): string {
  if (status.hasOpenRun(task)) return "running";
  const tip = status.tipOf(task, tips);
  const remarks = [
    tip !== status.lastCommitOf(task) && (status.sideBranchOf(task, tips) ? "fix on another branch" : "new commits"),
    status.isBlocked(task, tip) && "BLOCK",
    status.decisionOn(task, tips)?.is,
    status.isMerged(task, tips) && "merged",
  ];
  return [status.outcomeOfRun(status.mainRunOf(task)), ...remarks.filter(Boolean)].join(", ");
}
