import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Git, openGit } from "../../git/run-git.ts";
import { bundleFile, handoffFiles } from "../../task/handoff-format.ts";
import { UsageProblem } from "../../task/problem.ts";
import { type Result, resultSchema } from "../../task/result.ts";
import type { Variables } from "../../task/variables.ts";

/** The user's repository. */
export interface LocalRepository {
  git: Git;
  root: string;
  gitDirectory: string;
  /** Empty before the first commit. */
  head: string;
}

export async function openLocalRepository(variables: Variables): Promise<LocalRepository> {
  const git = openGit({ cwd: process.cwd(), variables, env: { GIT_OPTIONAL_LOCKS: "0" } });
  const query = [
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-common-dir",
    "--verify",
    "--quiet",
    "HEAD^{commit}",
  ];
  const answer = await git(query, { accept: [1] }).catch((error: unknown) => {
    throw new UsageProblem("This folder is not in a Git repository.", "Run aid in one.", {
      cause: error,
    });
  });
  const [root = "", gitDirectory = "", head = ""] = answer.split("\n");
  return { git, root, gitDirectory, head };
}

/** Saved tasks lie in the Git directory, where they are neither in the working tree nor ever pushed. */
export function savedTasks({ gitDirectory }: LocalRepository): string {
  return join(gitDirectory, "aid", "tasks");
}

/** Makes a new task's folder, which only one of several processes can do, and gives the id that it got. */
export function reserveId(local: LocalRepository, wanted: string): string {
  mkdirSync(savedTasks(local), { recursive: true });
  for (let number = 1; ; number++) {
    const id = number === 1 ? wanted : `${wanted}-${number}`;
    try {
      mkdirSync(join(savedTasks(local), id));
      return id;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

export function savedIds(local: LocalRepository): string[] {
  return existsSync(savedTasks(local)) ? readdirSync(savedTasks(local)).sort() : [];
}

/** Undefined for a task that is gone, that has only just started, or that this version cannot read. */
export function savedResult(local: LocalRepository, id: string): Result | undefined {
  try {
    return resultSchema.parse(JSON.parse(readFileSync(join(savedTasks(local), id, handoffFiles.result), "utf8")));
  } catch {
    return undefined;
  }
}

/** Brings back a change whose branch may be gone. Its bundle is not. */
export async function unbundle(
  local: LocalRepository,
  { id, change }: { id: string; change?: { commit: string } },
): Promise<void> {
  const bundle = change && join(savedTasks(local), id, bundleFile(change.commit));
  if (bundle && existsSync(bundle)) await local.git(["bundle", "unbundle", bundle]);
}
