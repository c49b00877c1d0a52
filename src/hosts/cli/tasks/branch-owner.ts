import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SavedTask } from "./saved-task.ts";

/** What aid writes into the reflog of a task's branch. */
export function reflogMessage({ id }: SavedTask): string {
  return `aid task ${id}`;
}

/**
 * A name can be deleted and used again, for other work. Git deletes the reflog with the branch, so its first line says who
 * made the present one. Where that line has expired, the branch is old, and so still the task's.
 */
export function ownsBranch(task: SavedTask, branch: string): boolean {
  const reflog = join(task.folder, "../../../logs/refs/heads", branch);
  const message = existsSync(reflog) ? /^0+ [^\t\n]*\t?(.*)/.exec(readFileSync(reflog, "utf8"))?.[1] : undefined;
  // An older release fetched the branch from the task's bundle.
  return message === undefined || message === reflogMessage(task) || message.includes(`/tasks/${task.id}/`);
}
