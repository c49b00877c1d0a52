import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  exitCodeOf,
  newTask,
  printReport,
  warnIfUncommitted,
  workLocally
} from "./chunk-OH3PJWTG.js";
import {
  requireSandboxIfClosed
} from "./chunk-FJ7MMMMV.js";
import "./chunk-3NLANDF2.js";
import "./chunk-TDVJQ4N5.js";
import "./chunk-PLOQXZG5.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-IEKUBRCK.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-Z7OT4RAY.js";
import "./chunk-TYEDIDJF.js";
import "./chunk-ECNP5T6J.js";
import "./chunk-FBBYAMUK.js";
import "./chunk-HQAYN2BO.js";
import "./chunk-WIV7THPZ.js";
import "./chunk-JTDDYFVJ.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-OLTOGGHU.js";
import "./chunk-GVJFDWT7.js";
import "./chunk-GKXA5UU2.js";
import "./chunk-52GS3VHM.js";
import "./chunk-5YA2AEF4.js";
import "./chunk-S3H7I76D.js";
import {
  loadSettings
} from "./chunk-PXDG77Z6.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-F5QD5PUJ.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-7SG3TADP.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-FWOGSXPT.js";
import "./chunk-MDZLCGBX.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  print,
  textOf
} from "./chunk-SOQGZIAE.js";
import {
  cancelSignal
} from "./chunk-JB3VBW4G.js";
import {
  reserveId
} from "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import {
  commandIn,
  namesIn,
  profileIn
} from "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import "./chunk-YDYGYT4I.js";
import {
  requireRaceSize
} from "./chunk-T3OS5CRE.js";
import {
  isResearch,
  withoutMarkers
} from "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/run.ts
import { randomBytes } from "node:crypto";
import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
async function run(words, flags, terminal) {
  const { local, variables, log } = terminal;
  const prompt = await promptOf(words, flags);
  const overrides = {
    agents: namesIn(flags.agents),
    race: flags.race,
    verify: commandIn(flags.verify),
    profile: profileIn(flags),
    networkMode: flags.network
  };
  const { config } = await loadSettings(filesIn(local.root), variables, overrides);
  const kind = flags.plan ? "plan" : flags.readOnly || isResearch(config.profile) ? "answer" : "change";
  if (config.race && typeOf({ kind }).writesFiles) requireRaceSize(config.agents);
  await requireWritable(flags.output);
  await requireSandboxIfClosed(config, terminal);
  const { github, ...fromIssue } = flags.issue === void 0 ? { github: void 0 } : await (await import("./github-origin-XUR4PZZM.js")).freezeIssue(flags.issue, config.allowed_bots, terminal);
  const id = reserveId(local, String(flags.issue ?? `t${randomBytes(3).toString("hex")}`));
  const task = { ...newTask(id, kind, local.head), ...fromIssue };
  await warnIfUncommitted(terminal);
  log.step(`Task ${task.id}`);
  const done = await workLocally(task, { prompt, github, overrides }, terminal, cancelSignal());
  await printResult(done, flags, terminal);
  return exitCodeOf(done.result);
}
async function printResult(done, flags, terminal) {
  const { result, report } = done;
  const answer = result.account?.kind === "answer" ? `${result.account.text}
` : void 0;
  if (flags.output) await writeFile(flags.output, answer ?? withoutMarkers(report));
  if (answer && !flags.json) print(answer, terminal.redactor);
  else printReport(done, flags, terminal);
}
async function promptOf(words, { file, issue }) {
  if (file !== void 0 && words) throw new UsageProblem("There is both a brief and `--file`.", "Give one of them.");
  const prompt = (file === void 0 ? words : await textOf(file)).replaceAll("\r\n", "\n").trim();
  if (prompt || issue !== void 0) return prompt || void 0;
  throw new UsageProblem(
    "The brief is empty.",
    'Give one, as in `aid run "Fix the rounding"`, or use `--file` or `--issue`.'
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
