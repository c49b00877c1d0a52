import { code } from "../markdown/elements.ts";
import { UsageProblem } from "../task/problem.ts";

export interface ScheduledTask {
  name: string;
  dependsOn: readonly string[];
}

/** `open` is a success whose pull request is not merged yet. */
export type BatchTaskState = "waiting" | "running" | "open" | "succeeded" | "unsuccessful" | "skipped";

export function isTaskRunning({ progress }: { progress: BatchTaskState }): boolean {
  return progress === "running";
}

/** Keeps the given order where it can. Throws on a cycle. */
export function inDependencyOrder<Task extends ScheduledTask>(tasks: readonly Task[]): Task[] {
  const byName = new Map(tasks.map((task) => [task.name, task]));
  const ordered = new Set<Task>();
  function visit(task: Task | undefined, waiting: readonly string[]): void {
    if (!task || ordered.has(task)) return;
    if (waiting.includes(task.name)) {
      const cycle = [...waiting.slice(waiting.indexOf(task.name)), task.name].map(code).join(" → ");
      throw new UsageProblem(`These tasks wait for each other: ${cycle}.`, "Remove one of the dependencies.");
    }
    for (const name of task.dependsOn) visit(byName.get(name), [...waiting, task.name]);
    ordered.add(task);
  }

  for (const task of tasks) visit(task, []);
  return [...ordered];
}

/** Skips every waiting task below one that did not succeed. The tasks are in dependency order. */
export function withSkippedTasks<Task extends ScheduledTask & { progress: BatchTaskState }>(
  tasks: readonly Task[],
): Task[] {
  const blocking = new Set<string>();
  return tasks.map((task) => {
    const isBlocked = task.progress === "waiting" && task.dependsOn.some((name) => blocking.has(name));
    if (isBlocked || task.progress === "unsuccessful") blocking.add(task.name);
    return isBlocked ? { ...task, progress: "skipped" } : task;
  });
}

/** The tasks that may start now. A task waits until all that it depends on have succeeded. */
export function tasksToStart<Task extends ScheduledTask & { progress: BatchTaskState }>(
  tasks: readonly Task[],
  maxConcurrent: number,
): Task[] {
  const succeeded = new Set(tasks.filter(({ progress }) => progress === "succeeded").map(({ name }) => name));
  const running = tasks.filter(isTaskRunning);
  return tasks
    .filter(({ progress, dependsOn }) => progress === "waiting" && dependsOn.every((name) => succeeded.has(name)))
    .slice(0, Math.max(0, maxConcurrent - running.length));
}

export function isOver(tasks: readonly { progress: BatchTaskState }[]): boolean {
  return tasks.every(({ progress }) => ["succeeded", "unsuccessful", "skipped"].includes(progress));
}
