import { oldCommentPointsToReport } from "../task/migrate-old-prose.ts";
import type { TaskRecord } from "../task/record.ts";
import { recordedTypeOf } from "../task/task-types.ts";
import type { Repository } from "./api-client.ts";
import { undefinedOnStatus } from "./api-errors.ts";
import { diffBetween } from "./branches-and-files.ts";
import { getPull } from "./pull-requests.ts";
import type { StatusComment } from "./status-comments.ts";

/** The report of a finished run, with its hidden markers: its status comment, or the body of aid's pull request. */
export async function reportOf(repository: Repository, { comment, record }: StatusComment): Promise<string> {
  const { pullRequest, reportInPull = oldCommentPointsToReport(comment.body) } = record;
  const isInPull = reportInPull && pullRequest !== undefined && recordedTypeOf(record)?.publishes === "pull-request";
  return isInPull ? (await getPull(repository, pullRequest)).body : comment.body;
}

/** The whole change that a run left, if it left one. */
export async function diffOf(
  repository: Repository,
  { headSha, pullRequest }: Pick<TaskRecord, "headSha" | "pullRequest">,
  baseBranch: string,
): Promise<string | undefined> {
  if (headSha === undefined) return undefined;
  const base = pullRequest === undefined ? baseBranch : (await getPull(repository, pullRequest)).base.sha;
  return undefinedOnStatus([404], diffBetween(repository, base, headSha));
}
