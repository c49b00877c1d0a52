import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { commitTree } from "../../git/commit.ts";
import { openGit } from "../../git/run-git.ts";
import { pathOutside } from "../../process/find-program.ts";
import { isInside } from "../../process/paths.ts";
import { makeScratchFolder } from "../../process/temporary-files.ts";
import { detectSandbox } from "../../sandbox/detect-or-install-bubblewrap.ts";
import { homeFolders } from "../../sandbox/mount-rules.ts";
import type { Log } from "../../task/log.ts";
import { Problem } from "../../task/problem.ts";
import { onlyReads, typeOf } from "../../task/task-types.ts";
import { type Task, trustedCommitOf } from "../../task/task.ts";
import { runnerCheckout } from "../../workspace/checkout/runner-checkout.ts";
import { discard } from "../../workspace/file-trees.ts";
import { openWorkspace } from "../../workspace/open-workspace.ts";
import type { Workspace, WorkspaceOptions } from "../../workspace/workspace.ts";
import { treeToRead } from "./tree-to-read.ts";

// A new checkout warns only that checks may miss its submodules.
const silent: Log = { step() {}, detail() {}, warn() {} };

/**
 * The workspace for a pull request from a fork. It has a checkout of its own, because the job's has the job's Git
 * settings, may hold aid's own code, and serves later steps. Git has the true commits, and the files are `treeToRead`.
 */
export async function openForReading(options: WorkspaceOptions, task: Task): Promise<Workspace> {
  const { source, log } = options;
  if (source.kind !== "runner" || !onlyReads(typeOf(task))) throw onlyAgents();
  const variables = { ...options.variables, PATH: pathOutside(source.checkout, options.variables.PATH) };
  const unsuitable = [...homeFolders(variables), source.checkout];
  const scratch = makeScratchFolder("aid-read-", (parent) => !unsuitable.some((folder) => isInside(parent, folder)));
  try {
    const path = join(scratch, "checkout", basename(source.checkout));
    mkdirSync(path, { recursive: true });
    const support = await detectSandbox({ checkout: path, scratch, variables, log });
    if ("what" in support) {
      throw new Problem(
        `A pull request from a fork needs the sandbox, and there is none. ${support.what}`,
        support.remedy,
      );
    }

    const { start: head, base } = task.commits;
    const trusted = trustedCommitOf(task.commits);
    const request = { path, start: trusted, alsoNeeded: [trusted, base, head], variables, log: silent };
    await runnerCheckout(request, source.remote);
    const git = openGit({ cwd: path, variables });
    const tree = await treeToRead(git, head, trusted, join(scratch, "index"));
    const start = await commitTree(git, tree, head, "The pull request's head, with the default branch's agent files");
    const startTree = await git(["rev-parse", `${head}^{tree}`]);
    const workspace = await openWorkspace({
      ...options,
      source: { ...source, checkout: path },
      start,
      alsoNeeded: [base],
      hidden: [...options.hidden, source.checkout],
      variables,
    });
    return {
      ...workspace,
      startTree,
      // No caller can put the fork's own settings in place, or run anything but an agent that reads.
      reset: () => workspace.reset(tree),
      fork: () => Promise.reject(onlyAgents()),
      withOwnFork() {
        throw onlyAgents();
      },
      async run(command, access) {
        if (access?.purpose !== "agent") throw onlyAgents();
        return workspace.run(command, { ...access, readOnly: true, hosts: [] });
      },
      async [Symbol.asyncDispose]() {
        try {
          await workspace[Symbol.asyncDispose]();
        } finally {
          discard(scratch, variables.PATH);
        }
      },
    };
  } catch (error) {
    discard(scratch, variables.PATH);
    throw error;
  }
}

function onlyAgents(): Problem {
  return new Problem(
    "This pull request comes from a fork, so aid lets agents read it but runs none of its code.",
    "Use `/aid review`, `/aid audit` or `/aid ask`.",
  );
}
