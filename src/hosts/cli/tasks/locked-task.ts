import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createIfNew } from "../../../process/create-if-new.ts";
import { tryLock } from "../../../process/folder-lock.ts";
import { writeAtomically } from "../../../process/temporary-files.ts";
import type { LocalRepository } from "../local-repository.ts";
import { lockOf, readTask, type SavedTask, type TaskFile, taskFileName, taskOf, tasksFolder } from "./saved-task.ts";

/** A task that no other process can change until this one disposes of it, or dies. */
export class LockedTask implements Disposable {
  task: SavedTask;
  readonly #lock: Disposable;

  private constructor(task: SavedTask, lock: Disposable) {
    this.task = task;
    this.#lock = lock;
  }

  /** Makes the task's folder, which only one of several processes can do. Where the id is taken, it gets a number. */
  static create(local: LocalRepository, wantedId: string, file: NewTask): LockedTask {
    mkdirSync(tasksFolder(local), { recursive: true });
    for (let number = 1; ; number++) {
      const id = number === 1 ? wantedId : `${wantedId}-${number}`;
      const folder = join(tasksFolder(local), id);
      const lock = createIfNew(() => mkdirSync(folder)) && tryLock(lockOf({ folder }));
      if (lock) return new LockedTask(taskOf(id, folder, { ...file, version: 1, runs: [] }), lock);
    }
  }

  /** Undefined while another process holds it. */
  static tryOpen(local: LocalRepository, task: SavedTask): LockedTask | undefined {
    const lock = tryLock(lockOf(task));
    return lock && new LockedTask(readTask(local, task.id) ?? task, lock);
  }

  async update(changes: Partial<TaskFile>): Promise<void> {
    const { id, folder } = this.task;
    const file = { ...this.task.file, ...changes };
    await writeAtomically(join(folder, taskFileName), `${JSON.stringify(file, undefined, 2)}\n`, { flush: true });
    this.task = taskOf(id, folder, file);
  }

  /** `ofTask` goes into the same write. */
  updateLastRun(changes: Partial<TaskFile["runs"][number]>, ofTask: Partial<TaskFile> = {}): Promise<void> {
    const { runs } = this.task.file;
    return this.update({ ...ofTask, runs: runs.map((run) => (run === runs.at(-1) ? { ...run, ...changes } : run)) });
  }

  [Symbol.dispose](): void {
    this.#lock[Symbol.dispose]();
  }
}

type NewTask = Pick<TaskFile, "title" | "issue" | "commits" | "options" | "wantedBranch">;
