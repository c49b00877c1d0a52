import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { remedyAmong } from "../../config/did-you-mean.ts";
import { blocks } from "../../markdown/elements.ts";
import { firstScreenOf } from "../../report/report-parts.ts";
import { handoffFiles } from "../../task/handoff-format.ts";
import { withoutMarkers } from "../../task/hidden-markers.ts";
import { Problem, UsageProblem } from "../../task/problem.ts";
import type { Result } from "../../task/result.ts";
import type { ShowOption } from "../../task/show-options.ts";
import { branchTips, type LocalRepository } from "./local-repository.ts";
import { findTask } from "./tasks/find-task.ts";
import { reportOfRun } from "./tasks/print-task.ts";
import type { SavedRun, SavedTask } from "./tasks/saved-task.ts";
import { restoreTip, unbundle, unmergedFixOf } from "./tasks/task-branch.ts";
import { hasOpenRun, mainRunOf, resultsOf, taskJson } from "./tasks/task-status.ts";
import { printAgentsText, printMarkdown } from "./print-markdown.ts";
import { type JsonFlag, print, printJson, type Terminal } from "./terminal.ts";

export interface ShowFlags extends Partial<Record<ShowOption, boolean>>, JsonFlag {
  full?: boolean;
  entrant?: string;
}

/** `aid show`. */
export async function show(id: string, flags: ShowFlags, terminal: Terminal): Promise<void> {
  const { local, redactor } = terminal;
  if (flags.entrant && !flags.diff)
    throw new UsageProblem(
      "An agent's name goes only with `--diff`.",
      `Run \`aid show ${id} --diff ${flags.entrant}\`.`,
    );
  const task = await findTask(id, terminal);
  if ((flags.diff ?? flags.output) && !hasOpenRun(task) && resultsOf(task).length === 0) {
    throw new Problem(
      `This version of aid cannot read the task's \`${handoffFiles.result}\`.`,
      `If a newer aid saved it, upgrade this one. \`aid show ${task.id}\` still prints the report.`,
    );
  }

  // A patch goes out byte for byte, for `git apply`.
  const text = flags.diff ? await diffOfTask(task, flags, local) : textOf(task, flags);
  if (flags.json) printJson({ ...taskJson(task, await branchTips(local)), text: redactor.redact(text) });
  else if (flags.output) printAgentsText(text, redactor);
  else if (flags.transcript) print(text, redactor);
  else if (!flags.diff) printMarkdown(text, redactor);
}

function textOf(task: SavedTask, flags: ShowFlags): string {
  const { output, full, transcript } = flags;
  if (transcript) return blocks(...task.runs.flatMap(transcriptsOf));
  if (output && full) return blocks(...resultsOf(task).flatMap(messagesIn));
  if (output) {
    const results = resultsOf(task);
    return (
      results.findLast(({ account }) => account)?.account?.text ?? blocks(...results.slice(-1).flatMap(messagesIn))
    );
  }
  return reportsOf(task, flags);
}

/** The task's own report, and then those of the audits and reviews since. */
export function reportsOf(task: SavedTask, { summary }: ShowFlags): string {
  const main = mainRunOf(task);
  const runs = task.runs.slice(main && task.runs.indexOf(main)).filter(({ isOver }) => isOver);
  return blocks(
    hasOpenRun(task) && `The task is still running. Follow it with \`aid watch ${task.id}\`.`,
    ...runs.map(reportOfRun).map(summary ? firstScreenOf : withoutMarkers),
  );
}

/** All that agents said at the end of their turns in one run, each under its name. */
function messagesIn({ kind, account, audits }: Result): string[] {
  const said = [...(account ? [account] : []), ...audits.map(({ agent, report }) => ({ agent, text: report }))];
  return said.flatMap(({ agent, text }) => (text ? `── ${agent} (${kind}) ──\n\n${text}` : []));
}

function transcriptsOf({ folder }: SavedRun, index: number): string[] {
  const transcripts = join(folder, handoffFiles.transcripts);
  return (existsSync(transcripts) ? readdirSync(transcripts).sort() : []).map((name) => {
    const heading = `${index > 0 ? `run ${index + 1}, ` : ""}${name.replace(/\.txt$/, "")}`;
    return `── ${heading} ──\n${readFileSync(join(transcripts, name), "utf8").trimEnd()}`;
  });
}

/** The whole change, with its last fix. Git prints it, unless it is wanted for `--json`. */
export async function diffOfTask(
  task: SavedTask,
  { entrant, json }: ShowFlags,
  local: LocalRepository,
): Promise<string> {
  const unsaved = hasOpenRun(task) ? task.runs.at(-1)?.result?.change?.commit : undefined;
  const other = entrant ? commitOfEntrant(entrant.trim().toLowerCase(), task) : unsaved;
  if (other) await unbundle(task, local);
  const tip = other ?? (await restoreTip(task, local));
  if (!tip) return "";
  const commit = other ?? (await unmergedFixOf(task, tip, local)) ?? tip;
  const patch = await local.git(["diff-tree", "--patch", "--binary", task.file.commits.base, commit], { print: !json });
  return patch && `${patch}\n`;
}

function commitOfEntrant(name: string, task: SavedTask): string {
  const race = resultsOf(task).findLast((result) => result.race)?.race;
  if (!race)
    throw new UsageProblem("This task was not a race, so it has only one change.", "Leave out the agent's name.");
  const entrant = race.entrants.find((each) => each.name === name);
  const names = race.entrants.map((each) => each.name);
  if (!entrant) throw new UsageProblem(`This race had no agent \`${name}\`.`, remedyAmong(name, names));
  if (entrant.change) return entrant.change.commit;
  throw new Problem(`\`${name}\` left no change.`, "The report's table says how its work ended.");
}
