import { threadOf } from "../../github/comments.ts";
import type { Result } from "../../task/result.ts";
import { recordedTypeOf, typeOf } from "../../task/task-types.ts";
import type { Task } from "../../task/task.ts";
import type { GitHubAccess } from "../work-input.ts";
import { type BriefSection, inTimeOrder, type Post } from "./brief-section.ts";
import { readEarlierRuns } from "./earlier-runs.ts";
import { readFailingCi } from "./failing-ci-logs.ts";
import { LeftOutComments } from "./left-out-comments.ts";
import { readThread } from "./read-thread.ts";
import { readReviews } from "./review-comments.ts";

export interface Conversation {
  openings: BriefSection[];
  /** In time order, without the request. */
  posts: Post[];
  /** How many older posts are left out already. */
  dropped: number;
  failures: BriefSection[];
  request?: Post;
  plan?: { post: Post; place: Result["plan"] };
  /** Of the model that wrote the last change. */
  authorProvider?: string;
}

export const noConversation: Conversation = { openings: [], posts: [], dropped: 0, failures: [] };

/** All that was said on the issue and on its pull request up to the trigger, by those who count and by agents. */
export async function readConversation(
  task: Task,
  github: GitHubAccess,
  note: (...texts: string[]) => void,
): Promise<Conversation> {
  const { brief, followUp } = task;
  const { repository } = github;
  const leftOut = new LeftOutComments(brief.trusted);
  const reviewed = typeOf(task).readsReviews ? (followUp?.pullRequest ?? aidsPullOf(task)) : undefined;
  const [threads, reviews = [], failures = []] = await Promise.all([
    Promise.all(brief.sources.map((source) => readThread(source, task, github, leftOut))),
    reviewed === undefined ? undefined : readReviews(reviewed, task, repository, leftOut),
    followUp?.head === undefined ? undefined : readFailingCi(followUp.head, repository, note),
  ]);
  note(...leftOut.notes());

  const runs = threads.flatMap((thread) => thread.runs);
  const earlier = await readEarlierRuns(runs, repository);
  const posts = inTimeOrder([...threads.flatMap((thread) => thread.posts), ...reviews, ...earlier.posts]);
  const planComment = runs.find(({ comment }) => comment.id === earlier.plan?.id)?.comment;
  return {
    openings: threads.flatMap(({ openings }) => openings),
    posts: posts.filter(({ isRequest }) => !isRequest),
    dropped: threads.reduce((sum, { dropped }) => sum + dropped, 0),
    failures,
    request: posts.find(({ isRequest }) => isRequest),
    plan: earlier.plan &&
      planComment && { post: earlier.plan, place: { thread: threadOf(planComment), comment: planComment.id } },
    authorProvider: runs.findLast(({ record }) => recordedTypeOf(record)?.writesFiles && record.provider)?.record
      .provider,
  };
}

/** The number of aid's own pull request, which is the one source without a digest. */
export function aidsPullOf({ brief }: Task): number | undefined {
  return brief.sources.find(({ digest }) => digest === undefined)?.number;
}
