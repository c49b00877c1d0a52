import { code } from "../markdown/elements.ts";
import { shortSha } from "../markdown/format-values.ts";
import type { CommandHint } from "./required-evidence.ts";

/** The questions that decide whether a task's branch may go. Each but the first gives a reason to keep it, or nothing. */
export interface BranchFacts {
  tip: string;
  isAccepted: () => Promise<boolean>;
  /** Why its commits may exist nowhere else. */
  unmerged: () => Promise<string | undefined>;
  /** What still depends on it, such as another pull request or a checkout. */
  inUse: () => Promise<string | undefined>;
  /** The same as `unmerged`, for the commits that its submodules point at. */
  unmergedSubmodule: () => Promise<string | undefined>;
}

/** Why `gc` keeps a branch. It removes one only when every question has had a safe answer. */
export async function reasonToKeep(branch: BranchFacts, hint: CommandHint): Promise<string | undefined> {
  if (!(await branch.isAccepted()))
    return `nobody has accepted ${code(shortSha(branch.tip))}. To do so, ${hint("accept")}.`;
  return (await branch.unmerged()) ?? (await branch.inUse()) ?? branch.unmergedSubmodule();
}
