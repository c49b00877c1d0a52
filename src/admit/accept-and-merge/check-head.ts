import { missingEvidence } from "../../decisions/required-evidence.ts";
import { timeOfPush } from "../../github/commits.ts";
import { getPullToMerge } from "../../github/merging.ts";
import { isFromFork, type Pull } from "../../github/pull-requests.ts";
import { clip, code } from "../../markdown/elements.ts";
import { shortSha } from "../../markdown/format-values.ts";
import { type ProblemDetails, UsageProblem } from "../../task/problem.ts";
import type { CommandInvocation } from "../commands/comment-command.ts";
import { commentHint, evidenceOf } from "./head-evidence.ts";
import { readHeadChecks, redChecksNote } from "./red-checks.ts";

/** A head that a person may decide on. */
export interface CheckedHead {
  pull: Pull;
  /** The lack of evidence that `--force` has waived. */
  waived?: ProblemDetails;
  /** Names the head's red checks, if it has any. */
  redChecks?: string;
}

/** Refuses a decision on a head that the commenter cannot have seen, or that has no evidence. */
export async function checkHead(invocation: CommandInvocation, decision: "accept" | "merge"): Promise<CheckedHead> {
  const { eventContext, thread, trigger, reviewed, words, options } = invocation;
  const pull = await getPullToMerge(eventContext.repository, thread.number);
  const head = shortSha(pull.head.sha);
  function refused(what: string, remedy = `Review it, then comment \`/aid ${decision} ${head}\`.`): UsageProblem {
    return new UsageProblem(`Not ${decision === "accept" ? "accepted" : "merged"}: ${what}`, remedy);
  }

  if (pull.state === "closed" && !pull.merged_at) throw refused("this pull request is closed.", "Reopen it first.");
  const condition = words.find((word) => !commitAmong([word]) && !/^(?:please|thanks|it|this)?\W*$/i.test(word));
  if (condition && (decision === "merge" || options.merge || eventContext.config.merge_on_accept)) {
    throw refused(
      `aid would merge at once, and cannot tell what ${code(clip(condition, 40))} means.`,
      "Put the command alone on its line, and any remarks on the next line. If you meant a change to the code, start with `/aid fix`.",
    );
  }
  const named = commitAmong(words) ?? reviewed;
  if (named && !pull.head.sha.startsWith(named)) throw refused(`the head is \`${head}\`, not \`${shortSha(named)}\`.`);

  // GitHub does not say when a fork was pushed to, and a commit's date is its author's word.
  if (!named && isFromFork(eventContext.repository, pull))
    throw refused("this comes from a fork, so name the commit that you mean.");

  const pushedAt = await timeOfPush(eventContext.repository, pull);
  if (pushedAt > Date.parse(trigger.at)) throw refused(`the head \`${head}\` is newer than your comment.`);

  const headChecks = await readHeadChecks(eventContext, pull.head.sha);
  const missing = await missingEvidence(evidenceOf(eventContext, pull, pushedAt, headChecks), commentHint);
  const redChecks = await redChecksNote(eventContext, pull, headChecks);
  if (missing && !options.force) {
    const what = redChecks ? `${missing.what} ${redChecks}` : missing.what;
    throw refused(what, `${missing.remedy} \`/aid ${decision} --force\` takes it as it is.`);
  }
  return { pull, waived: missing, redChecks };
}

/** Ends a sentence that names a decision. */
export function forceClause({ waived }: CheckedHead): string {
  return waived ? ` with \`--force\`, although ${waived.what}` : ".";
}

function commitAmong(words: readonly string[]): string | undefined {
  return words
    .map((word) => word.toLowerCase().replace(/[`.,]/g, ""))
    .find((word) => /^(?=.*\d)[0-9a-f]{4,}$|^[a-f]{7,}$/.test(word));
}
