import { existsSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { identityOf } from "./process-identity.ts";

// A lock is a folder of numbered symlinks, of which the highest names the holder or says `free`. Making a symlink is
// atomic and none is ever removed, so of two processes that find the holder dead, only one can make the next.

/** Takes the lock unless a living process holds it. The death of its holder frees it, as disposing does. */
export function tryLock(folder: string): Disposable | undefined {
  mkdirSync(folder, { recursive: true });
  const last = lastNumberIn(folder);
  if (holderAt(folder, last) !== undefined) return undefined;
  try {
    symlinkSync(`${process.pid} ${identityOf(process.pid)}`, join(folder, String(last + 1)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return undefined;
    throw error;
  }
  return { [Symbol.dispose]: () => symlinkSync("free", join(folder, String(last + 2))) };
}

/** The id of the living process that holds the lock, if one does. */
export function holderOf(folder: string): number | undefined {
  return existsSync(folder) ? holderAt(folder, lastNumberIn(folder)) : undefined;
}

function lastNumberIn(folder: string): number {
  return readdirSync(folder).reduce((last, name) => Math.max(last, Number(name) || 0), 0);
}

function holderAt(folder: string, number: number): number | undefined {
  const holder = number === 0 ? "free" : readlinkSync(join(folder, String(number)));
  const pid = Number.parseInt(holder);
  return pid > 0 && holder === `${pid} ${identityOf(pid)}` ? pid : undefined;
}
