import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  diffBetween
} from "./chunk-X6CL2EIV.js";
import {
  getPull
} from "./chunk-ICO5ARLA.js";
import {
  oldCommentPointsToReport,
  verdictOfOldStatus
} from "./chunk-C4PR4YV4.js";
import {
  bodySchema,
  commentSchema,
  userSchema,
  withHtml
} from "./chunk-CKTXNEH2.js";
import {
  runUrl
} from "./chunk-6AW3IHMT.js";
import {
  createOnce,
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  findingSchema
} from "./chunk-7ZO776BN.js";
import {
  commitSchema,
  fromMarker,
  ifReadable,
  toMarker
} from "./chunk-QESKMJ5Z.js";
import {
  recordedTypeOf,
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  clip
} from "./chunk-V5O4CATJ.js";
import {
  _enum,
  array,
  boolean,
  coerce_exports,
  int,
  object,
  string
} from "./chunk-5CPPGAXC.js";

// src/github/commit-statuses.ts
var verifyContext = "aid/verify";
var acceptedContext = "aid/accepted";
var auditContextPrefix = "aid/audit/";
var verdictFragment = "#verdict=";
var statusSchema = object({
  context: string(),
  state: _enum(["success", "failure", "error", "pending"]),
  description: string().nullish(),
  target_url: string().nullish()
});
var checkRunSchema = object({
  id: int(),
  output: object({ title: string().nullish(), summary: string().nullish() }).optional(),
  name: string(),
  conclusion: string().nullable(),
  html_url: string().nullish()
});
async function setStatus(repository, sha, status, link) {
  const { client, at, redact } = repository;
  const description = clip(redact(status.description ?? ""), 140);
  await client.rest.repos.createCommitStatus({ ...at, sha, ...status, description, target_url: link });
}
function linkWithVerdict(link, verdict) {
  return verdict ? `${link}${verdictFragment}${verdict}` : link;
}
function verdictOfStatus({ context, description, target_url: link }) {
  if (!context.startsWith(auditContextPrefix)) return void 0;
  return link?.split(verdictFragment)[1] ?? verdictOfOldStatus(description ?? "");
}
function isAcceptance({ context, state }) {
  return context === acceptedContext && state === "success";
}
async function statusesOf({ client, at }, sha) {
  const all = await client.paginate(client.rest.repos.listCommitStatusesForRef, { ...at, ref: sha, per_page: 100 });
  const oldestFirst = readReply(array(statusSchema), all, `the statuses of ${sha}`).reverse();
  return [...new Map(oldestFirst.map((status) => [status.context, status])).values()];
}
async function checkRunsOf({ client, at }, sha) {
  const all = await client.paginate(client.rest.checks.listForRef, { ...at, ref: sha, per_page: 100 });
  return readReply(array(checkRunSchema), all, `the check runs of ${sha}`);
}
function isAidsJob({ name, html_url }, repository, run) {
  return /^aid(?: |$)/i.test(name) || (html_url ?? "").startsWith(`${runUrl(repository, run)}/job/`);
}
function isFailure(conclusion) {
  return conclusion === "failure" || conclusion === "timed_out";
}

// src/github/reviews.ts
var pullReviewSchema = object({
  id: int(),
  node_id: string(),
  user: userSchema.nullable(),
  body: bodySchema,
  body_html: string().optional(),
  /** Webhooks give it in lower case. */
  state: string().toUpperCase(),
  commit_id: string().nullish(),
  /** Missing while the review is pending. */
  submitted_at: string().nullish()
});
var reviewCommentSchema = commentSchema.extend({
  node_id: string(),
  path: string(),
  /** Null when later commits have changed that line. */
  line: int().nullish(),
  diff_hunk: string(),
  in_reply_to_id: int().nullish()
});
var threadsSchema = object({
  node: object({
    reviewThreads: object({
      pageInfo: object({ hasNextPage: boolean(), endCursor: string().nullable() }),
      nodes: array(
        object({
          isResolved: boolean(),
          comments: object({ nodes: array(object({ fullDatabaseId: coerce_exports.number() })) })
        })
      )
    })
  })
});
function listReviews({ client, at }, number) {
  const query = { ...at, pull_number: number, per_page: 100, ...withHtml };
  return client.paginate(
    client.rest.pulls.listReviews,
    query,
    ({ data }) => readReply(array(pullReviewSchema), data, `the reviews of #${number}`)
  );
}
async function listThreads({ client, at }, number) {
  const query = { ...at, pull_number: number, per_page: 100, ...withHtml };
  const comments = readReply(
    array(reviewCommentSchema),
    await client.paginate(client.rest.pulls.listReviewComments, query),
    `the review comments of #${number}`
  );
  const threads = /* @__PURE__ */ new Map();
  for (const comment of comments.toSorted((one, other) => one.id - other.id)) {
    const id = comment.in_reply_to_id ?? comment.id;
    threads.set(id, [...threads.get(id) ?? [], comment]);
  }
  return threads;
}
async function resolvedThreads(repository, pull, after) {
  const query = `query($id: ID!, $after: String) { node(id: $id) { ... on PullRequest {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
    }
  } } }`;
  const answer = await repository.client.graphql(query, { id: pull.node_id, after });
  const { nodes, pageInfo } = readReply(threadsSchema, answer, `the review threads of #${pull.number}`).node.reviewThreads;
  const ids = nodes.flatMap(
    ({ isResolved, comments }) => isResolved ? comments.nodes[0]?.fullDatabaseId ?? [] : []
  );
  return pageInfo.hasNextPage ? [...ids, ...await resolvedThreads(repository, pull, pageInfo.endCursor)] : ids;
}
async function replyInThread(repository, number, id, text) {
  const { client, at, redact } = repository;
  const body = redact(text);
  await createOnce(
    () => client.rest.pulls.createReplyForReviewComment({ ...at, pull_number: number, comment_id: id, body }),
    async () => (await listThreads(repository, number)).get(id)?.find((comment) => comment.body === body)
  );
}
function createReview({ client, at, redact }, number, review, find) {
  function bodyOf({ marker, text }) {
    return `${marker}
${redact(text)}`;
  }
  const comments = review.comments.map(({ path, line, startLine, ...comment }) => ({
    path,
    line,
    side: "RIGHT",
    ...startLine && { start_line: startLine, start_side: "RIGHT" },
    body: bodyOf(comment)
  }));
  const request = { ...at, pull_number: number, commit_id: review.commit, body: bodyOf(review), comments };
  return createOnce(async () => {
    const { data } = await client.rest.pulls.createReview({ ...request, event: "COMMENT" });
    return readReply(object({ html_url: string() }), data, `the new review of #${number}`).html_url;
  }, find);
}
async function resolveThread({ client }, thread) {
  const mutation = "mutation($thread: ID!) { resolveReviewThread(input: { threadId: $thread }) { thread { id } } }";
  return await undefinedOnStatus([403], client.graphql(mutation, { thread })) !== void 0;
}

// src/task/task.ts
function mayRunCode({ untrustedHead }) {
  return !untrustedHead;
}
function diffBaseOf({ base, merge }) {
  return merge ?? base;
}
function trustedCommitOf({ config, base }) {
  return config ?? base;
}
function startsAtOwnCode(commits) {
  const { start, config = start, expectedHead } = commits;
  return start === diffBaseOf(commits) && (start === config || expectedHead === null);
}
function namedAgents(task, input) {
  return task.agents ?? (typeOf(task).agents === "auditors" ? void 0 : input);
}

// src/task/review-markers.ts
var longestReviewMarker = 24e3;
var shortText = 200;
var longestUnreadList = 8e3;
var storedFindingSchema = findingSchema.extend({ reproduction: ifReadable(findingSchema.shape.reproduction) });
var commentDataSchema = object({ commit: commitSchema, finding: storedFindingSchema });
var reviewDataSchema = object({
  commit: commitSchema,
  /** The same whenever one task publishes its review of one commit. */
  key: string(),
  isAudit: boolean().optional(),
  /** The first of the files that the diff had no room for, which the next review takes up. */
  unread: array(string()).optional(),
  /** Those without a line comment. */
  findings: array(ifReadable(storedFindingSchema)).transform((all) => all.filter((each) => each !== void 0))
});
var fixedMarker = toMarker("fixed");
function findingMarker(commit, finding) {
  const markers = formsOf(finding).map((form) => toMarker("finding", { commit, finding: form }));
  return markers.findLast(({ length }) => length <= longestReviewMarker) ?? toMarker("finding");
}
function reviewMarker({ findings, unread = [], ...facts }) {
  let left = longestUnreadList;
  const named = unread.filter((path) => (left -= toMarker("", path).length) >= 0);
  const about = { ...facts, unread: named.length > 0 ? named : void 0 };
  const kept = [];
  let room = longestReviewMarker - toMarker("review", { ...about, findings: [] }).length;
  const forms = findings.map(formsOf);
  for (const level of [0, 1, 2]) {
    for (const [index, { [level]: form }] of forms.entries()) {
      const more = sizeOf(form) - (kept[index] ? sizeOf(kept[index]) : 0);
      if (more > room) continue;
      kept[index] = form;
      room -= more;
    }
  }
  return toMarker("review", { ...about, findings: kept.filter(Boolean) });
}
function findingIn(comment) {
  return fromMarker(comment, "finding", commentDataSchema);
}
function reviewIn(summary) {
  return fromMarker(summary, "review", reviewDataSchema);
}
function formsOf(finding) {
  const { reproduction: given, test, text } = finding;
  const reproduction = given?.result === "reproduced" ? { ...given, failure: "" } : given;
  const whole = { ...finding, reproduction };
  const start = Array.from(text).slice(0, shortText).join("");
  const short = { ...whole, text: start, suggestion: void 0, otherClaims: void 0 };
  return [{ ...short, test: void 0 }, { ...short, test }, whole];
}
function sizeOf(finding) {
  return toMarker("", finding).length;
}

// src/github/saved-report.ts
async function reportOf(repository, { comment, record }) {
  const { pullRequest, reportInPull = oldCommentPointsToReport(comment.body) } = record;
  const isInPull = reportInPull && pullRequest !== void 0 && recordedTypeOf(record)?.publishes === "pull-request";
  return isInPull ? (await getPull(repository, pullRequest)).body : comment.body;
}
async function diffOf(repository, { headSha, pullRequest }, baseBranch) {
  if (headSha === void 0) return void 0;
  const base = pullRequest === void 0 ? baseBranch : (await getPull(repository, pullRequest)).base.sha;
  return undefinedOnStatus([404], diffBetween(repository, base, headSha));
}

export {
  verifyContext,
  acceptedContext,
  auditContextPrefix,
  setStatus,
  linkWithVerdict,
  verdictOfStatus,
  isAcceptance,
  statusesOf,
  checkRunsOf,
  isAidsJob,
  isFailure,
  pullReviewSchema,
  reviewCommentSchema,
  listReviews,
  listThreads,
  resolvedThreads,
  replyInThread,
  createReview,
  resolveThread,
  fixedMarker,
  findingMarker,
  reviewMarker,
  findingIn,
  reviewIn,
  mayRunCode,
  diffBaseOf,
  trustedCommitOf,
  startsAtOwnCode,
  namedAgents,
  reportOf,
  diffOf
};
