import { specOf } from "../batch/batch-record.ts";
import { statusCommentsIn } from "../github/status-comments.ts";
import { isBot } from "../github/user-permissions.ts";
import { asksForRace } from "../task/labels.ts";
import type { Profile } from "../task/profile.ts";
import { requireRaceSize } from "../task/race.ts";
import { recordedTypeOf, typeOf } from "../task/task-types.ts";
import { namedAgents } from "../task/task.ts";
import type { Ticket } from "../task/ticket.ts";
import { parentOfTask } from "./batch/create-sub-issues.ts";
import { planBranch } from "./branch-plan.ts";
import type { ClaimedThread } from "./claim-issue.ts";
import { type EventContext, requireConfig } from "./event-context.ts";
import { freezeBrief } from "./freeze-brief.ts";
import { followUpOf, readReviewFeedback, reviewTextsIn } from "./open-review-threads.ts";
import { profileOf, type TaskRequest, type TaskSubject } from "./task-request.ts";

/** The part of a ticket that is known before the claim, and that the claim records. */
type DraftTicket = Pick<
  Ticket,
  | "version"
  | "repository"
  | "kind"
  | "trigger"
  | "run"
  | "deadline"
  | "notBefore"
  | "agents"
  | "race"
  | "profile"
  | "askedBy"
>;

// For publishing, and for runners that are slow to start.
const claimSlackMinutes = 30;

export function draftTicket(
  { host, repository, config }: EventContext,
  request: Pick<TaskRequest, "kind" | "trigger" | "agents" | "race" | "sender"> & Partial<Pick<TaskRequest, "thread">>,
): DraftTicket {
  const { kind, trigger, agents, sender, thread } = request;
  const { run, notBefore, overrides } = host;
  const begins = Math.max(Date.now(), notBefore ? Date.parse(notBefore) : 0);
  const byLabel = (thread && asksForRace(thread, config.label)) || undefined;
  const race = typeOf(request).writesFiles ? (request.race ?? byLabel ?? overrides.race) : undefined;
  return {
    version: race ? 3 : 1,
    repository: repository.fullName,
    kind,
    trigger,
    run,
    deadline: new Date(begins + (config.total_minutes + claimSlackMinutes) * 60_000).toISOString(),
    notBefore,
    agents: namedAgents({ kind, agents }, overrides.agents),
    race,
    profile: overrides.profile,
    askedBy: sender && !isBot(sender) ? { id: sender.id, login: sender.login } : undefined,
  };
}

/** Adds what is fixed once the thread is claimed: the commits, and the words that count. */
export async function completeTicket(
  eventContext: EventContext,
  draft: DraftTicket,
  request: TaskRequest,
  subject: TaskSubject,
  claimed: ClaimedThread,
): Promise<Ticket> {
  const { thread } = claimed;
  const { issue, pull } = subject;
  requireConfig(eventContext);
  const profile = profileOf(eventContext, request, subject);
  const type = typeOf(request);
  const { config } = eventContext;
  if (type.writesFiles && (draft.race ?? config.race)) requireRaceSize(draft.agents ?? config.agents);
  const [branchPlan, feedback] = await Promise.all([
    planBranch(eventContext, request, subject, claimed),
    pull && type.readsReviews ? readReviewFeedback(eventContext.repository, pull) : undefined,
  ]);
  const brief = await freezeBrief(
    eventContext,
    request,
    subject,
    branchPlan,
    claimed,
    feedback ? reviewTextsIn(feedback) : [],
  );
  const parent = issue && parentOfTask(issue, thread.account);
  return {
    ...draft,
    ...branchPlan,
    version: branchPlan.untrustedHead ? 2 : draft.version,
    id: String(issue?.number ?? thread.number),
    thread,
    issue: issue?.number,
    parent,
    hasOwnChecks: issue && parent ? specOf(issue, thread.account)?.manner.verify !== undefined : undefined,
    brief,
    followUp: feedback && followUpOf(feedback, type, brief.trusted, thread.account),
    // A critical change stays critical through its follow-ups.
    profile: {
      ...(type.writesFiles && branchPlan.pullRequest && profileOfPull(claimed, branchPlan.pullRequest)),
      ...profile,
    },
  };
}

function profileOfPull({ thread, comments }: ClaimedThread, number: number): Profile | undefined {
  const records = statusCommentsIn(comments, thread.account).map(({ record }) => record);
  return records.findLast(
    (record) => recordedTypeOf(record)?.writesFiles && record.pullRequest === number && record.profile,
  )?.profile;
}
