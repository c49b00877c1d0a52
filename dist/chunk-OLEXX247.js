import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  overridesIn,
  requireRunnable
} from "./chunk-O3EABOMU.js";
import {
  newTask,
  randomId,
  workLocally
} from "./chunk-HXYLRYIO.js";
import {
  printEnding
} from "./chunk-IDGKBXRI.js";
import {
  LockedTask
} from "./chunk-A3K4OKBA.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  loadConfig
} from "./chunk-UHIRRWQV.js";
import {
  shortSha
} from "./chunk-GPSKS673.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import {
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  commitNamed
} from "./chunk-SIEJ74YZ.js";
import {
  cancelSignal
} from "./chunk-ZXQEFV36.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/judge-branch.ts
async function judgeBranch(kind, ref, flags, terminal) {
  var _stack = [];
  try {
    const { local, log } = terminal;
    const start = await commitNamed(ref, local.git);
    if (!start) throw new UsageProblem(`${code(ref)} is not a branch or a commit here.`, "Name one, or fetch it first.");
    const { target, configCommit, readFile } = await findTarget(local, start);
    const overrides = overridesIn(flags);
    await requireRunnable(typeOf({ kind }), overrides, terminal, readFile);
    const base = await local.git(["merge-base", target.commit, start], { accept: [1] });
    if (!base) {
      throw new UsageProblem(
        `${code(ref)} and ${code(target.name)} have no commit in common.`,
        "In a shallow clone, run `git fetch --unshallow`. Otherwise set `base` to the branch that it came from."
      );
    }
    if (base === start) {
      throw new UsageProblem(
        `There is nothing to ${kind}: ${code(ref)} has no commit that ${code(target.name)} lacks.`,
        `Commit your change on a branch, or name ${typeOf({ kind }).runsChecks ? "one, as in `aid verify my-branch`" : "a task"}.`
      );
    }
    if (start === local.head && await local.git(["status", "--porcelain", "--ignore-submodules"]))
      log.warn("aid takes your last commit, without your uncommitted changes.");
    const name = ref === "HEAD" ? await local.git(["branch", "--show-current"]) || shortSha(start) : ref;
    const fixed = { base, config: configCommit };
    const locked = __using(_stack, LockedTask.create(local, randomId(), { title: `aid ${kind} of ${name}`, commits: fixed, options: {} }));
    const commits = { ...fixed, start, detectAt: base };
    const task = newTask(locked.task.id, kind, commits);
    log.step(`Task ${task.id}: ${name} against ${target.name}, from ${shortSha(base)}`);
    await workLocally(locked, { task, overrides, readFile, judged: name }, terminal, cancelSignal());
    return printEnding(locked.task, flags, terminal);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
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

export {
  judgeBranch
};
