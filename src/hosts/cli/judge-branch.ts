import type { CommandCommits } from "../../checks/detect/find-commands.ts";
import { loadConfig, type ReadFile } from "../../config/load-settings.ts";
import { filesIn } from "../../config/read-file.ts";
import { configPath } from "../../config/trigger-label.ts";
import type { Git } from "../../git/run-git.ts";
import { code } from "../../markdown/elements.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { UsageProblem } from "../../task/problem.ts";
import { typeOf } from "../../task/task-types.ts";
import { cancelSignal } from "../host-process.ts";
import { commitNamed, type LocalRepository } from "./local-repository.ts";
import { requireRunnable } from "./require-runnable.ts";
import { type AgentFlags, overridesIn } from "./run-flags.ts";
import { LockedTask } from "./tasks/locked-task.ts";
import { printEnding } from "./tasks/print-task.ts";
import { newTask, randomId, workLocally } from "./tasks/work-locally.ts";
import type { Terminal } from "./terminal.ts";

interface BranchHead {
  name: string;
  commit: string;
}

/** `aid verify`, and an audit or a review of a branch that is no task's. Gives the exit code. */
export async function judgeBranch(
  kind: "verify" | "audit" | "review",
  ref: string,
  flags: AgentFlags,
  terminal: Terminal,
): Promise<number> {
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
      "In a shallow clone, run `git fetch --unshallow`. Otherwise set `base` to the branch that it came from.",
    );
  }
  if (base === start) {
    throw new UsageProblem(
      `There is nothing to ${kind}: ${code(ref)} has no commit that ${code(target.name)} lacks.`,
      `Commit your change on a branch, or name ${typeOf({ kind }).runsChecks ? "one, as in `aid verify my-branch`" : "a task"}.`,
    );
  }
  if (start === local.head && (await local.git(["status", "--porcelain", "--ignore-submodules"])))
    log.warn("aid takes your last commit, without your uncommitted changes.");

  const name = ref === "HEAD" ? (await local.git(["branch", "--show-current"])) || shortSha(start) : ref;
  const fixed = { base, config: configCommit };
  using locked = LockedTask.create(local, randomId(), { title: `aid ${kind} of ${name}`, commits: fixed, options: {} });
  const commits: CommandCommits = { ...fixed, start, detectAt: base };
  const task = newTask(locked.task.id, kind, commits);
  log.step(`Task ${task.id}: ${name} against ${target.name}, from ${shortSha(base)}`);
  await workLocally(locked, { task, overrides, readFile, judged: name }, terminal, cancelSignal());
  return printEnding(locked.task, flags, terminal);
}

/** The branch that the change would go into, and the configuration on the default branch's side. */
async function findTarget(
  local: LocalRepository,
  start: string,
): Promise<{ target: BranchHead; configCommit: string; readFile: ReadFile }> {
  const { git } = local;
  const remoteHead = await git(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"], { accept: [1] });
  let main: BranchHead | undefined;
  for (const name of [remoteHead.replace(/^origin\//, ""), "main", "master"])
    main ??= await branchHead(name, start, git);

  const { base } = await loadConfig(main ? configReader(local, main.commit) : filesIn(local.root));
  const target = base === undefined ? main : await branchHead(base, start, git);
  if (!target) {
    throw new UsageProblem(
      base === undefined
        ? "aid cannot tell which branch is the default."
        : `\`base\` is ${code(base)}, and there is no such branch here.`,
      `Run \`git remote set-head origin --auto\`, or set \`base\` in ${configPath} to a branch that you have.`,
    );
  }
  const configCommit = (main ?? target).commit;
  return { target, configCommit, readFile: configReader(local, configCommit) };
}

/** The local branch or origin's, whichever is further on. On the local branch itself, origin's shows what is new. */
async function branchHead(name: string, start: string, git: Git): Promise<BranchHead | undefined> {
  const [own, remote] = await Promise.all(
    [`heads/${name}`, `remotes/origin/${name}`].map((ref) => commitNamed(`refs/${ref}`, git)),
  );
  if (!remote) return own ? { name, commit: own } : undefined;
  const isAhead = own && own !== start && (await git(["merge-base", own, remote], { accept: [1] })) === remote;
  return isAhead ? { name, commit: own } : { name: `origin/${name}`, commit: remote };
}

/** Reads a commit's files, but for those that the user has edited and not committed, or that Git does not track. */
function configReader({ git, root }: LocalRepository, commit: string): ReadFile {
  return async function read(path) {
    const pathspec = `:(top,literal)${path}`;
    if (await git(["status", "--porcelain", "--ignored", "--untracked-files=all", "--", pathspec]))
      return filesIn(root)(path);
    const id = await git(["rev-parse", "--verify", "--quiet", `${commit}:${path}`], { accept: [1] });
    return id ? (await git(["cat-file", "blob", id])).replace(/^\uFEFF/, "").replace(/$/, "\n") : undefined;
  };
}
