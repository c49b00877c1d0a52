import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { nearest, remedyAmong } from "../../config/did-you-mean.ts";
import { firstScreenOf } from "../../report/report-parts.ts";
import { handoffFiles } from "../../task/handoff-format.ts";
import { withoutMarkers } from "../../task/hidden-markers.ts";
import { Problem, UsageProblem } from "../../task/problem.ts";
import type { Result } from "../../task/result.ts";
import type { ShowOption } from "../../task/show-options.ts";
import { type LocalRepository, savedIds, savedResult, savedTasks, unbundle } from "./saved-tasks.ts";
import { print, printMarkdown, type Terminal } from "./terminal.ts";

export type ShowFlags = Partial<Record<ShowOption, boolean>> & { entrant?: string };

/** `aid show`. */
export async function show(typed: string, flags: ShowFlags, { local, redactor }: Terminal): Promise<void> {
  const id = savedId(typed.trim().toLowerCase().replace(/^#/, ""), local);
  const folder = join(savedTasks(local), id);
  if (flags.entrant && !flags.diff)
    throw new UsageProblem(
      "An agent's name goes only with `--diff`.",
      `Run \`aid show ${id} --diff ${flags.entrant}\`.`,
    );
  if (flags.output) return print(resultOf(id, local).account?.text ?? "", redactor);
  if (flags.transcript) return print(transcriptsIn(join(folder, handoffFiles.transcripts)), redactor);
  if (flags.diff) {
    const result = resultOf(id, local);
    const change = flags.entrant ? changeOfEntrant(flags.entrant.trim().toLowerCase(), result) : result.change;
    if (!change) return;
    await unbundle(local, { id, change });
    // `aid verify` adds no commit, and its change is the whole branch.
    const from = change.commit === result.start ? result.base : result.start;
    await local.git(["diff-tree", "--patch", "--binary", from, change.commit], { print: true });
    return;
  }

  const report = readFileSync(join(folder, handoffFiles.report), "utf8");
  return flags.summary ? printMarkdown(firstScreenOf(report), redactor) : print(withoutMarkers(report), redactor);
}

function changeOfEntrant(name: string, { race }: Result): { commit: string } {
  if (!race) throw new UsageProblem("This task was no race, so it has only one change.", "Leave out the agent's name.");
  const entrant = race.entrants.find((each) => each.name === name);
  const names = race.entrants.map((each) => each.name);
  if (!entrant) throw new UsageProblem(`This race had no agent \`${name}\`.`, remedyAmong(name, names));
  if (entrant.change) return entrant.change;
  throw new Problem(`\`${name}\` left no change.`, "The report's table says how its work ended.");
}

function savedId(id: string, local: LocalRepository): string {
  const known = savedIds(local).filter((each) => existsSync(join(savedTasks(local), each, handoffFiles.report)));
  if (known.includes(id)) return id;
  const meant = nearest(id, known);
  const others = known.length > 0 ? `The ids include ${known.slice(-10).join(", ")}.` : "`aid run` saves one.";
  throw new UsageProblem(`This repository has no saved task \`${id}\`.`, meant ? `Did you mean \`${meant}\`?` : others);
}

function resultOf(id: string, local: LocalRepository): Result {
  const result = savedResult(local, id);
  if (result) return result;
  throw new Problem(
    `This version of aid cannot read the task's \`${handoffFiles.result}\`.`,
    `If a newer aid saved it, upgrade this one. \`aid show ${id}\` still prints the report.`,
  );
}

function transcriptsIn(folder: string): string {
  return (existsSync(folder) ? readdirSync(folder).sort() : [])
    .map((name) => `── ${name.replace(/\.txt$/, "")} ──\n${readFileSync(join(folder, name), "utf8").trimEnd()}`)
    .join("\n\n");
}
