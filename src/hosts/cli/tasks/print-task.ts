import { readFileSync } from "node:fs";
import { join } from "node:path";
import { code } from "../../../markdown/elements.ts";
import { firstScreenOf } from "../../../report/report-parts.ts";
import { handoffFiles } from "../../../task/handoff-format.ts";
import { isSuccess } from "../../../task/outcome.ts";
import { branchTips } from "../local-repository.ts";
import { printMarkdown } from "../print-markdown.ts";
import { type JsonFlag, printJson, type Terminal } from "../terminal.ts";
import type { SavedRun, SavedTask } from "./saved-task.ts";
import { outcomeOfRun, taskJson } from "./task-status.ts";

export function reportOfRun({ folder }: SavedRun): string {
  return readFileSync(join(folder, handoffFiles.report), "utf8");
}

/** Prints how the task's last run ended. Gives the exit code. */
export async function printEnding(task: SavedTask, { json }: JsonFlag, terminal: Terminal): Promise<number> {
  const run = task.runs.at(-1);
  const trouble = run?.result?.trouble;
  if (json) {
    printJson(taskJson(task, await branchTips(terminal.local), run));
    if (trouble) terminal.log.warn(`${trouble.what} ${trouble.remedy}`);
  } else if (run) {
    const where = terminal.dir ? ` --dir ${terminal.dir}` : "";
    const whole = `The whole report: ${code(`aid show ${task.id}${where}`)}`;
    printMarkdown(`${firstScreenOf(reportOfRun(run))}\n\n${whole}`, terminal.redactor);
  }
  if (trouble?.isUsage) return 2;
  return isSuccess(outcomeOfRun(run)) ? 0 : 1;
}

/** Prints what a command did to a task: these sentences, or the task's object with them as its `message`. */
export async function printUpdate(
  task: SavedTask,
  markdown: string,
  { json }: JsonFlag,
  terminal: Terminal,
): Promise<void> {
  if (json) printJson({ ...taskJson(task, await branchTips(terminal.local)), message: markdown });
  else printMarkdown(markdown, terminal.redactor);
}
