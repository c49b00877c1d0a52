import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { WriteStream } from "node:tty";
import { styleText } from "node:util";
import { clip } from "../../markdown/elements.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { Log } from "../../task/log.ts";
import { messageOf, UsageProblem } from "../../task/problem.ts";
import { type HostEnvironment, printableLines } from "../host-process.ts";
import { type LocalRepository, openLocalRepository } from "./local-repository.ts";
import type { SavedTask } from "./tasks/saved-task.ts";

/** The user's shell and repository. */
export interface Terminal extends HostEnvironment {
  local: LocalRepository;
  log: Log;
  /** What `--dir` said. */
  dir?: string;
  /** Hears that a run has been saved, and is about to work. */
  onStarted?: (task: SavedTask) => Promise<void>;
}

export interface JsonFlag {
  json?: boolean;
}

export async function openTerminal(
  hostEnvironment: HostEnvironment,
  { dir, needsCommit = true }: { dir?: string; needsCommit?: boolean },
): Promise<Terminal> {
  const local = await openLocalRepository(hostEnvironment.variables, dir);
  if (needsCommit && !local.head)
    throw new UsageProblem("This repository has no commit yet.", "Commit your files first.");
  return { ...hostEnvironment, local, dir, log: terminalLog(hostEnvironment.redactor) };
}

/** Live progress on stderr, so that stdout holds the result alone. */
export function terminalLog(redactor: Redactor, output: WriteStream = process.stderr): Log {
  function write(text: string, style: "bold" | "dim" | "yellow", shape: (line: string) => string): void {
    for (const line of printableLines(text, redactor).map(shape)) {
      output.write(`${hasColors(output) ? styleText(style, line) : line}\n`);
    }
  }
  return {
    step: (text) => write(text, "bold", (line) => `▸ ${line}`),
    detail: (text) => write(text, "dim", (line) => clip(`    ${line}`, output.columns || 200)),
    warn: (text) => write(text, "yellow", (line) => `! ${line}`),
  };
}

export function print(text: string, redactor: Redactor): void {
  console.log(printableLines(text.trimEnd(), redactor).join("\n"));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

export function hasColors(output: WriteStream): boolean {
  return output.isTTY && output.hasColors();
}

/** A file that the user names, or stdin for `-`. */
export async function textOf(file: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(
      await (file === "-" || file === "/dev/stdin" ? buffer(process.stdin) : readFile(file)),
    );
  } catch (error) {
    throw new UsageProblem(`\`${file}\` cannot be read: ${messageOf(error)}.`, "Name a text file in UTF-8.", {
      cause: error,
    });
  }
}
