import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  mergeTip
} from "./chunk-K6C3IHCC.js";
import "./chunk-AOIWVN3F.js";
import {
  checkTip,
  requireTip
} from "./chunk-UKI7PSZ4.js";
import {
  printUpdate
} from "./chunk-IDGKBXRI.js";
import "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import "./chunk-SDGEW6YR.js";
import {
  lockTask
} from "./chunk-OGI32M4K.js";
import "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import {
  branchOf
} from "./chunk-CW6SX673.js";
import "./chunk-Y7QJKGDY.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-R2L2OYOV.js";
import "./chunk-J666E3RA.js";
import "./chunk-MCCS562W.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import {
  shortSha
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-NCZ2QZ4U.js";
import {
  branchTips
} from "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-5CPPGAXC.js";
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
    const merged = flags.merge && await mergeTip(locked, tip, terminal).catch((error) => {
      const { what, remedy } = problemOf(error);
      throw new Problem(`${accepted} ${what}`, remedy, { cause: error });
    });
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
