import { commitTree } from "../../../git/commit.ts";
import { codeList } from "../../../markdown/format-values.ts";
import { Problem } from "../../../task/problem.ts";
import { type LocalRepository, mergeCommits } from "../local-repository.ts";
import type { SavedTask } from "../tasks/saved-task.ts";
import { restoreTip } from "../tasks/task-branch.ts";

/** The commit that a task starts from: its upstream's branch, or a merge of several, or else the user's HEAD. */
export async function startAfter(upstream: readonly SavedTask[], local: LocalRepository): Promise<string> {
  const tips: string[] = [];
  for (const task of upstream) tips.push((await restoreTip(task, local)) ?? task.file.commits.base);
  if (tips.length === 0) return local.head;

  const [first = local.head, ...others] = (await local.git(["merge-base", "--independent", ...tips])).split("\n");
  let start = first;
  for (const tip of others) {
    const { tree, conflicts } = await mergeCommits(start, tip, local.git);
    if (conflicts.length > 0) {
      throw new Problem(
        `The tasks that it depends on conflict in ${codeList(conflicts)}.`,
        "Make one of them depend on the other, or merge one's branch into the other's.",
      );
    }
    start = await commitTree(local.git, tree, [start, tip], "Merge the tasks that this one depends on");
  }
  return start;
}
