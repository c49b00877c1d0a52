import { actionsBot } from "../task/bot-identity.ts";
import { batchContextMarker } from "../task/hidden-markers.ts";
import { isCheckOutcome } from "../task/outcome.ts";
import { recordIn, type TaskRecord } from "../task/record.ts";
import { recordedTypeOf } from "../task/task-types.ts";
import type { Thread } from "../task/ticket.ts";
import type { Comment } from "./comments.ts";
import { isBot } from "./user-permissions.ts";

export interface StatusComment {
  comment: Comment;
  record: TaskRecord;
}

/** The records that aid believes, oldest first: those under its own account or that of Actions. */
export function statusCommentsIn(comments: readonly Comment[], account: string | undefined): StatusComment[] {
  return recordsIn(comments.filter((comment) => isFromAid(comment, account)));
}

/**
 * The records that a claim yields to. A workflow cannot know the name of an App that serves the same repository, so
 * any bot's counts: to yield authorises nothing.
 */
export function claimsIn(comments: readonly Comment[], account: string | undefined): StatusComment[] {
  return recordsIn(comments.filter((comment) => isFromAid(comment, account) || (comment.user && isBot(comment.user))));
}

function recordsIn(comments: readonly Comment[]): StatusComment[] {
  return comments
    .flatMap((comment) => {
      const record = recordIn(comment.body);
      return record ? [{ comment, record }] : [];
    })
    .sort((one, other) => one.comment.id - other.comment.id);
}

export function isFromAid({ user }: { user: { login: string } | null }, account: string | undefined): boolean {
  return user !== null && (user.login === actionsBot || user.login === account);
}

/** Whether the run made a change that GitHub would not take, or would not open a pull request for. */
export function isUndelivered(record: TaskRecord): boolean {
  const { outcome, attempts = [], branch, pullRequest, undelivered } = record;
  if (undelivered) return true;
  if (!recordedTypeOf(record)?.writesFiles) return false;
  if (outcome === "failed") return attempts.length > 0 && branch === undefined;
  return pullRequest === undefined && isCheckOutcome(outcome);
}

/** Whether a ticket's run has been settled or replaced. A deleted or garbled status comment ends nothing. */
export function isTicketUsed(thread: Thread, comments: readonly Comment[]): boolean {
  const records = statusCommentsIn(comments, thread.account);
  const own = records.find(({ comment }) => comment.id === thread.statusComment);
  // Whoever takes over a dead claim settles it, so a later record matters only when this run's is gone.
  return own ? own.record.outcome !== undefined : records.some(({ comment }) => comment.id > thread.statusComment);
}

export function isBatchContext(comment: Comment, account: string | undefined): boolean {
  return isFromAid(comment, account) && comment.body.startsWith(batchContextMarker);
}
