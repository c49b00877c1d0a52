import { withoutRetries } from "../http/retry-budget.ts";
import { messageOf } from "../task/problem.ts";
import { updateLabels, writeFinalStatus } from "./final-status-comment.ts";
import { publishPullRequest } from "./open-pull-request.ts";
import { postReview } from "./post-review.ts";
import type { PublishInput } from "./publish-input.ts";
import { type PublishResult, savePublishResult } from "./publish-result.ts";
import { setCommitStatuses } from "./set-commit-statuses.ts";
import { isFirstUse, readTicketState, repairLabels, whyNotDue } from "./ticket-state.ts";
import { type PushResult, validateAndPush } from "./validate-and-push.ts";

/**
 * The publish stage. It runs none of the repository's code, and gives undefined for a ticket that is used up. Only the
 * API can tell that, but a ticket that cannot be used up yet has its work pushed before aid waits for the API.
 */
export async function publish(input: PublishInput): Promise<PublishResult | undefined> {
  const pushesFirst = isFirstUse(input);
  const reading = pushesFirst ? withoutRetries(() => readTicketState(input)) : readTicketState(input);
  const whyNotPush = reading.then((first) => (first.is === "unknown" && pushesFirst ? undefined : whyNotDue(first)));
  const pushed = await validateAndPush(input, whyNotPush);

  let state = await reading;
  if (state.is === "unknown" && pushesFirst) state = await readTicketState(input);
  if (state.is === "used") return repairLabels(state.record, input);
  if (state.is === "unknown") return unfinished(await savePublishResult(pushed, {}, input), state.error, input);
  return publishThroughApi(pushed, input);
}

/** Each step looks before it writes, and in this order running again repairs a crash between any two. */
async function publishThroughApi(pushed: PushResult, input: PublishInput): Promise<PublishResult> {
  await setCommitStatuses(pushed.result, input);
  const pullRequest = await publishPullRequest(pushed, input);
  const reviewUrl = await postReview(pushed.result, pullRequest, input);
  const published = await savePublishResult(pushed, { ...pullRequest, reviewUrl }, input);
  try {
    const record = await writeFinalStatus(published, input);
    await updateLabels(record, input);
    return published;
  } catch (error) {
    return unfinished(published, error, input);
  }
}

function unfinished(published: PublishResult, statusError: unknown, { log }: PublishInput): PublishResult {
  log.warn(messageOf(statusError));
  return { ...published, statusError };
}
