import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  namesAgents
} from "./chunk-YWUHB4PU.js";
import {
  judgeBranch
} from "./chunk-KR3SXYEX.js";
import {
  overridesIn,
  requireRunnable
} from "./chunk-U5LXIHTG.js";
import {
  newTask,
  workLocally
} from "./chunk-5QPXTR4F.js";
import "./chunk-C7OM7U5A.js";
import {
  printEnding
} from "./chunk-UWLUKCDA.js";
import "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import "./chunk-OY3VDFR5.js";
import {
  restoreTip
} from "./chunk-NNYRQUXV.js";
import {
  idsMatching,
  lockTask
} from "./chunk-YHGLL2KU.js";
import "./chunk-QBKS3FX2.js";
import "./chunk-VTHDWGA2.js";
import {
  resultsOf
} from "./chunk-HYTILE5D.js";
import "./chunk-HR7I7BD5.js";
import "./chunk-Y7QJKGDY.js";
import "./chunk-OOPQP3BG.js";
import "./chunk-FSC5V23J.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-4WPHU25P.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-W7AQJFOT.js";
import "./chunk-BAHDK5EZ.js";
import "./chunk-TEKDIVLM.js";
import "./chunk-6EVIOJH4.js";
import "./chunk-TTVNC7BS.js";
import "./chunk-3ETIQW2X.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-ANPWUU3I.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-P7CSYSBW.js";
import "./chunk-RLZTD7EE.js";
import "./chunk-7ON4LHD2.js";
import "./chunk-CXMRERRX.js";
import "./chunk-2Q3W5JTS.js";
import "./chunk-ARPCLNSM.js";
import "./chunk-QINHF6XY.js";
import "./chunk-TEGTPNHQ.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-TOWKIKTP.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-FUOVR3GM.js";
import "./chunk-ERPNREQD.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-BPKJUXL3.js";
import "./chunk-CEAYF6GD.js";
import {
  loadConfig
} from "./chunk-BCSIN67G.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-VFXOPQ5X.js";
import "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-TWYOUPWG.js";
import "./chunk-O63KEMXV.js";
import {
  isProposal
} from "./chunk-P3R43ZTA.js";
import "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-BQLFZZDN.js";
import "./chunk-3JJHYM3M.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-CLM7IJZU.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-ZCVWONXE.js";
import "./chunk-FKWUQPAS.js";
import "./chunk-BOOHLAPR.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import "./chunk-7B2NPQHQ.js";
import "./chunk-XIDUPYX7.js";
import {
  cancelSignal
} from "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-IOCUQKIR.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  UsageProblem
} from "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import "./chunk-UKFXL7VB.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/fix-and-review.ts
var mendWhatIsOpen = "Finish the task, and mend what is still open: any findings and failing checks above.";
function fix(id, words, flags, terminal) {
  return addRun(id, "change", words.join(" ").trim() || mendWhatIsOpen, flags, terminal);
}
async function review(kind, words, flags, terminal) {
  const [first = "", ...rest] = words;
  const config = await loadConfig(filesIn(terminal.local.root));
  const hasId = first !== "" && (idsMatching(first, terminal).length > 0 || !namesAgents(first, config));
  const agents = [...hasId ? rest : words, flags.agents ?? ""].join().replace(/^,$/, "");
  const named = { ...flags, agents };
  return hasId ? addRun(first, kind, void 0, named, terminal) : judgeBranch(kind, "HEAD", named, terminal);
}
async function addRun(id, kind, prompt, flags, terminal) {
  var _stack = [];
  try {
    const { local, log } = terminal;
    const locked = __using(_stack, await lockTask(id, terminal));
    const saved = locked.task;
    const results = resultsOf(saved);
    if (results.length === 0)
      throw new Problem(
        `This version of aid cannot read the task ${saved.id}.`,
        "If a newer aid saved it, upgrade this one."
      );
    const { issue, commits: fixed } = saved.file;
    const start = await restoreTip(saved, local) ?? saved.runs[0]?.start ?? fixed.base;
    const type = typeOf({ kind });
    if (!type.writesFiles && start === fixed.base)
      throw new UsageProblem(
        `The task ${saved.id} has no change to ${type.command}.`,
        `\`aid fix ${saved.id}\` asks for one.`
      );
    const overrides = withEarlierOptions(overridesIn(flags), saved, type.writesFiles);
    await requireRunnable(type, overrides, terminal);
    const { allowed_bots } = await loadConfig(filesIn(local.root));
    const { github, ...fromIssue } = issue === void 0 ? { github: void 0 } : await (await import("./github-origin-NFPTVDDV.js")).freezeIssue(issue, allowed_bots, terminal);
    const commits = { ...fixed, start, detectAt: fixed.base };
    const maker = results.findLast(({ change }) => change?.commit === start);
    const resumes = type.writesFiles && maker !== void 0 && typeOf(maker).writesFiles && !isProposal(maker);
    const task = { ...newTask(saved.id, kind, commits), ...fromIssue, resumes };
    log.step(`Task ${saved.id}`);
    await workLocally(locked, { task, prompt, github, overrides }, terminal, cancelSignal());
    return printEnding(locked.task, flags, terminal);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function withEarlierOptions(given, { file: { options } }, keepsAgents) {
  return {
    ...given,
    agents: given.agents ?? (keepsAgents ? options.agents : void 0),
    verify: given.verify ?? options.verify,
    profile: { ...options.profile, ...given.profile }
  };
}
export {
  fix,
  review
};
