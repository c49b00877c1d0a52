import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  actionsBot
} from "./chunk-G5YCAH3S.js";
import {
  createOnce,
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  costOf,
  isCheckOutcome,
  outcomeOf,
  outcomes
} from "./chunk-7ZO776BN.js";
import {
  batchContextMarker,
  fromMarker,
  hasMarker,
  ifReadable,
  kindSchema,
  openEnumSchema,
  runSchema,
  toMarker
} from "./chunk-QESKMJ5Z.js";
import {
  sum
} from "./chunk-B2QOIHFI.js";
import {
  isReview,
  recordedTypeOf,
  taskKinds,
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  storedProfileSchema
} from "./chunk-K3JTXEZC.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  array,
  boolean,
  int,
  iso_exports,
  looseObject,
  number,
  object,
  string,
  union
} from "./chunk-5CPPGAXC.js";

// src/task/labels.ts
var workingLabel = "aid:working";
var needsInputLabel = "aid:needs-input";
var raceLabel = "aid:race";
var batchLabel = "aid:batch";
function triggerLabels(changeLabel) {
  const fixed = taskKinds.flatMap((kind) => {
    const { label, isPlan } = typeOf({ kind });
    return label && !((isPlan || isReview({ kind })) && sameName(label, changeLabel)) ? { label, kind } : [];
  });
  const forChange = sameName(changeLabel, raceLabel) ? [changeLabel] : [raceLabel, changeLabel];
  return [...fixed, ...forChange.map((label) => ({ label, kind: "change" }))];
}
function asksForRace(thread, changeLabel) {
  return hasLabel(thread, raceLabel) && !sameName(changeLabel, raceLabel);
}
function outcomeLabel(outcome) {
  return `aid:${outcome}`;
}
function outcomeOfLabel(label) {
  return outcomes.find((outcome) => sameName(label, outcomeLabel(outcome)));
}
function hasLabel({ labels }, name) {
  return labels.some((label) => sameName(label, name));
}
function movesLabels(kind, askedOnPull) {
  return !askedOnPull || (recordedTypeOf({ kind })?.runsChecks ?? false);
}
function sameName(one, other) {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

// src/github/user-permissions.ts
var userSchema = object({ id: int(), login: string(), type: string().default("User") });
var permissionSchema = object({ permission: string() });
var collaboratorsSchema = array(object({ id: int(), permissions: object({ push: boolean() }).optional() }));
var lookupsAtOnce = 10;
var mostPeopleLookedUp = 30;
var outsiderAssociations = /* @__PURE__ */ new Set(["NONE", "FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "MANNEQUIN"]);
async function isTrusted(repository, user, allowedBots) {
  if (isBot(user)) return allowedBots.some((bot) => sameName(bot, user.login) || sameName(`${bot}[bot]`, user.login));
  const request = repository.client.rest.repos.getCollaboratorPermissionLevel({
    ...repository.at,
    username: user.login
  });
  const response = await undefinedOnStatus([404], request);
  if (!response) return false;
  const { permission } = readReply(permissionSchema, response.data, `the permission of ${user.login}`);
  return ["admin", "write"].includes(permission);
}
async function trustedAmong(repository, posts, allowedBots) {
  const everyone = authorsOf(posts);
  const isCrowd = everyone.length > mostPeopleLookedUp;
  const listed = isCrowd ? await undefinedOnStatus([403, 404], listWriters(repository, everyone.length)) : void 0;
  if (!listed) return lookUp(repository, everyone, allowedBots);
  const likely = authorsOf(
    posts.filter(
      ({ user, author_association }) => !author_association || user && (isBot(user) || listed.has(user.id))
    )
  );
  const likelyIds = new Set(likely.map(({ id }) => id));
  const associated = authorsOf(
    posts.filter(
      ({ user, author_association = "" }) => !outsiderAssociations.has(author_association) && !likelyIds.has(user?.id ?? 0)
    )
  );
  const trusted = await lookUp(repository, [...likely, ...associated.splice(-lookupsAtOnce)], allowedBots);
  const isListWhole = everyone.every((user) => !trusted.includes(user.id) || isBot(user) || listed.has(user.id));
  return isListWhole && listed.size > 0 ? trusted : [...trusted, ...await lookUp(repository, associated, allowedBots)];
}
function authorsOf(posts) {
  return [...new Map(posts.flatMap(({ user }) => user ? [[user.id, user]] : [])).values()];
}
async function lookUp(repository, users, allowedBots) {
  const pending = [...users];
  const trusted = [];
  while (pending.length > 0) {
    const lookups = pending.splice(0, lookupsAtOnce).map(async (user) => {
      if (await isTrusted(repository, user, allowedBots)) trusted.push(user.id);
    });
    await Promise.all(lookups);
  }
  return trusted.sort((one, other) => one - other);
}
async function listWriters({ client, at }, mostPages) {
  const query = { ...at, permission: "push", per_page: 100 };
  const writers = /* @__PURE__ */ new Set();
  let pages = 0;
  for await (const { data } of client.paginate.iterator(client.rest.repos.listCollaborators, query)) {
    if (++pages > mostPages) return void 0;
    for (const { id, permissions } of readReply(collaboratorsSchema, data, "the repository's collaborators")) {
      if (permissions?.push !== false) writers.add(id);
    }
  }
  return writers;
}
function isBot(user) {
  return user.type === "Bot";
}
async function ownLogin({ client }) {
  const schema = object({ viewer: object({ login: string() }) });
  return readReply(schema, await client.graphql("query { viewer { login } }"), "the token's account").viewer.login;
}

// src/github/issues.ts
var bodySchema = string().nullish().transform((body) => body ?? "");
var issueSchema = object({
  id: int(),
  node_id: string(),
  number: int(),
  title: string(),
  body: bodySchema,
  body_html: string().optional(),
  state: string().default("open"),
  user: userSchema.nullable(),
  state_reason: string().nullish(),
  labels: array(union([string(), object({ name: string() }).transform(({ name }) => name)])).default([]),
  comments: int().default(0),
  updated_at: string(),
  pull_request: object({ merged_at: string().nullish() }).nullish(),
  repository_url: string().optional(),
  parent_issue_url: string().nullish()
});
var withHtml = { mediaType: { format: "full" } };
async function getIssue(repository, number2) {
  const { data } = await repository.client.rest.issues.get({ ...repository.at, issue_number: number2, ...withHtml });
  return readReply(issueSchema, data, `issue #${number2}`);
}
function parentOf({ repository_url, parent_issue_url }) {
  const [repository, number2] = parent_issue_url?.split(/\/issues\/(?=\d+$)/) ?? [];
  return number2 !== void 0 && repository === repository_url ? Number(number2) : void 0;
}
async function addLabels({ client, at }, number2, labels) {
  const { data } = await client.rest.issues.addLabels({ ...at, issue_number: number2, labels });
  return readReply(issueSchema.shape.labels, data, `the labels of #${number2}`);
}
async function removeLabel({ client, at }, number2, name) {
  await undefinedOnStatus([404], client.rest.issues.removeLabel({ ...at, issue_number: number2, name }));
}
async function swapLabels(repository, number2, { add, remove = [] }) {
  const present = await addLabels(repository, number2, [add]);
  const unwanted = present.filter((label) => outcomeOfLabel(label) ?? [workingLabel, ...remove].some((name) => sameName(name, label))).filter((label) => !sameName(label, add));
  await Promise.all(unwanted.map((label) => removeLabel(repository, number2, label)));
}
async function openIssues({ client, at }, filter = {}) {
  const { data } = await client.rest.issues.listForRepo({ ...at, ...filter, per_page: 100 });
  return readReply(array(issueSchema), data, "the list of issues");
}
function createIssue(repository, text) {
  const { client, at, redact } = repository;
  const [title, body] = [redact(text.title), redact(text.body)];
  return createOnce(
    async () => readReply(issueSchema, (await client.rest.issues.create({ ...at, title, body })).data, "the new issue"),
    async () => (await openIssues(repository)).find((issue) => issue.body.trim() === body.trim())
  );
}
async function setIssueBody({ client, at, redact }, number2, body) {
  return readReply(
    issueSchema,
    (await client.rest.issues.update({ ...at, issue_number: number2, body: redact(body) })).data,
    `issue #${number2}`
  );
}

// src/github/comments.ts
var commentSchema = object({
  id: int(),
  body: bodySchema,
  body_html: string().optional(),
  /** Null for a deleted account. */
  user: userSchema.nullable(),
  /** Only a hint at whose permission is worth looking up. */
  author_association: string().optional(),
  created_at: string(),
  updated_at: string(),
  html_url: string(),
  /** Missing on a review comment. */
  issue_url: string().optional()
});
var commentsSchema = array(commentSchema);
var clockSlackMs = 5 * 6e4;
async function listComments({ client, at }, number2, { since, html, keeps } = {}) {
  const query = { ...at, issue_number: number2, per_page: 100, ...since && { since }, ...html && withHtml };
  const comments = [];
  for await (const { data } of client.paginate.iterator(client.rest.issues.listComments, query)) {
    for (const comment of readReply(commentsSchema, data, `the comments of #${number2}`)) {
      const isKept = hasMarker(comment.body) || await keeps?.(comment);
      comments.push(isKept ? comment : { ...comment, body: "", body_html: void 0 });
    }
  }
  return comments;
}
function postComment(repository, number2, text) {
  const { client, at, redact } = repository;
  const body = redact(text);
  const since = new Date(Date.now() - clockSlackMs).toISOString();
  return createOnce(
    async () => readReply(
      commentSchema,
      (await client.rest.issues.createComment({ ...at, issue_number: number2, body })).data,
      `the new comment on #${number2}`
    ),
    async () => (await listComments(repository, number2, { since })).findLast((it) => it.body.trim() === body.trim())
  );
}
async function editComment({ client, at, redact }, id, body) {
  const response = await undefinedOnStatus(
    [404],
    client.rest.issues.updateComment({ ...at, comment_id: id, body: redact(body) })
  );
  return response !== void 0;
}
async function deleteComment({ client, at }, id) {
  await undefinedOnStatus([404], client.rest.issues.deleteComment({ ...at, comment_id: id }));
}
function threadOf({ issue_url = "" }) {
  return Number(issue_url.split("/").at(-1));
}
async function commentsChangedAfter({ client, at }, time) {
  const query = { ...at, since: time.toISOString(), sort: "updated", direction: "asc", per_page: 100 };
  return readReply(commentsSchema, (await client.rest.issues.listCommentsForRepo(query)).data, "the latest comments");
}
async function textOfComment({ client, at }, id) {
  const response = await undefinedOnStatus([404], client.rest.issues.getComment({ ...at, comment_id: id }));
  return response && readReply(commentSchema, response.data, `comment ${id}`).body;
}

// src/task/record.ts
var recordedAttemptSchema = looseObject({
  agent: string(),
  provider: string(),
  model: ifReadable(string()),
  asked: ifReadable(string()),
  ending: openEnumSchema,
  seconds: ifReadable(number()),
  costUsd: ifReadable(number()),
  /** In a race, one item stands for all the attempts of one entrant. */
  entrant: ifReadable(string()),
  /** Missing when the race was stopped. */
  place: ifReadable(int())
});
var recordSchema = object({
  version: int().positive(),
  kind: openEnumSchema,
  trigger: string(),
  /** The command that a request in plain words was read as. */
  readAs: ifReadable(openEnumSchema),
  run: runSchema,
  deadline: iso_exports.datetime(),
  /** The agents that were asked for by name. */
  agents: ifReadable(array(string())),
  /** Whether a race was asked for, or ruled out. */
  race: ifReadable(boolean()),
  /** Missing while the run works: such a record is a claim. */
  outcome: openEnumSchema.optional(),
  /** aid found the run dead and stopped it. Nobody asked for that, so running the job again may still publish. */
  abandoned: ifReadable(boolean()),
  branch: ifReadable(string()),
  /** The work is on a side branch, and not on the task's own. */
  onSideBranch: ifReadable(boolean()),
  headSha: ifReadable(string()),
  pullRequest: ifReadable(int()),
  /** The report is the pull request's body, and the status comment only points to it. */
  reportInPull: ifReadable(boolean()),
  /** The change has not reached its pull request, for a cause that can pass. */
  undelivered: ifReadable(boolean()),
  agent: ifReadable(string()),
  provider: ifReadable(string()),
  attempts: ifReadable(array(recordedAttemptSchema)),
  /** The auditors or reviewers, for what they cost. */
  audits: ifReadable(array(object({ agent: string(), costUsd: ifReadable(number()) }))),
  profile: ifReadable(storedProfileSchema),
  costUsd: ifReadable(number()),
  seconds: ifReadable(number()),
  /** What the agent asked, for the next run's brief. */
  question: ifReadable(string()),
  /** The `FINDING:` lines of a batch's task. */
  findings: ifReadable(array(string()))
});
var longestRecord = 6e3;
function claimOf({
  kind,
  trigger,
  run,
  deadline,
  agents,
  race
}) {
  return { version: 1, kind, trigger: trigger.key, readAs: trigger.readAs, run, deadline, agents, race };
}
function recordedResult(result) {
  const attempts = result.race ? recordedEntrants(result, result.race) : result.attempts.slice(-12).map(recordedAttempt);
  const audits = result.audits.flatMap(
    ({ agent, seconds, usage }) => seconds > 0 ? { agent, costUsd: usage.costUsd } : []
  );
  return {
    kind: result.kind,
    outcome: outcomeOf(result),
    agent: result.account?.agent,
    provider: result.change && result.authorProvider,
    attempts,
    audits: audits.length > 0 ? audits : void 0,
    profile: result.profile,
    costUsd: costOf(result).usd,
    seconds: Math.round(result.seconds),
    findings: findingsIn(result.account?.text ?? "")
  };
}
function recordedAttempt({ agent, provider, model, asked, ending, seconds, usage }) {
  return { agent, provider, model, asked, ending, seconds: Math.round(seconds), costUsd: usage.costUsd };
}
function recordedEntrants(result, { entrants }) {
  return entrants.flatMap(({ name, ending, place }) => {
    const attempts = result.attempts.filter(({ entrant }) => entrant === name);
    const [first] = attempts;
    if (!first) return [];
    const { usd, partial } = costOf({ attempts, audits: [] });
    const [seconds, usage] = [sum(attempts, (each) => each.seconds), { costUsd: partial ? void 0 : usd }];
    const whole = recordedAttempt({ ...first, ending, seconds, usage });
    return { ...whole, entrant: name, place: result.stopped ? void 0 : place };
  });
}
function replyMarker(trigger) {
  return toMarker("reply", trigger);
}
function triggerAnsweredBy(body) {
  return fromMarker(body, "reply", string()) ?? recordIn(body)?.trigger;
}
function acceptedMarker(commit) {
  return toMarker("accepted", commit);
}
function acceptedIn(body) {
  const second = body.split("\n", 2)[1] ?? "";
  return fromMarker(body, "reply", string()) && fromMarker(second, "accepted", string());
}
function recordMarker(record) {
  const hidden = toMarker("record", record);
  if (hidden.length <= longestRecord) return hidden;
  if (record.attempts) return recordMarker({ ...record, attempts: void 0, audits: void 0 });
  if (record.findings) return recordMarker({ ...record, findings: void 0 });
  const { question } = record;
  return question ? recordMarker({ ...record, question: question.slice(0, question.length / 2) }) : hidden;
}
function recordIn(body) {
  return fromMarker(body, "record", recordSchema.loose());
}
function requestOf({
  kind,
  agents,
  race,
  profile
}) {
  const known = kindSchema.safeParse(kind).data;
  if (known) return { kind: known, agents, race, profile };
  throw new UsageProblem(
    `A newer aid started this \`${kind}\` task, and the aid that admits tasks here does not know that type.`,
    "Upgrade the App, or the `uses:` of the admit job, to the newer version."
  );
}
var findingLine = /^[\s*_-]{0,12}FINDING[*_]*:[*_]*(?<text>.+)/i;
var mostFindings = 5;
var longestFinding = 300;
function findingsIn(message) {
  const texts = message.split("\n").flatMap((line) => findingLine.exec(line)?.groups?.text?.trim() || []);
  return texts.length > 0 ? texts.slice(0, mostFindings).map((text) => text.slice(0, longestFinding)) : void 0;
}
function isOfBatch({ trigger }) {
  return trigger.startsWith("batch:");
}

// src/github/status-comments.ts
function statusCommentsIn(comments, account) {
  return recordsIn(comments.filter((comment) => isFromAid(comment, account)));
}
function claimsIn(comments, account) {
  return recordsIn(comments.filter((comment) => isFromAid(comment, account) || comment.user && isBot(comment.user)));
}
function recordsIn(comments) {
  return comments.flatMap((comment) => {
    const record = recordIn(comment.body);
    return record ? [{ comment, record }] : [];
  }).sort((one, other) => one.comment.id - other.comment.id);
}
function isFromAid({ user }, account) {
  return user !== null && (user.login === actionsBot || user.login === account);
}
function isUndelivered(record) {
  const { outcome, attempts = [], branch, pullRequest, undelivered } = record;
  if (undelivered) return true;
  if (!recordedTypeOf(record)?.writesFiles) return false;
  if (outcome === "failed") return attempts.length > 0 && branch === void 0;
  return pullRequest === void 0 && isCheckOutcome(outcome);
}
function isTicketUsed(thread, comments) {
  const records = statusCommentsIn(comments, thread.account);
  const own = records.find(({ comment }) => comment.id === thread.statusComment);
  return own ? own.record.outcome !== void 0 : records.some(({ comment }) => comment.id > thread.statusComment);
}
function isBatchContext(comment, account) {
  return isFromAid(comment, account) && comment.body.startsWith(batchContextMarker);
}

export {
  workingLabel,
  needsInputLabel,
  batchLabel,
  triggerLabels,
  asksForRace,
  outcomeLabel,
  outcomeOfLabel,
  hasLabel,
  movesLabels,
  sameName,
  userSchema,
  isTrusted,
  trustedAmong,
  isBot,
  ownLogin,
  bodySchema,
  issueSchema,
  withHtml,
  getIssue,
  parentOf,
  addLabels,
  removeLabel,
  swapLabels,
  openIssues,
  createIssue,
  setIssueBody,
  commentSchema,
  clockSlackMs,
  listComments,
  postComment,
  editComment,
  deleteComment,
  threadOf,
  commentsChangedAfter,
  textOfComment,
  recordSchema,
  claimOf,
  recordedResult,
  replyMarker,
  triggerAnsweredBy,
  acceptedMarker,
  acceptedIn,
  recordMarker,
  recordIn,
  requestOf,
  isOfBatch,
  statusCommentsIn,
  claimsIn,
  isFromAid,
  isUndelivered,
  isTicketUsed,
  isBatchContext
};
