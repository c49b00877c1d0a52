import { batchIn, batchMarker, type BatchRecord } from "../../batch/batch-record.ts";
import { renderSummary } from "../../batch/batch-summary.ts";
import type { Repository } from "../../github/api-client.ts";
import { type Comment, textOfComment } from "../../github/comments.ts";
import { isFromAid } from "../../github/status-comments.ts";
import type { SubIssueStatus } from "./task-statuses.ts";

export interface SummaryComment {
  comment: Comment;
  record: BatchRecord;
}

export function batchSummaryIn(comments: readonly Comment[], account: string | undefined): SummaryComment | undefined {
  const summaries = comments.flatMap((comment) => {
    const record = isFromAid(comment, account) && batchIn(comment.body);
    return record ? { comment, record } : [];
  });
  return summaries[0];
}

export function summaryBody(record: BatchRecord, tasks: readonly SubIssueStatus[], isStopped: boolean): string {
  const hidden = batchMarker({ ...record, members: tasks.map(({ member }) => member) });
  return `${hidden}\n${renderSummary(record.title, tasks, isStopped, record.waitsUntil)}`;
}

/** What someone has done to the batch since its record was read. To delete the summary is to stop it. */
export async function changeSince(
  repository: Repository,
  { comment, record }: SummaryComment,
): Promise<"stopped" | "resumed" | undefined> {
  const now = batchIn((await textOfComment(repository, comment.id)) ?? "");
  if (now?.stopped === record.stopped && now.command === record.command) return undefined;
  return !now || now.stopped ? "stopped" : "resumed";
}
