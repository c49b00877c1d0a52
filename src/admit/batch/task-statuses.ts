import { type BatchMember, type BatchRecord, specOf } from "../../batch/batch-record.ts";
import { isReadOnly } from "../../batch/batch-schema.ts";
import type { BatchRow } from "../../batch/batch-summary.ts";
import { type Comment, listComments, threadOf } from "../../github/comments.ts";
import type { Issue } from "../../github/issues.ts";
import { pageOfComments } from "../../github/listings.ts";
import { recentlyClosedPulls } from "../../github/pull-requests.ts";
import { isUndelivered, type StatusComment, statusCommentsIn } from "../../github/status-comments.ts";
import { hasLabel, outcomeLabel, outcomeOfLabel } from "../../task/labels.ts";
import { isSuccess } from "../../task/outcome.ts";
import { isOfBatch } from "../../task/record.ts";
import { recordedTypeOf } from "../../task/task-types.ts";
import type { EventContext } from "../event-context.ts";
import { settleIfDead } from "../stop-run.ts";

/** A task of a batch, with what GitHub says of it now. */
export interface SubIssueStatus extends BatchRow {
  member: BatchMember;
  /** Missing when someone has taken it out of the batch. */
  subIssue?: Issue;
  /** The claim of a running task, if nobody has asked GitHub whether its run is alive. */
  uncheckedClaim?: StatusComment;
}

/** A quick look believes young claims, and leaves pull requests to their own events while nothing hangs on them. */
export type Look = "thorough" | "quick";

type Reader = Pick<EventContext, "repository" | "host">;
type LastRun = { seen?: BatchMember["seen"] } & Pick<SubIssueStatus, "uncheckedClaim">;

// Only quick tasks can use up the hourly limit, so asking after a slow one costs nothing that matters.
const youngClaimMs = 10 * 60_000;

/** Reads the state of each task. Only sub-issues that have changed cost requests, and one listing often serves them all. */
export async function readTaskStatuses(
  reader: Reader,
  record: BatchRecord,
  subIssues: readonly Issue[],
  look: Look,
): Promise<SubIssueStatus[]> {
  const members = record.members.map((known) => ({
    known,
    subIssue: subIssues.find(({ number }) => number === known.issue),
  }));
  const changed = members.flatMap(({ known, subIssue }) => (subIssue && hasChanged(subIssue, known) ? subIssue : []));
  const latest = changed.length > 1 ? (await pageOfComments(reader.repository, { page: 1 })).items : [];

  const tasks: ((typeof members)[number] & LastRun)[] = [];
  for (const { known, subIssue } of members) {
    const unchanged = { seen: subIssue?.comments ? known.seen : undefined };
    const run = subIssue && changed.includes(subIssue) ? await lastRunOf(reader, subIssue, latest, look) : unchanged;
    tasks.push({ known, subIssue, ...run });
  }

  const awaited = new Set(tasks.flatMap(({ known, seen }) => (seen?.pullRequest ? [] : known.after)));
  const isLastLook = tasks.every(({ seen }) => !seen || seen.outcome);
  const needsPulls = tasks.some(
    ({ known, seen }, index) =>
      seen?.pullRequest &&
      !(seen.id === known.seen?.id && known.merged) &&
      (look === "thorough" || isLastLook || awaited.has(index)),
  );
  const closed = needsPulls ? await recentlyClosedPulls(reader.repository) : undefined;

  return tasks.map(({ known, subIssue, seen, uncheckedClaim }) => {
    const recorded = seen?.id === known.seen?.id ? known.merged : undefined;
    const merged = recorded || (closed ? closed.get(seen?.pullRequest ?? 0) : recorded);
    return {
      ...seen,
      ...progressOf(subIssue, seen, merged, record),
      name: known.name,
      dependsOn: known.after.flatMap((index) => record.members[index]?.name ?? []),
      issue: known.issue,
      member: { ...known, seen: seen?.outcome ? seen : undefined, merged },
      subIssue,
      uncheckedClaim,
    };
  });
}

/** A re-run can mend a failure in the same comment, but it also moves the label, unless it only opens the pull request. */
function hasChanged(issue: Issue, { seen }: BatchMember): boolean {
  if (issue.comments === 0) return false;
  if (!seen?.outcome || seen.comments !== issue.comments || seen.stranded) return true;
  return !isSuccess(seen.outcome) && !hasLabel(issue, outcomeLabel(seen.outcome));
}

/** `latest` is the repository's newest comments, which often hold all of the issue's. */
async function lastRunOf(
  { repository, host }: Reader,
  issue: Issue,
  latest: readonly Comment[],
  look: Look,
): Promise<LastRun> {
  const listed = latest.filter((comment) => threadOf(comment) === issue.number);
  const comments = listed.length === issue.comments ? listed : await listComments(repository, issue.number);
  const options = specOf(issue, host.account)?.manner;
  // Someone's `/aid ask` about a task does not do that task.
  const last = statusCommentsIn(comments, host.account).findLast(
    ({ record }) => recordedTypeOf(record)?.writesFiles || isOfBatch(record) || (options && isReadOnly(options)),
  );
  if (!last) return {};
  const isYoung = Date.now() - Date.parse(last.comment.created_at) < youngClaimMs;
  const uncheckedClaim = look === "quick" && isYoung && !last.record.outcome ? last : undefined;
  const isDead = !uncheckedClaim && (await settleIfDead(repository, last));
  const { outcome = isDead ? "stopped" : undefined, pullRequest, costUsd, findings } = last.record;
  const stranded = (outcome !== "failed" && pullRequest === undefined && isUndelivered(last.record)) || undefined;
  const seen = { outcome, pullRequest, costUsd, findings, stranded, comments: issue.comments, id: last.comment.id };
  return { seen, uncheckedClaim };
}

function progressOf(
  issue: Issue | undefined,
  run: BatchMember["seen"],
  merged: boolean | undefined,
  { command }: BatchRecord,
): Pick<BatchRow, "progress" | "outcome" | "remark"> {
  if (!issue) return { progress: "unsuccessful", remark: "it is no longer a sub-issue" };
  if (merged) return { progress: "succeeded", outcome: run?.outcome };
  if (run && !run.outcome) return { progress: "running" };

  // Later runs on the pull request keep their records there, but they move the issue's label.
  const labelled = issue.labels.map(outcomeOfLabel).find(Boolean);
  const outcome = (run?.pullRequest && labelled) || run?.outcome;
  // A change that GitHub would open no pull request for is on its branch alone, and starts no dependant.
  if (run?.stranded && run.id > command) return { progress: "unsuccessful", outcome, remark: "it has no pull request" };
  const isDue = !run || run.id < command;
  if (outcome && isSuccess(outcome) && merged !== false && !run?.stranded) {
    return { progress: run?.pullRequest ? "open" : "succeeded", outcome };
  }
  if (isDue && issue.state === "closed") {
    return issue.state_reason === "not_planned"
      ? { progress: "unsuccessful", remark: "closed as not planned" }
      : { progress: "succeeded" };
  }
  if (isDue) return { progress: "waiting", outcome: undefined };
  return { progress: "unsuccessful", outcome, remark: merged === false ? "its pull request was closed" : undefined };
}
