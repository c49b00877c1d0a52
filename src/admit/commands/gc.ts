import { type BranchFacts, reasonToKeep } from "../../decisions/keep-branch.ts";
import { branchesUnder, deleteBranch, isOnBranch } from "../../github/branches-and-files.ts";
import { isAcceptance, statusesOf } from "../../github/commit-statuses.ts";
import { getPull, isFromFork, openPulls, type Pull } from "../../github/pull-requests.ts";
import { code } from "../../markdown/elements.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { commentHint } from "../accept-and-merge/head-evidence.ts";
import type { EventContext } from "../event-context.ts";
import type { CommentCommand } from "./comment-command.ts";
import { findUnmergedSubmodule } from "./gc-submodules.ts";

export const gc: CommentCommand = {
  name: "gc",
  on: "pull request",
  usage: "",
  summary:
    "Deletes the branch if its last commit was accepted and merged. If aid is not sure of that, it keeps the branch.",
  options: {},
  freeText: false,
  async run({ eventContext, thread, reply }) {
    const { repository } = eventContext;
    const pull = await getPull(repository, thread.number);
    const branch = code(pull.head.ref);
    const reason = await reasonToKeepHead(pull, eventContext);
    if (reason) return reply(`${branch} is kept: ${reason}`);

    // GitHub cannot delete a branch on a lease, so its tip is looked at last.
    const tip = (await branchesUnder(repository, pull.head.ref)).get(pull.head.ref);
    if (tip === undefined) return reply(`${branch} is gone already.`);
    if (tip !== pull.head.sha)
      return reply(`${branch} is kept: its tip \`${shortSha(tip)}\` was pushed after the merge.`);

    await deleteBranch(repository, pull.head.ref);
    return reply(
      `${branch} is deleted. Its tip \`${shortSha(tip)}\` was accepted, and is merged into ${code(pull.base.ref)}.`,
    );
  },
};

/** A squash or a rebase leaves no trace of the head in Git, so GitHub's record of the merge is the proof. */
async function reasonToKeepHead(
  pull: Pull,
  { repository, defaultBranch, config }: EventContext,
): Promise<string | undefined> {
  const { head, base, merge_commit_sha: merged } = pull;
  if (isFromFork(repository, pull)) return "it belongs to a fork.";
  if (head.ref === defaultBranch || head.ref === config.base) return "pull requests go into it.";
  if (!pull.merged_at || !merged) return "this pull request is not merged.";

  const facts: BranchFacts = {
    tip: head.sha,
    isAccepted: async () => (await statusesOf(repository, head.sha)).some(isAcceptance),
    unmerged: async () =>
      (await isOnBranch(repository, merged, base.ref)) ? undefined : `its merge is no longer in ${code(base.ref)}.`,
    async inUse() {
      const dependent = (await openPulls(repository)).find(
        (other) => other.base.ref === head.ref || (other.head.ref === head.ref && !isFromFork(repository, other)),
      );
      return dependent && `the open #${dependent.number} uses it.`;
    },
    unmergedSubmodule: () => findUnmergedSubmodule(repository, base.sha, head.sha),
  };
  return reasonToKeep(facts, commentHint);
}
