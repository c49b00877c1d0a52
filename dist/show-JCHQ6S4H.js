import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  firstScreenOf
} from "./chunk-ECNP5T6J.js";
import {
  print,
  printMarkdown
} from "./chunk-SOQGZIAE.js";
import "./chunk-JB3VBW4G.js";
import {
  savedIds,
  savedResult,
  savedTasks,
  unbundle
} from "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import {
  nearest,
  remedyAmong
} from "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import {
  withoutMarkers
} from "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  UsageProblem
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/show.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
async function show(typed, flags, { local, redactor }) {
  const id = savedId(typed.trim().toLowerCase().replace(/^#/, ""), local);
  const folder = join(savedTasks(local), id);
  if (flags.entrant && !flags.diff)
    throw new UsageProblem(
      "An agent's name goes only with `--diff`.",
      `Run \`aid show ${id} --diff ${flags.entrant}\`.`
    );
  if (flags.output) return print(resultOf(id, local).account?.text ?? "", redactor);
  if (flags.transcript) return print(transcriptsIn(join(folder, handoffFiles.transcripts)), redactor);
  if (flags.diff) {
    const result = resultOf(id, local);
    const change = flags.entrant ? changeOfEntrant(flags.entrant.trim().toLowerCase(), result) : result.change;
    if (!change) return;
    await unbundle(local, { id, change });
    const from = change.commit === result.start ? result.base : result.start;
    await local.git(["diff-tree", "--patch", "--binary", from, change.commit], { print: true });
    return;
  }
  const report = readFileSync(join(folder, handoffFiles.report), "utf8");
  return flags.summary ? printMarkdown(firstScreenOf(report), redactor) : print(withoutMarkers(report), redactor);
}
function changeOfEntrant(name, { race }) {
  if (!race) throw new UsageProblem("This task was no race, so it has only one change.", "Leave out the agent's name.");
  const entrant = race.entrants.find((each) => each.name === name);
  const names = race.entrants.map((each) => each.name);
  if (!entrant) throw new UsageProblem(`This race had no agent \`${name}\`.`, remedyAmong(name, names));
  if (entrant.change) return entrant.change;
  throw new Problem(`\`${name}\` left no change.`, "The report's table says how its work ended.");
}
function savedId(id, local) {
  const known = savedIds(local).filter((each) => existsSync(join(savedTasks(local), each, handoffFiles.report)));
  if (known.includes(id)) return id;
  const meant = nearest(id, known);
  const others = known.length > 0 ? `The ids include ${known.slice(-10).join(", ")}.` : "`aid run` saves one.";
  throw new UsageProblem(`This repository has no saved task \`${id}\`.`, meant ? `Did you mean \`${meant}\`?` : others);
}
function resultOf(id, local) {
  const result = savedResult(local, id);
  if (result) return result;
  throw new Problem(
    `This version of aid cannot read the task's \`${handoffFiles.result}\`.`,
    `If a newer aid saved it, upgrade this one. \`aid show ${id}\` still prints the report.`
  );
}
function transcriptsIn(folder) {
  return (existsSync(folder) ? readdirSync(folder).sort() : []).map((name) => `\u2500\u2500 ${name.replace(/\.txt$/, "")} \u2500\u2500
${readFileSync(join(folder, name), "utf8").trimEnd()}`).join("\n\n");
}
export {
  show
};
