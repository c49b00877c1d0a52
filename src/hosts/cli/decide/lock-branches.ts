import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { holderOf, tryLock } from "../../../process/folder-lock.ts";
import { pollMs } from "../tasks/find-task.ts";
import type { Terminal } from "../terminal.ts";

/** Merges and removals take turns, since each relies on the other branches as it has just seen them. */
export async function lockBranches({ local, log }: Terminal): Promise<Disposable> {
  const folder = join(local.gitDirectory, "aid", "lock");
  for (let tries = 1; ; tries++) {
    const lock = tryLock(folder);
    if (lock) return lock;
    if (tries === 10) log.step(`Waiting for another merge or gc (process ${holderOf(folder)})`);
    await delay(pollMs);
  }
}
