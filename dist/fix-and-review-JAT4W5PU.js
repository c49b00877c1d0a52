import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  judgeBranch
} from "./chunk-OLEXX247.js";
import {
  missingFix
} from "./chunk-UKI7PSZ4.js";
import {
  briefOfIssue,
  namesAgents,
  splitArguments
} from "./chunk-DXFVKCHD.js";
import {
  overridesIn,
  requireRunnable
} from "./chunk-O3EABOMU.js";
import {
  newTask,
  workLocally
} from "./chunk-HXYLRYIO.js";
import "./chunk-6S6MXSX7.js";
import "./chunk-BFNKOEAU.js";
import {
  printEnding
} from "./chunk-IDGKBXRI.js";
import "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import "./chunk-QCR6CIPJ.js";
import {
  restoreTip
} from "./chunk-SDGEW6YR.js";
import {
  idsMatching,
  lockTask
} from "./chunk-OGI32M4K.js";
import "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import {
  resultsOf
} from "./chunk-CW6SX673.js";
import "./chunk-G6C34UJ2.js";
import "./chunk-Y7QJKGDY.js";
import "./chunk-6DWN6ULN.js";
import "./chunk-36KR4OBO.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-4DSZGSJW.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-S67U6WM7.js";
import "./chunk-BAHDK5EZ.js";
import "./chunk-URSGYF6A.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-UNVUW2JX.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-S4WPBWEP.js";
import "./chunk-R2L2OYOV.js";
import "./chunk-KBXQU6WJ.js";
import "./chunk-MHG67VTI.js";
import "./chunk-J666E3RA.js";
import "./chunk-X6CL2EIV.js";
import "./chunk-JRN26YDL.js";
import "./chunk-XU6FHCPX.js";
import "./chunk-ICO5ARLA.js";
import "./chunk-G4MHLVVZ.js";
import "./chunk-GM7KY2JT.js";
import "./chunk-MCCS562W.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-WQA7PQK5.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-B4AQJEC3.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import {
  loadConfig
} from "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-MXYYZSWS.js";
import "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-6AW3IHMT.js";
import "./chunk-S3H7I76D.js";
import {
  isProposal
} from "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-F5QD5PUJ.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-7SG3TADP.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-FWOGSXPT.js";
import "./chunk-MDZLCGBX.js";
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import {
  cancelSignal
} from "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  UsageProblem
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/fix-and-review.ts
var mendWhatIsOpen = "Finish the task, and mend what is still open: any findings and failing checks above.";
async function fix(id, words, flags, terminal) {
  const config = await loadConfig(filesIn(terminal.local.root));
  const { agents, brief, warning } = splitArguments(words, flags, config);
  if (warning) terminal.log.warn(warning);
  return addRun(id, "change", brief.trim() || mendWhatIsOpen, { ...flags, agents }, config, terminal);
}
async function review(kind, words, flags, terminal) {
  const [first = "", ...rest] = words;
  const config = await loadConfig(filesIn(terminal.local.root));
  const hasId = first !== "" && (idsMatching(first, terminal).length > 0 || !namesAgents(first, config));
  const agents = [...hasId ? rest : words, flags.agents].filter(Boolean).join();
  const named = { ...flags, agents };
  return hasId ? addRun(first, kind, void 0, named, config, terminal) : judgeBranch(kind, "HEAD", named, terminal);
}
async function addRun(id, kind, prompt, flags, config, terminal) {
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
    const missing = type.writesFiles && await missingFix(saved, start, local);
    if (missing) throw new Problem(`The task ${saved.id} cannot take another fix yet: ${missing.what}`, missing.remedy);
    const overrides = withEarlierOptions(overridesIn(flags), saved, type.writesFiles);
    await requireRunnable(type, overrides, terminal);
    const { github, ...fromIssue } = await briefOfIssue(issue, config, terminal);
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
