import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  exitCodeOf,
  newTask,
  printReport,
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
  loadConfig,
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
import {
  shortSha
} from "./chunk-VDTFEIU3.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import "./chunk-SOQGZIAE.js";
import {
  cancelSignal
} from "./chunk-JB3VBW4G.js";
import {
  reserveId
} from "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/verify-branch.ts
import { randomBytes } from "node:crypto";
async function verifyBranch(ref, flags, terminal) {
  const { local, variables, log } = terminal;
  const start = await commitNamed(ref, local.git);
  if (!start) throw new UsageProblem(`${code(ref)} is not a branch or a commit here.`, "Name one, or fetch it first.");
  const { target, configCommit, readFile } = await findTarget(local, start);
  const overrides = { networkMode: flags.network };
  await requireSandboxIfClosed((await loadSettings(readFile, variables, overrides)).config, terminal);
  const base = await local.git(["merge-base", target.commit, start], { accept: [1] });
  if (!base) {
    throw new UsageProblem(
      `${code(ref)} and ${code(target.name)} have no commit in common.`,
      "In a shallow clone, run `git fetch --unshallow`. Otherwise set `base` to the branch that it came from."
    );
  }
  if (base === start) {
    throw new UsageProblem(
      `There is nothing to verify: ${code(ref)} has no commit that ${code(target.name)} lacks.`,
      "Commit your change on a branch, or name one, as in `aid verify my-branch`."
    );
  }
  if (start === local.head && await local.git(["status", "--porcelain", "--ignore-submodules"]))
    log.warn("aid verifies your last commit, without your uncommitted changes.");
  const id = reserveId(local, `t${randomBytes(3).toString("hex")}`);
  const commits = { start, base, config: configCommit, detectAt: base };
  const task = { ...newTask(id, "verify", start), commits };
  const name = ref === "HEAD" ? await local.git(["branch", "--show-current"]) || shortSha(start) : ref;
  log.step(`Task ${id}: ${name} against ${target.name}, from ${shortSha(base)}`);
  const done = await workLocally(task, { overrides, readFile }, terminal, cancelSignal(), name);
  printReport(done, flags, terminal);
  return exitCodeOf(done.result);
}
async function findTarget(local, start) {
  const { git } = local;
  const remoteHead = await git(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"], { accept: [1] });
  let main;
  for (const name of [remoteHead.replace(/^origin\//, ""), "main", "master"])
    main ??= await branchHead(name, start, git);
  const { base } = await loadConfig(main ? configReader(local, main.commit) : filesIn(local.root));
  const target = base === void 0 ? main : await branchHead(base, start, git);
  if (!target) {
    throw new UsageProblem(
      base === void 0 ? "aid cannot tell which branch is the default." : `\`base\` is ${code(base)}, and there is no such branch here.`,
      `Run \`git remote set-head origin --auto\`, or set \`base\` in ${configPath} to a branch that you have.`
    );
  }
  const configCommit = (main ?? target).commit;
  return { target, configCommit, readFile: configReader(local, configCommit) };
}
async function branchHead(name, start, git) {
  const [own, remote] = await Promise.all(
    [`heads/${name}`, `remotes/origin/${name}`].map((ref) => commitNamed(`refs/${ref}`, git))
  );
  if (!remote) return own ? { name, commit: own } : void 0;
  const isAhead = own && own !== start && await git(["merge-base", own, remote], { accept: [1] }) === remote;
  return isAhead ? { name, commit: own } : { name: `origin/${name}`, commit: remote };
}
function configReader({ git, root }, commit) {
  return async function read(path) {
    const pathspec = `:(top,literal)${path}`;
    if (await git(["status", "--porcelain", "--ignored", "--untracked-files=all", "--", pathspec]))
      return filesIn(root)(path);
    const id = await git(["rev-parse", "--verify", "--quiet", `${commit}:${path}`], { accept: [1] });
    return id ? (await git(["cat-file", "blob", id])).replace(/^\uFEFF/, "").replace(/$/, "\n") : void 0;
  };
}
async function commitNamed(name, git) {
  return git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`], { accept: [1, 128] });
}
export {
  verifyBranch
};
