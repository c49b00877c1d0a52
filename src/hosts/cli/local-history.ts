import { historyOf } from "../../github/past-tasks.ts";
import { messageOf } from "../../task/problem.ts";
import type { PastTask } from "../../task/rank-agents.ts";
import { recordedResult } from "../../task/record.ts";
import { branchTips, recentCommits } from "./local-repository.ts";
import { readTasks } from "./tasks/saved-task.ts";
import { decisionOn, endedResultsOf } from "./tasks/task-status.ts";
import type { Terminal } from "./terminal.ts";

/** The tasks saved in this clone and, with a token, those on GitHub. */
export async function localHistory(terminal: Terminal): Promise<PastTask[]> {
  const [saved, remote] = await Promise.all([savedHistory(terminal), remoteHistory(terminal)]);
  return [...remote, ...saved];
}

/** A decision counts for a task's last change. Without one, that change is accepted once the current branch has it. */
async function savedHistory({ local }: Terminal): Promise<PastTask[]> {
  const tasks = readTasks(local);
  if (tasks.length === 0) return [];
  const [tips, merged] = await Promise.all([branchTips(local), recentCommits(local)]);
  return tasks.flatMap((task) => {
    const results = endedResultsOf(task);
    const last = results.findLast(({ change }) => change);
    const decision = decisionOn(task, tips)?.is ?? (merged.has(last?.change?.commit ?? "") ? "accepted" : undefined);
    return results.map((result) => ({
      ...recordedResult(result),
      accepted: result === last && decision === "accepted",
      rejected: result === last && decision === "rejected",
    }));
  });
}

async function remoteHistory(terminal: Terminal): Promise<PastTask[]> {
  const { originOf, tokenIn } = await import("./github-origin.ts");
  const repository = tokenIn(terminal.variables) && (await originOf(terminal));
  if (!repository) return [];
  return historyOf(repository, terminal.variables.AID_APP_LOGIN).catch((error: unknown) => {
    terminal.log.warn(`Only this clone's tasks count. ${messageOf(error)}`);
    return [];
  });
}
