import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// A file and not a signal, because one process runs all the tasks of a batch.

const checkMs = 200;

export function askToStop(runFolder: string): void {
  writeFileSync(join(runFolder, "stop"), "");
}

/** Aborts once `aid stop` has asked for that. */
export function watchForStop(runFolder: string): { signal: AbortSignal } & Disposable {
  const controller = new AbortController();
  const timer = setInterval(() => existsSync(join(runFolder, "stop")) && controller.abort(), checkMs);
  return { signal: controller.signal, [Symbol.dispose]: () => clearInterval(timer) };
}
