import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  splitArguments
} from "./chunk-YWUHB4PU.js";
import {
  overridesIn,
  requireRunnable
} from "./chunk-U5LXIHTG.js";
import {
  newTask,
  randomId,
  warnIfUncommitted,
  workLocally
} from "./chunk-5QPXTR4F.js";
import "./chunk-C7OM7U5A.js";
import {
  printEnding,
  reportOfRun
} from "./chunk-UWLUKCDA.js";
import {
  printAgentsText
} from "./chunk-EU6NWZSD.js";
import "./chunk-6TCTWJQ7.js";
import "./chunk-OY3VDFR5.js";
import {
  requireFreeBranch
} from "./chunk-NNYRQUXV.js";
import {
  LockedTask
} from "./chunk-QBKS3FX2.js";
import "./chunk-VTHDWGA2.js";
import "./chunk-HYTILE5D.js";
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
import "./chunk-P3R43ZTA.js";
import {
  withoutMarkers
} from "./chunk-NCKEEBCX.js";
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
import {
  titleOf
} from "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  textOf
} from "./chunk-7B2NPQHQ.js";
import "./chunk-XIDUPYX7.js";
import {
  cancelSignal
} from "./chunk-L426TXES.js";
import "./chunk-F2PQ2LN4.js";
import "./chunk-IOCUQKIR.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import {
  isResearch
} from "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem
} from "./chunk-2323HBDT.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import "./chunk-UKFXL7VB.js";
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
    const { github, ...fromIssue } = flags.issue === void 0 ? { github: void 0 } : await (await import("./github-origin-NFPTVDDV.js")).freezeIssue(flags.issue, config.allowed_bots, terminal);
    const commits = { start: local.head, base: local.head };
    const locked = __using(_stack, LockedTask.create(local, String(flags.issue ?? randomId()), {
      title: prompt ? redactor.redact(titleOf(prompt)) : `#${flags.issue}`,
      issue: flags.issue,
      commits: { base: local.head, config: local.head },
      options: { agents: overrides.agents, verify: overrides.verify, profile: overrides.profile },
      wantedBranch: flags.worktree
    }));
    const task = { ...newTask(locked.task.id, kind, commits), ...fromIssue };
    if (warning) log.warn(warning);
    await warnIfUncommitted(terminal);
    log.step(`Task ${task.id}`);
    const { account } = await workLocally(locked, { task, prompt, github, overrides }, terminal, cancelSignal());
    const answer = account?.kind === "answer" ? account.text : void 0;
    const [saved] = locked.task.runs;
    if (flags.output && saved) await writeFile(flags.output, answer ? `${answer}
` : withoutMarkers(reportOfRun(saved)));
    if (!answer || flags.json) return printEnding(locked.task, flags, terminal);
    printAgentsText(answer, redactor);
    return 0;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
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
