import { openIssues } from "../../github/issues.ts";
import { latestComments } from "../../github/past-tasks.ts";
import { batchLabel } from "../../task/labels.ts";
import { problemOf } from "../../task/problem.ts";
import { advanceBatch } from "../batch/advance-batch.ts";
import type { EventContext } from "../event-context.ts";
import { recoverClaims } from "./dead-claims.ts";
import { recoverComments, recoverLabels } from "./missed-triggers.ts";
import type { RecoveryPass } from "./recovery-pass.ts";

/**
 * GitHub is the only database, so whatever a lost delivery or a dead process left undone can be read from it. Gives true
 * if something runs, or was too recent to repair, so that the next pass must look again.
 */
export async function recoverRepository(eventContext: EventContext, graceMs: number): Promise<boolean> {
  const { repository, host } = eventContext;
  const oldEnough = Date.now() - graceMs;
  let isUnsettled = false;
  const pass: RecoveryPass = {
    eventContext,
    isStale(time) {
      isUnsettled ||= Date.parse(time) > oldEnough;
      return Date.parse(time) <= oldEnough;
    },
    async attempt(repair) {
      const decision = await repair().catch(
        (error: unknown) => ({ outcome: "failed", problem: problemOf(error) }) as const,
      );
      isUnsettled ||= decision !== undefined && decision.outcome !== "skipped";
      if (decision) host.onDecision(decision);
    },
  };

  const comments = await latestComments(repository);
  const { claims, withdrawn } = await recoverClaims(pass, comments);
  await recoverLabels(pass);
  await recoverComments(
    pass,
    comments.filter(({ id }) => !withdrawn.includes(id)),
  );
  for (const { number } of await openIssues(repository, { labels: batchLabel })) {
    await pass.attempt(async () => {
      // No event comes when the hourly limit resets.
      if (await advanceBatch(eventContext, number)) isUnsettled = true;
    });
  }
  return isUnsettled || claims > 0;
}
