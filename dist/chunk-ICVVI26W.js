import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  reportOfRun
} from "./chunk-IDGKBXRI.js";
import {
  printAgentsText,
  printMarkdown
} from "./chunk-X44VLI4N.js";
import {
  restoreTip,
  unbundle,
  unmergedFixOf
} from "./chunk-SDGEW6YR.js";
import {
  findTask
} from "./chunk-OGI32M4K.js";
import {
  hasOpenRun,
  mainRunOf,
  resultsOf,
  taskJson
} from "./chunk-CW6SX673.js";
import {
  firstScreenOf
} from "./chunk-C4PR4YV4.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  withoutMarkers
} from "./chunk-QESKMJ5Z.js";
import {
  print,
  printJson
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import {
  remedyAmong
} from "./chunk-6OAREOXG.js";
import {
  Problem,
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  blocks
} from "./chunk-V5O4CATJ.js";

// src/hosts/cli/show.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
async function show(id, flags, terminal) {
  const { local, redactor } = terminal;
  if (flags.entrant && !flags.diff)
    throw new UsageProblem(
      "An agent's name goes only with `--diff`.",
      `Run \`aid show ${id} --diff ${flags.entrant}\`.`
    );
  const task = await findTask(id, terminal);
  if ((flags.diff ?? flags.output) && !hasOpenRun(task) && resultsOf(task).length === 0) {
    throw new Problem(
      `This version of aid cannot read the task's \`${handoffFiles.result}\`.`,
      `If a newer aid saved it, upgrade this one. \`aid show ${task.id}\` still prints the report.`
    );
  }
  const text = flags.diff ? await diffOfTask(task, flags, local) : textOf(task, flags);
  if (flags.json) printJson({ ...taskJson(task, await branchTips(local)), text: redactor.redact(text) });
  else if (flags.output) printAgentsText(text, redactor);
  else if (flags.transcript) print(text, redactor);
  else if (!flags.diff) printMarkdown(text, redactor);
}
function textOf(task, flags) {
  const { output, full, transcript } = flags;
  if (transcript) return blocks(...task.runs.flatMap(transcriptsOf));
  if (output && full) return blocks(...resultsOf(task).flatMap(messagesIn));
  if (output) {
    const results = resultsOf(task);
    return results.findLast(({ account }) => account)?.account?.text ?? blocks(...results.slice(-1).flatMap(messagesIn));
  }
  return reportsOf(task, flags);
}
function reportsOf(task, { summary }) {
  const main = mainRunOf(task);
  const runs = task.runs.slice(main && task.runs.indexOf(main)).filter(({ isOver }) => isOver);
  return blocks(
    hasOpenRun(task) && `The task is still running. Follow it with \`aid watch ${task.id}\`.`,
    ...runs.map(reportOfRun).map(summary ? firstScreenOf : withoutMarkers)
  );
}
function messagesIn({ kind, account, audits }) {
  const said = [...account ? [account] : [], ...audits.map(({ agent, report }) => ({ agent, text: report }))];
  return said.flatMap(({ agent, text }) => text ? `\u2500\u2500 ${agent} (${kind}) \u2500\u2500

${text}` : []);
}
function transcriptsOf({ folder }, index) {
  const transcripts = join(folder, handoffFiles.transcripts);
  return (existsSync(transcripts) ? readdirSync(transcripts).sort() : []).map((name) => {
    const heading = `${index > 0 ? `run ${index + 1}, ` : ""}${name.replace(/\.txt$/, "")}`;
    return `\u2500\u2500 ${heading} \u2500\u2500
${readFileSync(join(transcripts, name), "utf8").trimEnd()}`;
  });
}
async function diffOfTask(task, { entrant, json }, local) {
  const unsaved = hasOpenRun(task) ? task.runs.at(-1)?.result?.change?.commit : void 0;
  const other = entrant ? commitOfEntrant(entrant.trim().toLowerCase(), task) : unsaved;
  if (other) await unbundle(task, local);
  const tip = other ?? await restoreTip(task, local);
  if (!tip) return "";
  const commit = other ?? await unmergedFixOf(task, tip, local) ?? tip;
  const patch = await local.git(["diff-tree", "--patch", "--binary", task.file.commits.base, commit], { print: !json });
  return patch && `${patch}
`;
}
function commitOfEntrant(name, task) {
  const race = resultsOf(task).findLast((result) => result.race)?.race;
  if (!race)
    throw new UsageProblem("This task was not a race, so it has only one change.", "Leave out the agent's name.");
  const entrant = race.entrants.find((each) => each.name === name);
  const names = race.entrants.map((each) => each.name);
  if (!entrant) throw new UsageProblem(`This race had no agent \`${name}\`.`, remedyAmong(name, names));
  if (entrant.change) return entrant.change.commit;
  throw new Problem(`\`${name}\` left no change.`, "The report's table says how its work ended.");
}

export {
  show,
  reportsOf,
  diffOfTask
};
