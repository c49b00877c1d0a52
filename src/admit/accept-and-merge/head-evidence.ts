import type { HeadEvidence } from "../../decisions/required-evidence.ts";
import { clockSlackMs, commentsChangedAfter } from "../../github/comments.ts";
import { verdictOfStatus, verifyContext } from "../../github/commit-statuses.ts";
import type { Pull } from "../../github/pull-requests.ts";
import { statusCommentsIn } from "../../github/status-comments.ts";
import { isSuccess } from "../../task/outcome.ts";
import { recordedTypeOf } from "../../task/task-types.ts";
import type { EventContext } from "../event-context.ts";
import type { HeadChecks } from "./red-checks.ts";

/** What GitHub holds about a pull request's head. */
export function evidenceOf(eventContext: EventContext, pull: Pull, pushedAt: number, checks: HeadChecks): HeadEvidence {
  const { statuses } = checks;
  const verification = statuses.find(({ context }) => context === verifyContext);
  return {
    commit: pull.head.sha,
    blockedBy: statuses.find((status) => verdictOfStatus(status) === "BLOCK")?.context,
    isVerified: verification && verification.state === "success",
    skipsChecks: eventContext.config.verify === false,
    wasDelivered: () => wasDelivered(eventContext, pull, pushedAt),
    otherChecks: () => otherChecksIn(checks),
  };
}

export function commentHint(command: string): string {
  return `comment \`/aid ${command}\``;
}

/** A change with `verify = false` has no status. Only its record tells, and that was settled just after the push. */
async function wasDelivered({ repository, host }: EventContext, pull: Pull, pushedAt: number): Promise<boolean> {
  const comments = await commentsChangedAfter(repository, new Date(pushedAt - clockSlackMs));
  return statusCommentsIn(comments, host.account).some(
    ({ record: { kind, headSha, outcome } }) =>
      recordedTypeOf({ kind })?.writesFiles && headSha === pull.head.sha && outcome !== undefined && isSuccess(outcome),
  );
}

async function otherChecksIn({ statuses, checkRuns }: HeadChecks): Promise<{ name: string; state: string }[]> {
  return [
    ...statuses
      .filter(({ context }) => !context.startsWith("aid/"))
      .map(({ context, state }) => ({ name: context, state })),
    ...(await checkRuns())
      .filter((run) => !["skipped", "neutral"].includes(run.conclusion ?? ""))
      .map(({ name, conclusion }) => ({ name, state: conclusion ?? "pending" })),
  ];
}
