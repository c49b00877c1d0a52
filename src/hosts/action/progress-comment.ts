import { runUrl } from "../../github/api-client.ts";
import { editComment } from "../../github/comments.ts";
import { withoutRetries } from "../../http/retry-budget.ts";
import { renderWorking } from "../../report/comment-texts.ts";
import type { Log } from "../../task/log.ts";
import { claimOf, isOfBatch } from "../../task/record.ts";
import type { ActionJob } from "./action-job.ts";
import type { GivenTicket } from "./ticket-input.ts";

const firstWaitMs = 1500;
const longestWaitMs = 30_000;

/** A log whose steps also show in the status comment, ever more rarely so that a task stays cheap in requests. */
export function liveProgress(
  { ticket, isClaimPending }: GivenTicket,
  { log, repository }: ActionJob,
): Log & AsyncDisposable {
  const steps: string[] = [];
  // The tasks of a batch share the hour's requests. One that waits for the reset says so all the same, and a
  // claim must come to name its run, or a stop could not cancel that.
  const isShown = !isOfBatch(claimOf(ticket)) || ticket.notBefore !== undefined || isClaimPending;
  let waitMs = firstWaitMs;
  let timer: NodeJS.Timeout | undefined;
  let sending: Promise<unknown> = Promise.resolve();

  function send(statusComment: number): void {
    timer = undefined;
    waitMs = Math.min(waitMs * 2, longestWaitMs);
    const body = renderWorking(claimOf(ticket), runUrl(repository, ticket.run), steps);
    // Progress is a courtesy, and never worth a wait or a failed task.
    sending = sending
      .then(() => withoutRetries(() => editComment(repository, statusComment, body)))
      .catch(() => undefined);
  }

  return {
    ...log,
    step(text) {
      log.step(text);
      steps.push(repository.redact(text));
      if (ticket.thread && isShown) timer ??= setTimeout(send, waitMs, ticket.thread.statusComment);
    },
    async [Symbol.asyncDispose]() {
      clearTimeout(timer);
      await sending;
    },
  };
}
