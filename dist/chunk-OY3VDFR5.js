import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  advanceBranch,
  createBranch,
  unbundle
} from "./chunk-NNYRQUXV.js";
import {
  taskOf
} from "./chunk-VTHDWGA2.js";
import {
  branchOf
} from "./chunk-HYTILE5D.js";
import {
  renderReport,
  saveReport
} from "./chunk-FSC5V23J.js";
import {
  writeAtomically
} from "./chunk-6EVIOJH4.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  emptyResult,
  unfinished
} from "./chunk-P3R43ZTA.js";
import {
  kindSchema
} from "./chunk-NCKEEBCX.js";
import {
  branchFor
} from "./chunk-RAV2VJCS.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  branchTips
} from "./chunk-XIDUPYX7.js";
import {
  messageOf
} from "./chunk-2323HBDT.js";

// src/hosts/cli/tasks/end-run.ts
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
async function endRun(locked, terminal, judged) {
  const task = taskOf(locked.task.id, locked.task.folder, locked.task.file);
  const run = task.runs.at(-1);
  const result = run && (run.result ?? await saveEmptyResult(run, task));
  if (run && result) {
    const kept = await keepAsBranches(result, task, terminal).catch((error) => {
      return { note: `The change is saved with the task, and is on no branch. ${messageOf(error)}` };
    });
    const { sideBranch, otherBranches, note } = kept;
    const branch = kept.branch ?? branchOf(task, await branchTips(terminal.local));
    const target = {
      host: "terminal",
      issue: task.file.issue,
      branch: sideBranch ?? branch ?? judged,
      otherBranches
    };
    await saveReport(
      run.folder,
      renderReport({ ...result, notes: [...result.notes, ...note ? [note] : []] }, target)
    );
    await locked.update({ branch, otherBranches: otherBranches ?? task.file.otherBranches });
  }
  await locked.updateLastRun({ isOver: true });
}
async function keepAsBranches(result, task, terminal) {
  const { local } = terminal;
  const { change, race, start } = result;
  if (!change || !recordedTypeOf(result)?.writesFiles) return {};
  await unbundle(task, local);
  const usual = branchFor(task.id, result.title);
  const otherBranches = {};
  for (const { name, change: other } of race?.entrants.slice(1) ?? []) {
    if (other) otherBranches[name] = await createBranch(`${usual}-${name}`, other.commit, local);
  }
  const own = branchOf(task, await branchTips(local)) ?? task.file.wantedBranch;
  if (own === void 0) return { branch: await createBranch(usual, change.commit, local), otherBranches };
  const refusal = await advanceBranch(own, start, change.commit, terminal);
  if (refusal === void 0) return { branch: own, otherBranches };
  const sideBranch = await createBranch(usual, change.commit, local);
  const note = `The work is on \`${sideBranch}\`, because \`${own}\` ${refusal}`;
  return {
    branch: own === task.file.wantedBranch && !task.file.branch ? sideBranch : own,
    sideBranch,
    otherBranches,
    note
  };
}
async function saveEmptyResult({ folder, kind, start }, { id, file }) {
  const known = kindSchema.safeParse(kind).data;
  if (!known) return void 0;
  const result = { ...emptyResult({ id, kind: known, start, base: file.commits.base }), trouble: unfinished.terminal };
  await mkdir(folder, { recursive: true });
  await writeAtomically(join(folder, handoffFiles.result), JSON.stringify(result));
  return result;
}

export {
  endRun
};
