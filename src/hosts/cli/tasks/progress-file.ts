import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Redactor } from "../../../secrets/redactor.ts";
import type { Log } from "../../../task/log.ts";

const entrySchema = z.tuple([z.enum(["step", "detail", "warn"]), z.string()]);

function progressIn(runFolder: string): string {
  return join(runFolder, "progress.jsonl");
}

/** A log that also writes into the run's folder, from where `aid watch` shows it. */
export function savingProgress(log: Log, runFolder: string, redactor: Redactor): Log {
  mkdirSync(runFolder, { recursive: true });
  function write(level: keyof Log, text: string): void {
    log[level](text);
    try {
      appendFileSync(progressIn(runFolder), `${JSON.stringify([level, redactor.redact(text)])}\n`);
    } catch {
      // On a full disk the task must still get as far as saying so.
    }
  }
  return {
    step: (text) => write("step", text),
    detail: (text) => write("detail", text),
    warn: (text) => write("warn", text),
  };
}

/** Makes a function that gives `log` the whole lines which have been saved since its last call. */
export function followProgress(runFolder: string, log: Log): () => void {
  const path = progressIn(runFolder);
  let offset = 0;
  return function showNew() {
    if (!existsSync(path)) return;
    const bytes = Buffer.alloc(Math.max(0, statSync(path).size - offset));
    const file = openSync(path, "r");
    readSync(file, bytes, 0, bytes.length, offset);
    closeSync(file);
    const whole = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
    offset += whole.length;
    for (const [level, text] of whole.toString().split("\n").flatMap(entryIn)) log[level](text);
  };
}

/** A full disk can leave half a line. */
function entryIn(line: string): z.infer<typeof entrySchema>[] {
  try {
    return [entrySchema.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}
