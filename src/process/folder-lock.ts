import { existsSync, lstatSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { lutimes } from "node:fs/promises";
import { join } from "node:path";
import { createIfNew } from "./create-if-new.ts";
import { processSpace, startTimeOf } from "./process-identity.ts";

// A lock is a folder of numbered symlinks, of which the highest names the holder or says `free`. Making a symlink is
// atomic and none is ever removed, so of two processes that find the holder dead, only one can make the next.

// A holder whose process cannot be seen from here, as from a container, is known by its heartbeat.
const [heartbeatMs, longestSilenceMs] = [1000, 15_000];

/** Takes the lock unless a living process holds it. The death of its holder frees it, as disposing does. */
export function tryLock(folder: string): Disposable | undefined {
  mkdirSync(folder, { recursive: true });
  const last = lastNumberIn(folder);
  const own = join(folder, String(last + 1));
  const holder = [process.pid, processSpace(), startTimeOf(process.pid)].join(" ");
  if (holderAt(folder, last) !== undefined || !tryLink(holder, own)) return undefined;
  const heartbeat = setInterval(
    () => void lutimes(own, new Date(), new Date()).catch(() => undefined),
    heartbeatMs,
  ).unref();
  return {
    [Symbol.dispose]() {
      clearInterval(heartbeat);
      tryLink("free", join(folder, String(last + 2)));
    },
  };
}

/** The id of the living process that holds the lock, if one does. */
export function holderOf(folder: string): number | undefined {
  return existsSync(folder) ? holderAt(folder, lastNumberIn(folder)) : undefined;
}

function tryLink(text: string, path: string): boolean {
  return createIfNew(() => symlinkSync(text, path));
}

function lastNumberIn(folder: string): number {
  return readdirSync(folder).reduce((last, name) => Math.max(last, Number(name) || 0), 0);
}

function holderAt(folder: string, number: number): number | undefined {
  const link = join(folder, String(number));
  const [pid, space, startTime] = (number === 0 ? "free" : readlinkSync(link)).split(" ");
  if (space === undefined) return undefined;
  const isAlive =
    space === processSpace()
      ? startTime === startTimeOf(Number(pid))
      : Math.abs(Date.now() - lstatSync(link).mtimeMs) < longestSilenceMs;
  return isAlive ? Number(pid) : undefined;
}
