import * as z from "zod";
import type { Repository } from "../github/api-client.ts";
import { isFromFork, type Pull, pullSchema } from "../github/pull-requests.ts";
import { shortSha } from "../markdown/format-values.ts";
import { UsageProblem } from "../task/problem.ts";
import { onlyReads, typeOf } from "../task/task-types.ts";
import type { Ticket } from "../task/ticket.ts";

const eventsWithoutSecrets = ["pull_request", "pull_request_review", "pull_request_review_comment"];
const payloadSchema = z.object({ pull_request: pullSchema });

export const whyNoSecrets =
  "This pull request comes from a fork, so GitHub gives this event's job no secrets and a read-only token. A writer can comment `/aid review` in the pull request's conversation instead.";

/** Whether GitHub runs this event's job for a fork. Such a job can neither call a model nor reply. */
export function isForksOwnEvent(
  { name, payload }: { name: string; payload: unknown },
  repository: Repository,
): boolean {
  const pull = eventsWithoutSecrets.includes(name) ? payloadSchema.safeParse(payload).data?.pull_request : undefined;
  return pull !== undefined && isFromFork(repository, pull);
}

/** Refuses a task that would run a fork's code, and one whose head the writer may not have seen. */
export function checkRequestOnFork(request: Pick<Ticket, "kind" | "trigger"> & { head?: string }, pull: Pull): void {
  if (!onlyReads(typeOf(request))) {
    throw new UsageProblem(
      "This pull request comes from a fork, and aid does not run a fork's code beside your secrets.",
      "`/aid review`, `/aid audit` and `/aid ask` work here, since they only read. For more, read the change, push it to a branch of this repository, and ask there.",
    );
  }
  if (typeOf(request).isPlan) {
    throw new UsageProblem(
      "This pull request comes from a fork, so aid makes no plan: it could not push the planned change.",
      "`/aid review`, `/aid audit` and `/aid ask` work here.",
    );
  }
  if (request.head ? request.head !== pull.head.sha : !hasStoodSince(pull, request.trigger.at)) {
    throw new UsageProblem(
      `The fork may have been pushed to since this request, so aid cannot tell whether you meant the head \`${shortSha(pull.head.sha)}\`.`,
      "Ask again to have that commit read.",
    );
  }
}

// A request itself updates the pull request, and the two times can fall on either side of a second.
const sameRequestMs = 1000;

/**
 * A comment names no commit, and a commit's date is its author's word. But a push moves two of GitHub's own times: the
 * fork's, which a deleted fork lacks, and the pull request's. Either one shows that there was none.
 */
function hasStoodSince({ head, updated_at }: Pull, at: string): boolean {
  const asked = Date.parse(at);
  return Date.parse(head.repo?.pushed_at ?? "") <= asked || Date.parse(updated_at ?? "") <= asked + sameRequestMs;
}
