import { type Repository, runUrl } from "../github/api-client.ts";
import { type Comment, deleteComment, editComment, listComments, postComment } from "../github/comments.ts";
import { getIssue, removeLabel } from "../github/issues.ts";
import { commentsFrom } from "../github/long-threads.ts";
import { setOutcomeLabel } from "../github/outcome-label.ts";
import { claimsIn, isUndelivered, type StatusComment } from "../github/status-comments.ts";
import { hasEnded } from "../github/workflow-runs.ts";
import { renderAbandoned, renderBusy, renderNotStarted, renderWorking } from "../report/comment-texts.ts";
import { hasLabel, workingLabel } from "../task/labels.ts";
import { problemOf } from "../task/problem.ts";
import type { TaskRecord } from "../task/record.ts";
import type { Thread } from "../task/ticket.ts";
import { precedenceOf, replaceReviews } from "./replace-reviews.ts";
import type { TaskRequest } from "./task-request.ts";

interface ClaimRequest {
  record: TaskRecord;
  /** Where the status comment goes. */
  number: number;
  comments?: TaskRequest["comments"];
  /** The issue of that pull request, which shares its claim. */
  linked?: number;
  /** The label that was added, if that was the trigger. */
  label?: string;
  account?: string;
  automatic?: TaskRequest["automatic"];
  /** When the push happened, if that was the trigger. */
  pushedAt?: string;
}

export interface ClaimedThread {
  thread: Thread;
  /** Of the thread, and of the issue or pull request that shares its claim. */
  comments: readonly Comment[];
}

type ClaimResult = ({ won: true } & ClaimedThread) | { won: false; reason: string };

const repeat = { won: false, reason: "Another run has taken this very event." } as const;

/** Posts the status comment and lists again. Of the claims that still run, the lowest id wins. */
export async function claim(repository: Repository, request: ClaimRequest): Promise<ClaimResult> {
  const before = request.comments ?? (await listComments(repository, request.number));
  const earlier = claimsIn(before, request.account);
  if (await isRepeat(repository, request, earlier)) {
    await repairLabels(repository, request, earlier);
    return repeat;
  }
  const link = runUrl(repository, request.record.run);
  const own = await postComment(repository, request.number, renderWorking(request.record, link));
  try {
    return await resolveCompetingClaims(repository, request, own, before);
  } catch (error) {
    await editComment(repository, own.id, renderNotStarted(request.record, problemOf(error), link)).catch(() => false);
    throw error;
  }
}

async function resolveCompetingClaims(
  repository: Repository,
  request: ClaimRequest,
  own: Comment,
  before: readonly Comment[],
): Promise<ClaimResult> {
  const account = own.user?.login ?? "";
  const oldest = oldestOfInterest(before, account);
  const [since, linked] = await Promise.all([
    commentsFrom(repository, request.number, oldest?.id ?? 0, oldest?.created_at),
    linkedComments(repository, request, claimsIn(before, account)),
  ]);
  const comments = [...new Map([...before, ...since, ...linked].map((comment) => [comment.id, comment])).values()];
  const competitors = claimsIn(comments, account).filter(({ comment }) => comment.id < own.id);

  if (await isRepeat(repository, request, competitors)) {
    await deleteComment(repository, own.id);
    return repeat;
  }
  const ahead = competitors.filter((each) => precedenceOf(request.record, each, request.pushedAt) === "yields");
  for (const competitor of ahead) {
    if (!(await holdsThread(repository, request, competitor.record))) continue;
    await (request.automatic
      ? deleteComment(repository, own.id)
      : editComment(repository, own.id, renderBusy(request.record.trigger, competitor.comment.html_url)));
    // A label that stayed could not be added again.
    if (request.label) await removeLabel(repository, request.number, request.label);
    return { won: false, reason: "Another run is working on this." };
  }
  const replaced = competitors.filter((each) => precedenceOf(request.record, each, request.pushedAt) === "replaces");
  if (!(await replaceReviews(repository, request, replaced))) {
    await deleteComment(repository, own.id);
    return { won: false, reason: "A newer push has its own review." };
  }
  for (const competitor of ahead) await removeOrSettle(repository, request, competitor);
  return { won: true, thread: { number: request.number, statusComment: own.id, account }, comments };
}

async function linkedComments(
  repository: Repository,
  request: ClaimRequest,
  earlier: StatusComment[],
): Promise<Comment[]> {
  const linked = request.linked ?? earlier.findLast(({ record }) => record.pullRequest)?.record.pullRequest;
  return linked === undefined || linked === request.number ? [] : listComments(repository, linked);
}

/** The second listing needs what is new, and any claim that may have been settled meanwhile. */
function oldestOfInterest(comments: readonly Comment[], account: string): Comment | undefined {
  const open = claimsIn(comments, account).find(({ record }) => !record.outcome);
  return open?.comment ?? comments.at(-1);
}

async function isRepeat(
  repository: Repository,
  request: ClaimRequest,
  others: readonly StatusComment[],
): Promise<boolean> {
  const duplicates = others.map(({ record }) => record).filter(({ trigger }) => trigger === request.record.trigger);
  for (const duplicate of duplicates) if (await holdsThread(repository, request, duplicate)) return true;
  const record = duplicates.findLast(({ outcome }) => outcome);
  if (!record) return false;
  if (isEarlierAttempt(request, record)) {
    return record.outcome !== "failed" && record.outcome !== "stopped" && !isUndelivered(record);
  }
  const { label } = request;
  if (label === undefined) return true;
  // A label event has no id. Taking a task removes the label, so one that is there now was added again.
  return !hasLabel(await getIssue(repository, request.number), label);
}

/** The labels come last, so an earlier attempt may have died with nothing else left to do. */
async function repairLabels(repository: Repository, request: ClaimRequest, earlier: StatusComment[]): Promise<void> {
  const last = earlier.at(-1);
  if (!last?.record.outcome || !isEarlierAttempt(request, last.record)) return;
  const issue = await getIssue(repository, request.linked ?? request.number);
  if (!hasLabel(issue, workingLabel)) return;
  const linked = claimsIn(await linkedComments(repository, request, earlier), request.account);
  if (linked.some(({ comment }) => comment.id > last.comment.id)) return;
  await setOutcomeLabel(repository, last.record, { issue: issue.number, thread: request.number });
}

/** False for a settled record, and for a claim whose run or time has ended. */
export async function isRunning(repository: Repository, { outcome, deadline, run }: TaskRecord): Promise<boolean> {
  return !outcome && Date.parse(deadline) > Date.now() && !(await hasEnded(repository, run));
}

/** An earlier attempt of this very run has ended, although GitHub says that the run goes on. */
async function holdsThread(repository: Repository, request: ClaimRequest, record: TaskRecord): Promise<boolean> {
  return !isEarlierAttempt(request, record) && isRunning(repository, record);
}

function isEarlierAttempt({ record: { run } }: ClaimRequest, other: TaskRecord): boolean {
  return other.run.id === run.id && other.run.attempt < run.attempt;
}

/** A run keeps one status comment through its attempts, and a dead claim is settled by whoever finds it. */
async function removeOrSettle(
  repository: Repository,
  request: ClaimRequest,
  { comment, record }: StatusComment,
): Promise<void> {
  if (isEarlierAttempt(request, record) && record.trigger === request.record.trigger) {
    await deleteComment(repository, comment.id);
  } else if (!record.outcome) {
    await editComment(repository, comment.id, renderAbandoned(record, runUrl(repository, record.run)));
  }
}
