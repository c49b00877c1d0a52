import { type Comment, listComments } from "../../github/comments.ts";
import { getIssue, type Issue } from "../../github/issues.ts";
import { commentsWithIds } from "../../github/long-threads.ts";
import { isBatchContext, type StatusComment, statusCommentsIn } from "../../github/status-comments.ts";
import { hasMarker, withoutMarkers } from "../../task/hidden-markers.ts";
import { Problem } from "../../task/problem.ts";
import type { Task } from "../../task/task.ts";
import { type FrozenBrief, issueDigest } from "../../task/ticket.ts";
import type { GitHubAccess } from "../work-input.ts";
import { longestBrief } from "./brief-length.ts";
import { type BriefSection, byPerson, type Post } from "./brief-section.ts";
import type { LeftOutComments } from "./left-out-comments.ts";

interface ThreadContent {
  /** The title and body, and what a batch adds to them. */
  openings: BriefSection[];
  posts: Post[];
  /** How many of the oldest comments could never fit in a brief. */
  dropped: number;
  runs: StatusComment[];
}

/** The words that count on an issue or a pull request, as they stood at the trigger. */
export async function readThread(
  { number, digest, comments: ids }: FrozenBrief["sources"][number],
  task: Task,
  { repository, issueAtTrigger }: GitHubAccess,
  leftOut: LeftOutComments,
): Promise<ThreadContent> {
  const account = task.thread?.account;
  const gettingIssue = digest === undefined ? undefined : getIssue(repository, number);
  const posts: Post[] = [];
  let [length, dropped] = [0, 0];
  // A thread can hold 160 MB, so the oldest posts go while it is still being listed.
  async function take(comment: Comment): Promise<false> {
    const post = postIn(comment, number, await gettingIssue, task, leftOut);
    if (post) posts.push(post);
    length += post?.text.length ?? 0;
    for (; length - (posts[0]?.text.length ?? 0) > longestBrief; dropped++) length -= posts.shift()?.text.length ?? 0;
    return false;
  }
  const [issue, comments] = await Promise.all([
    gettingIssue,
    ids ? commentsWithIds(repository, number, ids) : listComments(repository, number, { html: true, keeps: take }),
  ]);
  if (ids) {
    for (const comment of comments.filter(({ body }) => !hasMarker(body))) await take(comment);
    leftOut.crowd(number);
  }

  const batchContext = comments.flatMap((comment) => batchContextIn(comment, account));
  return {
    openings: issue ? [openingOf(issue, digest, task, issueAtTrigger), ...batchContext] : [],
    posts,
    dropped,
    runs: statusCommentsIn(comments, account).filter(({ comment }) => isBefore(comment, task.trigger)),
  };
}

function openingOf(
  issue: Issue,
  digest: string | undefined,
  { brief: { trusted } }: Task,
  atTrigger: GitHubAccess["issueAtTrigger"],
): BriefSection {
  const isWriter = issue.user !== null && trusted.includes(issue.user.id);
  const isEdited = issueDigest(issue) !== digest;
  if (isEdited && !isWriter) throw edited(`The title or text of #${issue.number}`);
  const { title, body } = isEdited && atTrigger && issueDigest(atTrigger) === digest ? atTrigger : issue;
  const what = issue.pull_request ? "Pull request" : "Issue";
  const heading = `${what} #${issue.number}, ${byPerson(issue.user?.login ?? "a deleted account", isWriter)}`;
  return { heading, title, text: body, html: issue.body_html, from: isWriter ? "writer" : "outsider" };
}

function batchContextIn(comment: Comment, account: string | undefined): BriefSection | [] {
  if (!isBatchContext(comment, account)) return [];
  return { heading: "From aid, about this task's batch", text: withoutMarkers(comment.body), from: "aid" };
}

function postIn(
  comment: Comment,
  number: number,
  issue: Issue | undefined,
  { brief, trigger }: Task,
  leftOut: LeftOutComments,
): Post | undefined {
  const { id, user, body, body_html, created_at } = comment;
  const isWriter = user !== null && brief.trusted.includes(user.id);
  if (!isBefore(comment, trigger)) {
    if (user) leftOut.late(user);
    return undefined;
  }
  if (!user || !(isWriter || user.id === issue?.user?.id)) {
    leftOut.untrusted(user);
    return undefined;
  }
  if (!isWriter && Date.parse(comment.updated_at) > Date.parse(trigger.at)) throw edited(`A comment by ${user.login}`);
  const isRequest = id === trigger.comment;
  return {
    heading: `${isRequest ? "a comment" : "Comment"} on #${number}, ${byPerson(user.login, isWriter)}`,
    text: body,
    html: body_html,
    from: isWriter ? "writer" : "outsider",
    at: created_at,
    id,
    isRequest,
  };
}

function isBefore({ id, created_at }: Comment, trigger: Task["trigger"]): boolean {
  return trigger.comment ? id <= trigger.comment : Date.parse(created_at) <= Date.parse(trigger.at);
}

function edited(what: string): Problem {
  return new Problem(
    `${what} changed after the task was asked for, and its author has no write access.`,
    "Read it as it is now, then add the label again.",
  );
}
