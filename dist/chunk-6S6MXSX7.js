import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  _enum,
  string,
  tuple
} from "./chunk-5CPPGAXC.js";

// src/hosts/cli/tasks/progress-file.ts
import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
var entrySchema = tuple([_enum(["step", "detail", "warn"]), string()]);
function progressIn(runFolder) {
  return join(runFolder, "progress.jsonl");
}
function savingProgress(log, runFolder, redactor) {
  mkdirSync(runFolder, { recursive: true });
  function write(level, text) {
    log[level](text);
    try {
      appendFileSync(progressIn(runFolder), `${JSON.stringify([level, redactor.redact(text)])}
`);
    } catch {
    }
  }
  return {
    step: (text) => write("step", text),
    detail: (text) => write("detail", text),
    warn: (text) => write("warn", text)
  };
}
function followProgress(runFolder, log) {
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
function entryIn(line) {
  try {
    return [entrySchema.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

export {
  savingProgress,
  followProgress
};
