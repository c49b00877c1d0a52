import type { PastTask } from "../task/rank-agents.ts";
import { acceptedIn } from "../task/record.ts";
import type { Repository } from "./api-client.ts";
import type { Comment } from "./comments.ts";
import { pageOfComments } from "./listings.ts";
import { recentlyClosedPulls } from "./pull-requests.ts";
import { isFromAid, statusCommentsIn } from "./status-comments.ts";

// With the one for merges, history costs five requests however busy the repository is.
const mostCommentPages = 4;

/** The settled tasks among the repository's latest comments, oldest first. */
export async function historyOf(repository: Repository, account: string | undefined): Promise<PastTask[]> {
  const [comments, closed] = await Promise.all([latestComments(repository), recentlyClosedPulls(repository)]);
  return tasksIn(comments, closed, account);
}

/** `closed` tells of each closed pull request whether it was merged. */
function tasksIn(
  comments: readonly Comment[],
  closed: ReadonlyMap<number, boolean>,
  account: string | undefined,
): PastTask[] {
  const accepted = new Set(comments.flatMap((each) => (isFromAid(each, account) ? (acceptedIn(each.body) ?? []) : [])));
  const records = statusCommentsIn(comments, account)
    .map(({ record }) => record)
    .filter(({ outcome }) => outcome);
  // A merge counts for the last change to its pull request, and not for those that had to be followed up.
  const lastChanges = new Map(records.filter((each) => each.provider).map((each) => [each.pullRequest, each]));
  return records.map((record) => {
    const isMerged = lastChanges.get(record.pullRequest) === record ? closed.get(record.pullRequest ?? 0) : undefined;
    const rejected = isMerged === false;
    return { ...record, accepted: !rejected && (accepted.has(record.headSha ?? "") || isMerged === true), rejected };
  });
}

/** The repository's newest comments, newest first. */
export async function latestComments(repository: Repository): Promise<Comment[]> {
  const comments = new Map<number, Comment>();
  for (let page = 1; page <= mostCommentPages; page++) {
    const { items, isLast } = await pageOfComments(repository, { page });
    for (const comment of items) comments.set(comment.id, comment);
    if (isLast) break;
  }
  return [...comments.values()];
}
