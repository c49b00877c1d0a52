import { dirname, join } from "node:path";
import { followBranches } from "./branches.ts";
import { eventOf, pullEvent } from "./events.ts";
import { mergePull } from "./merge.ts";
import { createRepository, type Files } from "./repository.ts";
import { commentShape, issueShape, labelShape } from "./shapes/issue.ts";
import { fullPullShape, pullShape, reviewCommentShape, reviewShape } from "./shapes/pull.ts";
import type { Review, State } from "./state.ts";
import * as threads from "./threads.ts";

/** Who acts: `maintainer` unless given. Null is an account that has since been deleted. */
interface Actor {
  by?: string | null;
}

interface NewIssue extends Actor {
  title: string;
  body?: string | null;
  labels?: string[];
}

interface NewPull extends NewIssue {
  head: string;
  base?: string;
  /** Committed to the head branch first. */
  files?: Files;
  draft?: boolean;
  /** Keeps the head branch in the author's fork, so that only `refs/pull/N/head` reaches it. */
  fork?: boolean;
}

interface NewReview extends Actor {
  state?: Review["state"];
  body?: string;
  comments?: { path: string; line: number; body: string }[];
}

const someone = "maintainer";

/** What people do on GitHub. An action that would start a workflow returns its webhook event. */
export function people(state: State) {
  const { repository, clock } = state;

  const event = eventOf.bind(undefined, state);

  /** Commits to a branch, which starts at `from` if it is new, and returns the commit. */
  function commit(branch: string, files: Files, { by = someone, message = "Change files", from = "HEAD" } = {}) {
    const parent = repository.tip(branch) ?? (repository.refs().size > 0 ? repository.resolve(from) : undefined);
    const sha = repository.commit(`refs/heads/${branch}`, files, { parent, by, message, at: clock.now() });
    followBranches(state, by);
    return sha;
  }

  return {
    commit,

    openIssue({ title, body = null, labels = [], by = someone }: NewIssue) {
      const issue = threads.addIssue(state, by, title, body);
      threads.addLabels(state, issue, labels, by);
      return { ...event("issues", by, { action: "opened", issue: issueShape(state, issue) }), number: issue.number };
    },

    editIssue(number: number, { by = someone, ...texts }: Actor & { title?: string; body?: string | null }) {
      const issue = threads.getIssue(state, number);
      const changes = Object.fromEntries(
        Object.keys(texts).map((key) => [key, { from: issue[key as "title" | "body"] }]),
      );
      Object.assign(issue, texts, { updatedAt: clock.now(), editedAt: clock.now() });
      return event("issues", by, { action: "edited", changes, issue: issueShape(state, issue) });
    },

    closeIssue(number: number, { by = someone }: Actor = {}) {
      const issue = threads.getIssue(state, number);
      threads.setState(state, issue, "closed");
      return threads.isPull(issue)
        ? pullEvent(state, "closed", issue, by)
        : event("issues", by, { action: "closed", issue: issueShape(state, issue) });
    },

    label(number: number, name: string, { by = someone }: Actor = {}) {
      const issue = threads.getIssue(state, number);
      threads.addLabels(state, issue, [name], by);
      const details = { action: "labeled", label: labelShape(state, name) };
      return threads.isPull(issue)
        ? event("pull_request", by, { ...details, number, pull_request: fullPullShape(state, issue) })
        : event("issues", by, { ...details, issue: issueShape(state, issue) });
    },

    comment(number: number, body: string, { by = someone }: Actor = {}) {
      const issue = threads.getIssue(state, number);
      const comment = commentShape(state, issue, threads.addComment(state, issue, by, body));
      return {
        ...event("issue_comment", by, { action: "created", issue: issueShape(state, issue), comment }),
        id: comment.id,
      };
    },

    editComment(id: number, body: string, { by = someone }: Actor = {}) {
      const { issue, comment } = threads.getComment(state, id);
      const changes = { body: { from: comment.body } };
      threads.editComment(state, comment, body);
      const shapes = { issue: issueShape(state, issue), comment: commentShape(state, issue, comment) };
      return event("issue_comment", by, { action: "edited", changes, ...shapes });
    },

    deleteComment(id: number, { by = someone }: Actor = {}) {
      const { issue, comment } = threads.getComment(state, id);
      threads.deleteComment(state, id);
      const shapes = { issue: issueShape(state, issue), comment: commentShape(state, issue, comment) };
      return event("issue_comment", by, { action: "deleted", ...shapes });
    },

    openPull({ title, body = null, labels = [], head, files, draft = false, by = someone, ...options }: NewPull) {
      const { base = repository.defaultBranch } = options;
      const issue = threads.addIssue(state, by, title, body);
      const { number } = issue;
      const author = by ?? "ghost";
      const fork = options.fork ? author : undefined;
      if (files && !fork) commit(head, files, { by: author, message: title, from: base });
      const about = { parent: repository.tip(base), by: author, message: title, at: clock.now() };
      const headSha = fork ? repository.commit(`refs/pull/${number}/head`, files ?? {}, about) : repository.tip(head);
      if (!headSha) throw new Error(`There is no branch ${head}. Commit to it first, or pass files.`);
      const pull = threads.addPull(state, issue, { head, headSha, base, draft, fork });
      threads.addLabels(state, pull, labels, by);
      return { ...pullEvent(state, "opened", pull, by), number };
    },

    review(number: number, { state: verdict = "COMMENTED", body = "", comments = [], by = someone }: NewReview) {
      const pull = threads.getPull(state, number);
      const sha = pull.headSha;
      const review = { ...threads.written(state, by), body, state: verdict, sha };
      pull.reviews.push(review);
      pull.reviewComments.push(
        ...comments.map((it) => ({ ...threads.written(state, by), ...it, reviewId: review.id, sha })),
      );
      // Webhooks, unlike the REST API, give the state in lower case and an empty body as null.
      const shape = { ...reviewShape(state, pull, review), state: verdict.toLowerCase(), body: body || null };
      return event("pull_request_review", by, {
        action: "submitted",
        review: shape,
        pull_request: pullShape(state, pull),
      });
    },

    reviewComment(number: number, about: { path: string; line: number; body: string }, { by = someone }: Actor = {}) {
      const pull = threads.getPull(state, number);
      const comment = { ...threads.written(state, by), ...about, reviewId: state.nextId(), sha: pull.headSha };
      pull.reviewComments.push(comment);
      const shapes = { comment: reviewCommentShape(state, pull, comment), pull_request: pullShape(state, pull) };
      return { ...event("pull_request_review_comment", by, { action: "created", ...shapes }), id: comment.id };
    },

    resolveThread(number: number, id: number) {
      threads.getPull(state, number).reviewComments.find((comment) => comment.id === id)!.resolved = true;
    },

    /** Commits to a pull request's branch. */
    push(number: number, files: Files, { by = someone } = {}) {
      const pull = threads.getPull(state, number);
      if (pull.fork) {
        const about = { parent: pull.headSha, by, message: "Change files", at: clock.now() };
        const headSha = repository.commit(`refs/pull/${number}/head`, files, about);
        Object.assign(pull, { headSha, updatedAt: about.at, forkPushedAt: about.at });
      } else commit(pull.head, files, { by });
      return pullEvent(state, "synchronize", pull, by);
    },

    /** Closes the pull request, whose head stays at `refs/pull/N/head`. */
    deleteFork(number: number) {
      const pull = threads.getPull(state, number);
      pull.forkDeleted = true;
      threads.setState(state, pull, "closed");
    },

    merge(number: number, { by = someone, method = "merge" } = {}) {
      const pull = threads.getPull(state, number);
      mergePull(state, pull, { by, method, closesIssues: true });
      return pullEvent(state, "closed", pull, by);
    },

    /** The end of a run of another workflow on a branch. */
    ciEnds(branch: string, { conclusion = "failure", path = ".github/workflows/ci.yml" } = {}) {
      const workflow_run = { head_branch: branch, head_sha: repository.tip(branch), conclusion, path };
      return event("workflow_run", someone, { action: "completed", workflow_run });
    },

    /** Makes an issue a sub-issue, which waits for some others. */
    link(parent: number, child: number, blockedBy: number[] = []) {
      Object.assign(threads.getIssue(state, child), { parent, blockedBy });
    },

    addNeighbour(fullName: string) {
      const neighbour = createRepository(join(dirname(repository.path), `${fullName}.git`), "main");
      state.neighbours.set(fullName, neighbour);
      return neighbour;
    },

    schedule: (cron = "0 3 * * *") => event("schedule", someone, { schedule: cron }),

    dispatch: (inputs: Record<string, unknown> = {}, { by = someone, branch = repository.defaultBranch } = {}) =>
      event("workflow_dispatch", by, { inputs, ref: `refs/heads/${branch}`, workflow: ".github/workflows/aid.yml" }),
  };
}
