import { acceptedContext, setStatus } from "../../github/commit-statuses.ts";
import { blocks } from "../../markdown/elements.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { renderProblem } from "../../report/comment-texts.ts";
import { problemOf } from "../../task/problem.ts";
import { acceptedMarker } from "../../task/record.ts";
import { checkHead, forceClause } from "../accept-and-merge/check-head.ts";
import { mergeHead } from "../accept-and-merge/merge-pull-request.ts";
import type { CommentCommand } from "./comment-command.ts";
import { saysMoreThanFillers } from "./plain-request.ts";

export const accept: CommentCommand = {
  name: "accept",
  on: "pull request",
  usage: "[SHA] [--merge] [--force]",
  summary:
    "Records that you accept the current head. `--merge` also merges it. `--force` accepts it even if it is not verified.",
  options: { merge: "boolean", force: "boolean" },
  freeText: false,
  async run(invocation) {
    const { eventContext, sender, trigger, options, words, reply } = invocation;
    const checkedHead = await checkHead(invocation, "accept");
    const { pull, waived, redChecks } = checkedHead;
    const description = `Accepted by ${sender.login}${waived ? " with --force" : ""}`;
    const link = trigger.comment ? `${pull.html_url}#issuecomment-${trigger.comment}` : pull.html_url;
    await setStatus(
      eventContext.repository,
      pull.head.sha,
      { context: acceptedContext, state: "success", description },
      link,
    );

    const accepted = `${acceptedMarker(pull.head.sha)}\n\`${shortSha(pull.head.sha)}\` is accepted by @${sender.login}${forceClause(checkedHead)}`;
    if (pull.merged_at) return reply(blocks(accepted, redChecks));
    if (!options.merge && !eventContext.config.merge_on_accept) {
      // "/aid accept empty carts too" cannot be told from a remark.
      const hint =
        saysMoreThanFillers(words.join(" ")) && "<sub>If you meant a change to the code, start with `/aid fix`.</sub>";
      return reply(blocks(`${accepted} \`/aid merge\` merges it.`, redChecks, hint));
    }

    // The accept stands, whatever becomes of the merge.
    const merged = await mergeHead(invocation, checkedHead).catch((error: unknown) => renderProblem(problemOf(error)));
    return reply(blocks(accepted, redChecks, merged));
  },
};
