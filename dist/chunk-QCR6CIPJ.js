import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  advanceBranch,
  createBranch,
  unbundle
} from "./chunk-SDGEW6YR.js";
import {
  taskOf
} from "./chunk-JBROF3BQ.js";
import {
  branchOf
} from "./chunk-CW6SX673.js";
import {
  renderReport,
  saveReport
} from "./chunk-36KR4OBO.js";
import {
  writeAtomically
} from "./chunk-XUUZOQ5V.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  emptyResult,
  unfinished
} from "./chunk-7ZO776BN.js";
import {
  kindSchema
} from "./chunk-QESKMJ5Z.js";
import {
  branchFor
} from "./chunk-RAV2VJCS.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import {
  messageOf
} from "./chunk-UTQKII6W.js";

// src/hosts/cli/tasks/end-run.ts
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
async function endRun(locked, terminal, { judged, onReport } = {}) {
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
    if (kept.branch) {
      const allOthers = { ...task.file.otherBranches, ...otherBranches };
      await locked.update({ branch, sideBranch, otherBranches: allOthers, finalTip: void 0 });
    }
  }
  await onReport?.();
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
    if (other) otherBranches[name] = await createBranch(task, `${usual}-${name}`, other.commit, local);
  }
  const existing = branchOf(task, await branchTips(local));
  const wanted = existing ?? task.file.wantedBranch;
  const refusal = wanted && await advanceBranch(task, wanted, { from: start, to: change.commit }, terminal);
  if (wanted && !refusal) return { branch: wanted, otherBranches };
  const made = await createBranch(task, usual, change.commit, local);
  const note = refusal && `The work is on \`${made}\`, because \`${wanted}\` ${refusal}`;
  return existing ? { branch: existing, sideBranch: made, otherBranches, note } : { branch: made, otherBranches, note };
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
