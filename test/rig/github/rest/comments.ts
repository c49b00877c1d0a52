import { announceComment } from "../events.ts";
import { created, ok } from "../reply.ts";
import { nodeId, userShape } from "../shapes/account.ts";
import { commentShape } from "../shapes/issue.ts";
import type { Comment } from "../state.ts";
import { addComment, deleteComment, editComment, getComment, getIssue } from "../threads.ts";
import { type Call, page, type Routes } from "./call.ts";

export const comments: Routes = {
  "issues/list-comments": {
    needs: "thread:read",
    answer(call) {
      const { state, params, request } = call;
      const issue = getIssue(state, params.issue_number);
      const recent = issue.comments.filter(
        (it) => !params.since || Date.parse(it.updatedAt) >= Date.parse(params.since),
      );
      return page(call, recent, (items) => items.map((it) => commentShape(state, issue, it, request.headers.accept)));
    },
  },
  "issues/list-comments-for-repo": {
    needs: "thread:read",
    answer(call) {
      const { state, params } = call;
      const all = state.issues
        .flatMap((issue) => issue.comments.map((comment) => ({ issue, comment })))
        .filter(({ comment }) => !params.since || Date.parse(comment.updatedAt) >= Date.parse(params.since))
        .sort(
          ({ comment: one }, { comment: other }) => one.createdAt.localeCompare(other.createdAt) || one.id - other.id,
        );
      if (params.sort === "updated")
        all.sort((one, other) => one.comment.updatedAt.localeCompare(other.comment.updatedAt));
      // GitHub ignores `direction` without `sort`.
      if (params.sort && params.direction === "desc") all.reverse();
      return page(call, all, (items) => items.map(({ issue, comment }) => commentShape(state, issue, comment)));
    },
  },
  "issues/create-comment": {
    needs: "thread:write",
    answer({ state, params, token, body }) {
      const issue = getIssue(state, params.issue_number);
      const comment = addComment(state, issue, token.identity, body.body);
      announceComment(state, "created", issue, comment, token.identity);
      return created(commentShape(state, issue, comment));
    },
  },
  "issues/get-comment": { needs: "thread:read", answer: show },
  "issues/update-comment": {
    needs: "thread:write",
    answer(call) {
      const { issue, comment } = getComment(call.state, call.params.comment_id);
      editComment(call.state, comment, call.body.body);
      announceComment(call.state, "edited", issue, comment, call.token.identity);
      return show(call);
    },
  },
  "issues/delete-comment": {
    needs: "thread:write",
    answer({ state, params, token }) {
      const { issue, comment } = getComment(state, params.comment_id);
      deleteComment(state, params.comment_id);
      announceComment(state, "deleted", issue, comment, token.identity);
      return { status: 204 };
    },
  },
  "reactions/create-for-issue-comment": {
    needs: "thread:write",
    answer: (call) => react(call, getComment(call.state, call.params.comment_id).comment),
  },
  "reactions/create-for-issue": {
    needs: "thread:write",
    answer: (call) => react(call, getIssue(call.state, call.params.issue_number)),
  },
};

/** A repeated reaction is answered with 200 and adds nothing. */
export function react({ state, token, body: { content } }: Call, { reactions }: Pick<Comment, "reactions">) {
  const earlier = reactions.find((it) => it.author === token.identity && it.content === content);
  const { id, at } = earlier ?? { id: state.nextId(), at: state.clock.now() };
  if (!earlier) reactions.push({ id, author: token.identity, content, at });
  const user = userShape(state, token.identity);
  return {
    status: earlier ? 200 : 201,
    json: { id, node_id: nodeId("REA", id), user, content, created_at: at },
  };
}

function show({ state, params, request }: Call) {
  const { issue, comment } = getComment(state, params.comment_id);
  return ok(commentShape(state, issue, comment, request.headers.accept));
}
