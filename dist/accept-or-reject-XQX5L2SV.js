import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  mergeTip
} from "./chunk-PTXXSRMY.js";
import {
  checkTip,
  requireTip
} from "./chunk-CSHTRCMH.js";
import {
  printUpdate
} from "./chunk-UWLUKCDA.js";
import "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import "./chunk-NNYRQUXV.js";
import {
  lockTask
} from "./chunk-YHGLL2KU.js";
import "./chunk-QBKS3FX2.js";
import "./chunk-VTHDWGA2.js";
import {
  branchOf
} from "./chunk-HYTILE5D.js";
import "./chunk-Y7QJKGDY.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-6EVIOJH4.js";
import "./chunk-S5N2RUSX.js";
import "./chunk-7ON4LHD2.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import {
  shortSha
} from "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-7B2NPQHQ.js";
import {
  branchTips
} from "./chunk-XIDUPYX7.js";
import "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import "./chunk-2323HBDT.js";
import {
  blocks,
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-UKFXL7VB.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/decide/accept-or-reject.ts
async function accept(id, flags, terminal) {
  var _stack = [];
  try {
    const locked = __using(_stack, await lockTask(id, terminal));
    const tip = await checkTip(locked.task, "accepted", flags.force, terminal.local);
    const { commit, waived } = tip;
    await locked.update({ decision: { is: "accepted", commit, isForced: waived && true } });
    const accepted = `${code(shortSha(commit))} is accepted${waived ? ` with \`--force\`, although ${waived.what}` : "."}`;
    const merged = flags.merge && await mergeTip(locked, tip, terminal);
    const { task } = locked;
    const next = task.file.merged === commit ? "`aid gc` removes its branch." : `\`aid merge ${task.id}\` merges it.`;
    await printUpdate(task, blocks(accepted, merged, next), flags, terminal);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function reject(id, words, flags, terminal) {
  var _stack = [];
  try {
    const { local, redactor } = terminal;
    const locked = __using(_stack, await lockTask(id, terminal));
    const commit = await requireTip(locked.task, "rejected", local);
    const reason = redactor.redact(words.join(" ").trim()) || void 0;
    await locked.update({ decision: { is: "rejected", commit, reason } });
    const { task } = locked;
    const tips = await branchTips(local);
    const branch = branchOf(task, tips) ?? "";
    const sentences = [
      `${code(shortSha(commit))} is rejected.`,
      tips.has(branch) && `The branch ${code(branch)} is kept.`,
      task.file.merged === commit && "It was merged, and stays so until you revert it."
    ];
    await printUpdate(task, sentences.filter(Boolean).join(" "), flags, terminal);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
export {
  accept,
  reject
};
