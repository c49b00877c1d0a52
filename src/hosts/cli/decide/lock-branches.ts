import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { tryLock } from "../../../process/folder-lock.ts";
import type { LocalRepository } from "../local-repository.ts";
import { pollMs } from "../tasks/find-task.ts";

/** Merges and removals take turns, since each relies on the other branches as it has just seen them. */
export async function lockBranches({ gitDirectory }: LocalRepository): Promise<Disposable> {
  for (;;) {
    const lock = tryLock(join(gitDirectory, "aid", "lock"));
    if (lock) return lock;
    await delay(pollMs);
  }
}
