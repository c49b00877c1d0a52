import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  briefOfIssue,
  splitArguments
} from "./chunk-DXFVKCHD.js";
import {
  overridesIn,
  requireRunnable
} from "./chunk-O3EABOMU.js";
import {
  newTask,
  randomId,
  redactBrief,
  warnIfUncommitted,
  workLocally
} from "./chunk-HXYLRYIO.js";
import "./chunk-6S6MXSX7.js";
import "./chunk-BFNKOEAU.js";
import {
  printEnding,
  reportOfRun
} from "./chunk-IDGKBXRI.js";
import {
  printAgentsText
} from "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import "./chunk-QCR6CIPJ.js";
import {
  requireFreeBranch
} from "./chunk-SDGEW6YR.js";
import {
  LockedTask
} from "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import "./chunk-CW6SX673.js";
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
import "./chunk-7ZO776BN.js";
import {
  withoutMarkers
} from "./chunk-QESKMJ5Z.js";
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
import {
  titleOf
} from "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  textOf
} from "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import {
  cancelSignal
} from "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import {
  isResearch
} from "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/run.ts
import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
async function run(words, flags, terminal) {
  var _stack = [];
  try {
    const { local, log, redactor } = terminal;
    const config = await loadConfig(filesIn(local.root), overridesIn(flags));
    const { agents, brief, warning } = splitArguments(words, flags, config);
    const prompt = await promptOf(brief, flags);
    const overrides = overridesIn({ ...flags, agents });
    const kind = flags.plan ? "plan" : flags.readOnly || isResearch(config.profile) ? "answer" : "change";
    await requireRunnable(typeOf({ kind }), overrides, terminal);
    await requireWritable(flags.output);
    if (flags.worktree !== void 0) await requireFreeBranch(flags.worktree, local);
    const { github, ...fromIssue } = await briefOfIssue(flags.issue, config, terminal);
    const commits = { start: local.head, base: local.head };
    const locked = __using(_stack, LockedTask.create(local, String(flags.issue ?? randomId()), {
      title: prompt ? titleOf(redactBrief(prompt, redactor)) : `#${flags.issue}`,
      issue: flags.issue,
      commits: { base: local.head, config: local.head },
      options: { agents: overrides.agents, verify: overrides.verify, profile: overrides.profile },
      wantedBranch: flags.worktree
    }));
    const task = { ...newTask(locked.task.id, kind, commits), ...fromIssue };
    if (warning) log.warn(warning);
    await warnIfUncommitted(terminal);
    log.step(`Task ${task.id}`);
    async function writeOutput() {
      const [saved] = locked.task.runs;
      if (!flags.output || !saved) return;
      const text = answerIn(saved.result)?.concat("\n") ?? withoutMarkers(reportOfRun(saved));
      await writeFile(flags.output, text).catch(
        (error) => log.warn(`\`${flags.output}\` was not written. ${messageOf(error)}`)
      );
    }
    const answer = answerIn(
      await workLocally(locked, { task, prompt, github, overrides, onReport: writeOutput }, terminal, cancelSignal())
    );
    if (!answer || flags.json) return printEnding(locked.task, flags, terminal);
    printAgentsText(answer, redactor);
    return 0;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function answerIn(result) {
  const account = result?.account;
  return account?.kind === "answer" ? account.text : void 0;
}
async function promptOf(words, { file, issue, verify }) {
  if (file !== void 0 && words) throw new UsageProblem("There is both a brief and `--file`.", "Give one of them.");
  const prompt = (file === void 0 ? words : await textOf(file)).replaceAll("\r\n", "\n").trim();
  if (prompt || issue !== void 0) return prompt || void 0;
  const order = typeof verify === "string" ? " What follows `--verify` is its command, so put the brief before it." : "";
  throw new UsageProblem(
    "The brief is empty.",
    `Give one, as in \`aid run "Fix the rounding"\`, or use \`--file\` or \`--issue\`.${order}`
  );
}
async function requireWritable(output) {
  await access(dirname(output ?? "."), output ? constants.W_OK : constants.F_OK).catch((error) => {
    throw new UsageProblem(`\`${output}\` cannot be written.`, "Name a file in a folder that exists.", {
      cause: error
    });
  });
}
export {
  run
};
