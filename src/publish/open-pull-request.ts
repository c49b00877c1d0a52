import type { Config } from "../config/config-schema.ts";
import type { Repository } from "../github/api-client.ts";
import { GitHubProblem } from "../github/api-errors.ts";
import { addLabels } from "../github/issues.ts";
import {
  createPull,
  getPull,
  openPullFrom,
  type Pull,
  requestReviews,
  setDraft,
  setPullBody,
} from "../github/pull-requests.ts";
import { reportTargetOf } from "../report/report-target.ts";
import { withNewAudit, withNewChecks } from "../report/stale-report.ts";
import { templatedTitle } from "../report/title-and-commit-message.ts";
import { isAidBranch } from "../task/branch-names.ts";
import { sameName } from "../task/labels.ts";
import { isProposal, isReady } from "../task/outcome.ts";
import { Problem, problemOf } from "../task/problem.ts";
import type { Result } from "../task/result.ts";
import { typeOf } from "../task/task-types.ts";
import type { Ticket } from "../task/ticket.ts";
import type { PublishInput } from "./publish-input.ts";
import { noteIfFails, type PullRequestResult, reportOn } from "./publish-result.ts";
import { replyToReviewThreads } from "./reply-to-review-threads.ts";
import { isFirstUse } from "./ticket-state.ts";
import type { PushResult } from "./validate-and-push.ts";

/** How the repository wants its pull requests, and how to reach it. */
interface PullRequestSettings extends Readonly<Config["pull_request"]> {
  repository: Repository;
}

const movedBranch = { what: "Someone else's commits are on the branch, and aid leaves them alone.", remedy: "" };

const stepsForNewPull = [
  [requestPeopleReviews, "Nobody in `[pull_request] reviewers` was asked for a review."],
  [
    requestTeamReviews,
    "No team was asked for a review, which takes a `push-token` that may read the organisation's members.",
  ],
  [addPullLabels, "The pull request did not get its labels."],
] as const;

/** All that a task does to a pull request: its body, reviewers, labels and draft state, and replies in its threads. */
export async function publishPullRequest(pushed: PushResult, input: PublishInput): Promise<PullRequestResult> {
  const { ticket } = input;
  const { result } = pushed;
  const { publishes } = typeOf(ticket);
  const { pull, whyNoPull } = await propose(pushed, input);

  // People may change the labels and the reviewers. One with no label is new, or was left half made by a crash.
  if (pull && isAidBranch(ticket.branch) && pull.labels.length === 0) {
    for (const [step, consequence] of stepsForNewPull) {
      const done = withSettings(pushed, (settings) => step(pull, settings));
      await noteIfFails(done, consequence, result);
    }
  }
  if (pull || publishes === "verdicts") {
    const done = withSettings(pushed, (settings) => updateDraftState(result, pull, ticket, settings));
    await noteIfFails(done, "The draft state is unchanged.", result);
  }
  await noteIfFails(
    replyToReviewThreads(pushed, pull !== undefined, input),
    "The review threads have no answer.",
    result,
  );
  if (publishes === "check-results" || publishes === "verdicts") {
    await noteIfFails(showNewFindings(result, input), "The pull request's description is unchanged.", result);
  }
  return { pull, whyNoPull };
}

/** Only a finished change on the task's own branch gets a pull request. */
async function propose(pushed: PushResult, input: PublishInput): Promise<PullRequestResult> {
  const { result, branch, unsigned } = pushed;
  if (!isProposal(result)) return {};
  if (branch !== input.ticket.branch) return { whyNoPull: unsigned ?? movedBranch };
  return withSettings(pushed, (settings) => openOrUpdatePull(pushed, input, settings)).then(
    (pull) => ({ pull }),
    (error: unknown) => ({ whyNoPull: problemOf(error) }),
  );
}

function withSettings<Value>(
  { asPusher, config }: PushResult,
  step: (settings: PullRequestSettings) => Promise<Value>,
): Promise<Value> {
  return asPusher(({ repository }) => step({ ...config.pull_request, repository }));
}

/** Opens the pull request, or brings the open one's body up to date, and never its title. A person's own keeps its description. */
async function openOrUpdatePull(pushed: PushResult, input: PublishInput, settings: PullRequestSettings): Promise<Pull> {
  const { result } = pushed;
  const { ticket } = input;
  const { repository } = settings;
  function create(): Promise<Pull> {
    return createPull(repository, {
      head: ticket.branch,
      base: ticket.baseBranch,
      title: templatedTitle(settings.title, { title: result.title, summary: result.change?.summary }, ticket.issue),
      body: reportOn(pushed, input),
      draft: settings.draft || !isReady(result),
    });
  }
  // A new branch has a pull request only if this very job opened it before a crash, and then GitHub refuses a second.
  const isNew = ticket.commits.expectedHead === null && isFirstUse(input);
  const created = isNew && (await create().catch(undefinedIfDuplicate));
  if (created) return created;

  const open = await openPullFrom(repository, ticket.branch);
  if (!open && ticket.pullRequest !== undefined) {
    throw new Problem(`#${ticket.pullRequest} was closed or merged while aid worked.`, "aid does not open it again.");
  }
  if (!open) return create();
  if (isAidBranch(ticket.branch)) await setPullBody(repository, open, reportOn(pushed, input, open.body));
  return open;
}

function undefinedIfDuplicate(error: unknown): undefined {
  if (error instanceof GitHubProblem && error.status === 422 && /already exists/i.test(error.reason)) return undefined;
  throw error;
}

async function addPullLabels(pull: Pull, { repository, labels }: PullRequestSettings): Promise<void> {
  if (labels.length > 0) await addLabels(repository, pull.number, labels);
}

async function requestPeopleReviews(pull: Pull, settings: PullRequestSettings): Promise<void> {
  // GitHub refuses the whole request if it names the pull request's author.
  const reviewers = namesIn(settings).filter((name) => !name.includes("/") && !sameName(name, pull.user?.login ?? ""));
  if (reviewers.length > 0) await requestReviews(settings.repository, pull, { reviewers });
}

/** Apart from the people, because the job's token may not be allowed to see teams. */
async function requestTeamReviews(pull: Pull, settings: PullRequestSettings): Promise<void> {
  const teams = namesIn(settings).flatMap((name) => name.split("/")[1] ?? []);
  if (teams.length > 0) await requestReviews(settings.repository, pull, { team_reviewers: teams });
}

function namesIn({ reviewers }: PullRequestSettings): string[] {
  return reviewers.map((name) => name.replace(/^@/, ""));
}

/** aid's own pull request follows the evidence. Anyone's becomes a draft at a BLOCK. */
async function updateDraftState(
  result: Result,
  known: Pull | undefined,
  ticket: Ticket,
  { repository, draft: startsAsDraft }: PullRequestSettings,
): Promise<void> {
  const isBlocked = result.audits.some(({ verdict }) => verdict === "BLOCK");
  const followsEvidence = typeOf(result).publishes === "pull-request" && isAidBranch(ticket.branch);
  if (!isBlocked && !followsEvidence) return;
  const draft = !isReady(result);
  // With `draft = true`, only a person marks it ready.
  if (!draft && startsAsDraft) return;
  const pull = known ?? (ticket.pullRequest && (await getPull(repository, ticket.pullRequest)));
  if (pull) await setDraft(repository, pull, draft);
}

/** Puts what `/aid verify` or `/aid audit` found above the report of aid's own pull request, if that is still about its head. */
async function showNewFindings(result: Result, { repository, ticket }: PublishInput): Promise<void> {
  const isChecked = result.change?.checked !== undefined;
  if (
    !(isChecked || result.audits.some(({ verdict }) => verdict)) ||
    !ticket.pullRequest ||
    !isAidBranch(ticket.branch)
  )
    return;
  const pull = await getPull(repository, ticket.pullRequest);
  if (pull.head.sha !== result.start) return;
  const body = isChecked
    ? withNewChecks(pull.body, result)
    : withNewAudit(pull.body, result, reportTargetOf(ticket, repository));
  if (body !== pull.body) await setPullBody(repository, pull, body);
}
