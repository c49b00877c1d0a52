import * as z from "zod";
import type { PastTask } from "../task/rank-agents.ts";
import { acceptedIn } from "../task/record.ts";
import type { Repository } from "./api-client.ts";
import { readReply } from "./api-errors.ts";
import { type Comment, commentSchema } from "./comments.ts";
import { recentlyClosedPulls } from "./pull-requests.ts";
import { isFromAid, statusCommentsIn } from "./status-comments.ts";

const pageSize = 100;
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
export async function latestComments({ client, at }: Repository): Promise<Comment[]> {
  const comments = new Map<number, Comment>();
  for (let page = 1; page <= mostCommentPages; page++) {
    const query = { ...at, sort: "created", direction: "desc", per_page: pageSize, page } as const;
    const { data } = await client.rest.issues.listCommentsForRepo(query);
    for (const comment of readReply(z.array(commentSchema), data, "the latest comments"))
      comments.set(comment.id, comment);
    if (data.length < pageSize) break;
  }
  return [...comments.values()];
}
