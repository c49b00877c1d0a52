import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inDependencyOrder,
  mostTasks,
  specOf,
  subIssueBody
} from "./chunk-F2XVH2KW.js";
import {
  findingIn,
  fixedMarker,
  listReviews,
  listThreads,
  namedAgents,
  resolvedThreads
} from "./chunk-MHG67VTI.js";
import {
  pullTitle
} from "./chunk-J666E3RA.js";
import {
  branchesUnder,
  filesAt,
  headOf,
  mergeBaseOf
} from "./chunk-X6CL2EIV.js";
import {
  cancelRun,
  dispatchWorkflow,
  findDispatchedRun,
  hasEnded,
  isAutomatic
} from "./chunk-JRN26YDL.js";
import {
  getPull,
  headRefOf,
  isFromFork,
  pullFrom,
  pullSchema
} from "./chunk-ICO5ARLA.js";
import {
  attemptsLine,
  attentionSection,
  headline
} from "./chunk-GM7KY2JT.js";
import {
  isOldSideBranch
} from "./chunk-C4PR4YV4.js";
import {
  inline
} from "./chunk-BKPKD2WW.js";
import {
  agentNamed
} from "./chunk-QLQUWTYE.js";
import {
  loadConfig,
  override
} from "./chunk-UHIRRWQV.js";
import {
  configSchema
} from "./chunk-N46Z5Y25.js";
import {
  commentsFrom,
  commentsWorthReading
} from "./chunk-MXYYZSWS.js";
import {
  addLabels,
  asksForRace,
  claimOf,
  claimsIn,
  createIssue,
  deleteComment,
  editComment,
  getIssue,
  hasLabel,
  isBot,
  isFromAid,
  isUndelivered,
  issueSchema,
  listComments,
  movesLabels,
  needsInputLabel,
  openIssues,
  outcomeLabel,
  parentOf,
  postComment,
  recordMarker,
  removeLabel,
  replyMarker,
  setIssueBody,
  statusCommentsIn,
  swapLabels,
  textOfComment,
  threadOf,
  triggerLabels,
  trustedAmong,
  workingLabel
} from "./chunk-CKTXNEH2.js";
import {
  runUrl
} from "./chunk-6AW3IHMT.js";
import {
  GitHubProblem,
  createOnce,
  readReply,
  undefinedOnStatus
} from "./chunk-S3H7I76D.js";
import {
  objectionIn,
  requireRaceSize
} from "./chunk-7ZO776BN.js";
import {
  hasMarker,
  isAnswered,
  isPending,
  issueDigest,
  ticketJson,
  unnamedRun
} from "./chunk-QESKMJ5Z.js";
import {
  shortSha
} from "./chunk-GPSKS673.js";
import {
  availableBranch,
  branchFor,
  branchPrefixes,
  isAidBranch,
  issueOfBranch,
  numbered,
  titleOf,
  withoutPrefix
} from "./chunk-RAV2VJCS.js";
import {
  configPath,
  labelIn
} from "./chunk-7B3UNI26.js";
import {
  isReview,
  onlyReads,
  recordedTypeOf,
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  profileOfLabels
} from "./chunk-GV2BOTUY.js";
import {
  isResearch
} from "./chunk-K3JTXEZC.js";
import {
  Problem,
  UsageProblem,
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  bullets,
  clip,
  code
} from "./chunk-V5O4CATJ.js";
import {
  array,
  object
} from "./chunk-5CPPGAXC.js";

// src/admit/admit-host.ts
function skipped(reason) {
  return { outcome: "skipped", reason };
}
function untrusted({ login }) {
  return skipped(`${login} has no write permission, and is not in \`allowed_bots\`.`);
}
var notForAid = skipped("The event is not for aid.");

// src/admit/event-context.ts
function asHandlerContext(loaded) {
  return { host: loaded.host, repository: loaded.repository, eventContext: async () => loaded };
}
async function loadEventContext(host, repository, defaultBranch) {
  const eventContext = { host, repository, defaultBranch };
  let toml = "";
  try {
    const configCommit = await headOf(repository, defaultBranch);
    const read = filesAt(repository, configCommit);
    toml = await read(configPath) ?? "";
    return { ...eventContext, configCommit, config: await loadConfig(read, host.overrides) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const config = override(configSchema.parse({ label: labelIn(toml) }), host.overrides);
    return { ...eventContext, configCommit: error, config };
  }
}
function requireConfig({ configCommit }) {
  if (configCommit instanceof Problem) throw configCommit;
  return configCommit;
}
function actingAs(eventContext, account) {
  return { ...eventContext, host: { ...eventContext.host, account: eventContext.host.account ?? account } };
}

// src/github/sub-issues.ts
var issuesSchema = array(issueSchema);
async function subIssuesOf({ client, at }, number) {
  const query = { ...at, issue_number: number, per_page: 100 };
  const response = await undefinedOnStatus([404], client.rest.issues.listSubIssues(query));
  return response && readReply(issuesSchema, response.data, `the sub-issues of #${number}`);
}
async function blockersOf({ client, at }, number) {
  const query = { ...at, issue_number: number, per_page: 100 };
  const response = await undefinedOnStatus([404], client.rest.issues.listDependenciesBlockedBy(query));
  return response && readReply(issuesSchema, response.data, `the issues that block #${number}`);
}
async function addSubIssue(repository, parent, { id }) {
  const { client, at } = repository;
  await createOnce(
    () => client.rest.issues.addSubIssue({ ...at, issue_number: parent, sub_issue_id: id }),
    async () => (await subIssuesOf(repository, parent))?.find((issue) => issue.id === id)
  );
}
async function addBlocker(repository, number, { id }) {
  const { client, at } = repository;
  await createOnce(
    () => undefinedOnStatus(
      [404],
      client.rest.issues.addBlockedByDependency({ ...at, issue_number: number, issue_id: id })
    ),
    async () => (await blockersOf(repository, number))?.find((issue) => issue.id === id)
  );
}
async function removeBlocker({ client, at }, number, { id }) {
  await undefinedOnStatus(
    [404],
    client.rest.issues.removeDependencyBlockedBy({ ...at, issue_number: number, issue_id: id })
  );
}

// src/admit/batch/create-sub-issues.ts
var longestBody = 65e3;
function parentOfTask(issue, account) {
  return parentOf(issue) ?? specOf(issue, account)?.parent;
}
async function issuesOfBatch(repository, parent, record) {
  return await subIssuesOf(repository, parent) ?? recordedIssues(repository, record);
}
async function recordedIssues(repository, record) {
  if (!record) return [];
  const newest = await openIssues(repository, { state: "all" });
  const issues = [];
  for (const { issue: number } of record.members) {
    const listed = newest.find((issue2) => issue2.number === number);
    const issue = listed ?? await undefinedOnStatus([404, 410], getIssue(repository, number));
    if (issue) issues.push(issue);
  }
  return issues;
}
async function createSubIssues({ repository, host }, parent, { tasks }, record) {
  const subIssues = await subIssuesOf(repository, parent);
  const children = subIssues ?? await recordedIssues(repository, record);
  const made = new Map(
    [...await openIssues(repository), ...children].flatMap((issue) => {
      const spec = specOf(issue, host.account);
      return spec?.parent === parent ? [[spec.name, issue]] : [];
    })
  );
  requireWithinLimits(tasks, parent, (subIssues?.length ?? 0) + tasks.filter(({ name }) => !made.has(name)).length);
  const linked = [];
  for (const task of tasks) {
    const body = subIssueBody(parent, task);
    const earlier = made.get(task.name);
    let issue = earlier ?? await createIssue(repository, { title: pullTitle(clip(titleOf(task.prompt), 100)), body });
    if (earlier && earlier.body.trim() !== repository.redact(body))
      issue = await setIssueBody(repository, issue.number, body);
    if (subIssues?.every(({ id }) => id !== issue.id)) await addSubIssue(repository, parent, issue);
    const wanted = linked.filter(({ name }) => task.dependsOn.includes(name)).map((other) => other.issue);
    const present = earlier ? await blockersOf(repository, issue.number) : [];
    if (present) await setBlockers(repository, issue, present, wanted, children);
    linked.push({ name: task.name, dependsOn: task.dependsOn, issue });
  }
  return membersOf(linked);
}
async function readSubIssues({ repository, host }, { number: parent, repository_url: repositoryUrl }, earlier) {
  const subIssues = await subIssuesOf(repository, parent);
  const children = (subIssues ?? await recordedIssues(repository, earlier)).filter(
    (child) => !earlier || !specOf(child, host.account) || earlier.members.some(({ issue }) => issue === child.number)
  );
  if (children.length === 0) {
    throw new UsageProblem(
      "There is no batch here.",
      subIssues ? "Put a TOML block below the command, name a file after it, or add sub-issues." : "This GitHub has no sub-issues, so put a TOML block below the command, or name a file after it."
    );
  }
  const names = new Map(children.map((issue) => [issue.id, specOf(issue, host.account)?.name ?? `#${issue.number}`]));
  const linked = [];
  for (const issue of children) {
    if (issue.repository_url !== repositoryUrl) {
      throw new UsageProblem(
        `The sub-issue ${code(issue.title)} is in another repository.`,
        "Move it here, or take it out."
      );
    }
    const blockers = await blockersOf(repository, issue.number) ?? recordedBlockers(issue, children, earlier);
    const outside = blockers.find(({ id, state }) => !names.has(id) && state === "open");
    if (outside) {
      throw new UsageProblem(
        `#${issue.number} is blocked by ${code(outside.title)}, which is not in this batch.`,
        "Close that first, or make it a sub-issue."
      );
    }
    linked.push({
      name: names.get(issue.id) ?? "",
      dependsOn: blockers.flatMap(({ id }) => names.get(id) ?? []),
      issue
    });
  }
  return membersOf(inDependencyOrder(linked));
}
function recordedBlockers({ number }, siblings, record) {
  const members = record?.members ?? [];
  const after = members.find(({ issue }) => issue === number)?.after ?? [];
  return siblings.filter((sibling) => after.some((index) => members[index]?.issue === sibling.number));
}
function shortDigest(issue) {
  return issueDigest(issue).slice(0, 24);
}
function membersOf(linked) {
  const names = linked.map(({ name }) => name);
  return linked.map(({ name, dependsOn, issue }) => ({
    issue: issue.number,
    name,
    after: dependsOn.map((other) => names.indexOf(other)),
    digest: shortDigest(issue)
  }));
}
async function setBlockers(repository, issue, present, wanted, siblings) {
  function isIn(issues, { id }) {
    return issues.some((other) => other.id === id);
  }
  for (const blocker of present.filter((each) => isIn(siblings, each) && !isIn(wanted, each))) {
    await removeBlocker(repository, issue.number, blocker);
  }
  for (const blocker of wanted.filter((each) => !isIn(present, each)))
    await addBlocker(repository, issue.number, blocker);
}
function requireWithinLimits(tasks, parent, subIssues) {
  if (subIssues > mostTasks) {
    throw new UsageProblem(
      `This issue would have ${subIssues} sub-issues, and GitHub allows ${mostTasks}.`,
      "Use a new issue."
    );
  }
  const long = tasks.find((task) => subIssueBody(parent, task).length > longestBody);
  if (long) {
    throw new UsageProblem(
      `The prompt of the task \`${long.name}\` is too long for an issue.`,
      "Keep it in a file of the repository, and name that in the prompt."
    );
  }
}

// src/github/outcome-label.ts
async function setOutcomeLabel(repository, { kind, outcome, branch = "", onSideBranch = isOldSideBranch(branch), pullRequest }, { issue, thread }) {
  if (!outcome) return;
  const askedOnPull = thread !== void 0 && thread !== issue;
  if (askedOnPull && outcome === "needs-input") await addLabels(repository, thread, [outcomeLabel(outcome)]);
  if (issue === void 0 || !movesLabels(kind, askedOnPull)) return;
  const isNotInHead = outcome === "verified" && pullRequest !== void 0 && onSideBranch;
  await swapLabels(repository, issue, { add: outcomeLabel(isNotInHead ? "unverified" : outcome) });
}

// src/report/comment-texts.ts
var mostSteps = 12;
var awaitsApproval = "aid pushed this with the job's own token, so your CI waits until someone with write access approves its run. To have CI start by itself, give aid a `push-token`.";
function renderReply(trigger, markdown) {
  return `${replyMarker(trigger)}
${markdown}`;
}
function renderProblem({ what, remedy }) {
  return `${inline(what, 2e3)} ${inline(remedy)}`;
}
function renderBusy(trigger, otherComment) {
  return renderReply(
    trigger,
    `aid is busy with [another run](${otherComment}) here. Ask again when that has finished.`
  );
}
function renderWorking(record, runUrl2, steps = []) {
  const progress = bullets(steps.slice(-mostSteps).map((step) => inline(step, 200)));
  return renderStatus(record, blocks(`**aid is working on this.** [Follow the run](${runUrl2})`, progress));
}
function renderAbandoned(record, runUrl2) {
  const text = `**Stopped:** [this run](${runUrl2}) ended without a result. Ask again to go on.`;
  return renderStatus({ ...record, outcome: "stopped" }, text);
}
function renderNotStarted(record, problem, runUrl2) {
  const text = blocks(
    "## Failed: aid could not start",
    renderProblem(problem),
    `Then ask again. [See the run](${runUrl2})`
  );
  return renderStatus({ ...record, outcome: "failed" }, text);
}
function renderProposed(result, pullRequest, { isByJobsToken, isOnPull }) {
  const where = isOnPull ? "The change is pushed, and the description above has its report." : `The change and its report are in #${pullRequest}.`;
  return blocks(
    `**${headline(result)}.** ${where}`,
    attemptsLine(result),
    attentionSection(result),
    objectionIn(result) && `**Next:** read the audit there, and comment \`/aid fix\` on #${pullRequest} to have an agent deal with its findings.`,
    isByJobsToken && `<sub>${awaitsApproval}</sub>`
  );
}
function renderNoPull(problem, branch, compareUrl, report) {
  const safe = `The work is safe on ${code(branch)} ([open a pull request yourself](${compareUrl})).`;
  return blocks(`**No pull request was opened.** ${safe}`, renderProblem(problem), report);
}
function renderUnfinishedPublish(problem, pushed) {
  return blocks(
    "**aid could not finish publishing, so the task may still show as working.**",
    pushed && `The work is safe on ${code(pushed.branch)} ([compare it, or open a pull request](${pushed.compareUrl})).`,
    renderProblem(problem),
    '"Re-run failed jobs" on this page then does what is left: the pull request, the status comment and the labels.'
  );
}
function renderStatus(record, markdown) {
  return `${recordMarker(record)}
${record.readAs ? blocks(markdown.trimEnd(), howItWasRead(record.readAs)) : markdown}`;
}
function howItWasRead(command) {
  const other = command === "ask" ? "For a change, start with `/aid run` on an issue or `/aid fix` on a pull request." : "For an answer alone, start with `/aid ask`.";
  return `<sub>aid read your words as ${code(`/aid ${command}`)}. ${other}</sub>`;
}

// src/admit/replace-reviews.ts
function precedenceOf(own, { comment, record }, pushedAt) {
  if (isAutomatic(record.trigger)) {
    return !record.outcome && recordedTypeOf(own)?.agents === "auditors" ? "replaces" : "ignores";
  }
  if (!isAutomatic(own.trigger)) return "yields";
  if (!isReview(record) || record.outcome) return "ignores";
  const readsOlderHead = pushedAt !== void 0 && Date.parse(comment.created_at) <= Date.parse(pushedAt);
  return readsOlderHead ? "ignores" : "yields";
}
function isStillDue(pull, { commit }) {
  return pull.head.sha === commit && !pull.draft;
}
async function replaceReviews(repository, { number, automatic }, replaced) {
  if (automatic && replaced.length > 0 && !isStillDue(await getPull(repository, number), automatic)) return false;
  for (const { comment } of replaced) await deleteComment(repository, comment.id);
  return true;
}

// src/admit/claim-issue.ts
var repeat = { won: false, reason: "Another run has taken this very event." };
async function claim(repository, request) {
  const before = request.comments ?? await listComments(repository, request.number);
  const earlier = claimsIn(before, request.account);
  if (await isRepeat(repository, request, earlier)) {
    await repairLabels(repository, request, earlier);
    return repeat;
  }
  const link = runUrl(repository, request.record.run);
  const own = await postComment(repository, request.number, renderWorking(request.record, link));
  try {
    return await resolveCompetingClaims(repository, request, own, before);
  } catch (error) {
    await editComment(repository, own.id, renderNotStarted(request.record, problemOf(error), link)).catch(() => false);
    throw error;
  }
}
async function resolveCompetingClaims(repository, request, own, before) {
  const account = own.user?.login ?? "";
  const oldest = oldestOfInterest(before, account);
  const [since, linked] = await Promise.all([
    commentsFrom(repository, request.number, oldest?.id ?? 0, oldest?.created_at),
    linkedComments(repository, request, claimsIn(before, account))
  ]);
  const comments = [...new Map([...before, ...since, ...linked].map((comment) => [comment.id, comment])).values()];
  const competitors = claimsIn(comments, account).filter(({ comment }) => comment.id < own.id);
  if (await isRepeat(repository, request, competitors)) {
    await deleteComment(repository, own.id);
    return repeat;
  }
  const ahead = competitors.filter((each) => precedenceOf(request.record, each, request.pushedAt) === "yields");
  for (const competitor of ahead) {
    if (!await holdsThread(repository, request, competitor.record)) continue;
    await (request.automatic ? deleteComment(repository, own.id) : editComment(repository, own.id, renderBusy(request.record.trigger, competitor.comment.html_url)));
    if (request.label) await removeLabel(repository, request.number, request.label);
    return { won: false, reason: "Another run is working on this." };
  }
  const replaced = competitors.filter((each) => precedenceOf(request.record, each, request.pushedAt) === "replaces");
  if (!await replaceReviews(repository, request, replaced)) {
    await deleteComment(repository, own.id);
    return { won: false, reason: "A newer push has its own review." };
  }
  for (const competitor of ahead) await removeOrSettle(repository, request, competitor);
  return { won: true, thread: { number: request.number, statusComment: own.id, account }, comments };
}
async function linkedComments(repository, request, earlier) {
  const linked = request.linked ?? earlier.findLast(({ record }) => record.pullRequest)?.record.pullRequest;
  return linked === void 0 || linked === request.number ? [] : listComments(repository, linked);
}
function oldestOfInterest(comments, account) {
  const open = claimsIn(comments, account).find(({ record }) => !record.outcome);
  return open?.comment ?? comments.at(-1);
}
async function isRepeat(repository, request, others) {
  const duplicates = others.map(({ record: record2 }) => record2).filter(({ trigger }) => trigger === request.record.trigger);
  for (const duplicate of duplicates) if (await holdsThread(repository, request, duplicate)) return true;
  const record = duplicates.findLast(({ outcome }) => outcome);
  if (!record) return false;
  if (isEarlierAttempt(request, record)) {
    return record.outcome !== "failed" && record.outcome !== "stopped" && !isUndelivered(record);
  }
  const { label } = request;
  if (label === void 0) return true;
  return !hasLabel(await getIssue(repository, request.number), label);
}
async function repairLabels(repository, request, earlier) {
  const last = earlier.at(-1);
  if (!last?.record.outcome || !isEarlierAttempt(request, last.record)) return;
  const issue = await getIssue(repository, request.linked ?? request.number);
  if (!hasLabel(issue, workingLabel)) return;
  const linked = claimsIn(await linkedComments(repository, request, earlier), request.account);
  if (linked.some(({ comment }) => comment.id > last.comment.id)) return;
  await setOutcomeLabel(repository, last.record, { issue: issue.number, thread: request.number });
}
async function isRunning(repository, { outcome, deadline, run }) {
  return !outcome && Date.parse(deadline) > Date.now() && !await hasEnded(repository, run);
}
async function holdsThread(repository, request, record) {
  return !isEarlierAttempt(request, record) && isRunning(repository, record);
}
function isEarlierAttempt({ record: { run } }, other) {
  return other.run.id === run.id && other.run.attempt < run.attempt;
}
async function removeOrSettle(repository, request, { comment, record }) {
  if (isEarlierAttempt(request, record) && record.trigger === request.record.trigger) {
    await deleteComment(repository, comment.id);
  } else if (!record.outcome) {
    await editComment(repository, comment.id, renderAbandoned(record, runUrl(repository, record.run)));
  }
}

// src/admit/pull-from-fork.ts
var eventsWithoutSecrets = ["pull_request", "pull_request_review", "pull_request_review_comment"];
var payloadSchema = object({ pull_request: pullSchema });
var whyNoSecrets = "This pull request comes from a fork, so GitHub gives this event's job no secrets and a read-only token. A writer can comment `/aid review` in the pull request's conversation instead.";
function isForksOwnEvent({ name, payload }, repository) {
  const pull = eventsWithoutSecrets.includes(name) ? payloadSchema.safeParse(payload).data?.pull_request : void 0;
  return pull !== void 0 && isFromFork(repository, pull);
}
function checkRequestOnFork(request, pull) {
  if (!onlyReads(typeOf(request))) {
    throw new UsageProblem(
      "This pull request comes from a fork, and aid does not run a fork's code beside your secrets.",
      "`/aid review`, `/aid audit` and `/aid ask` work here, since they only read. For more, read the change, push it to a branch of this repository, and ask there."
    );
  }
  if (typeOf(request).isPlan) {
    throw new UsageProblem(
      "This pull request comes from a fork, so aid makes no plan: it could not push the planned change.",
      "`/aid review`, `/aid audit` and `/aid ask` work here."
    );
  }
  if (request.head ? request.head !== pull.head.sha : !hasStoodSince(pull, request.trigger.at)) {
    throw new UsageProblem(
      `The fork may have been pushed to since this request, so aid cannot tell whether you meant the head \`${shortSha(pull.head.sha)}\`.`,
      "Ask again to have that commit read."
    );
  }
}
var sameRequestMs = 1e3;
function hasStoodSince({ head, updated_at }, at) {
  const asked = Date.parse(at);
  return Date.parse(head.repo?.pushed_at ?? "") <= asked || Date.parse(updated_at ?? "") <= asked + sameRequestMs;
}

// src/admit/task-request.ts
function profileOf({ host }, { thread, profile }, { issue }) {
  const labelled = { ...profileOfLabels(issue?.labels ?? []), ...profileOfLabels(thread.labels) };
  return { ...host.overrides.profile, ...labelled, ...profile };
}
function kindOf(eventContext, request, subject) {
  if (!typeOf(request).writesFiles) return request.kind;
  if (eventContext.host.readOnly) return "answer";
  if (subject.pull) return request.kind;
  try {
    return isResearch({ ...eventContext.config.profile, ...profileOf(eventContext, request, subject) }) ? "answer" : request.kind;
  } catch (error) {
    if (error instanceof UsageProblem) return request.kind;
    throw error;
  }
}
async function subjectOf(repository, request) {
  const { thread } = request;
  if (!thread.pull_request) return { issue: thread };
  const pull = await getPull(repository, thread.number);
  if (isFromFork(repository, pull)) checkRequestOnFork(request, pull);
  if (pull.state === "closed" && typeOf(request).affectsPullRequest) {
    throw new UsageProblem("This pull request is closed.", "Reopen it first.");
  }
  return { pull, issue: await issueOfPull(repository, pull) };
}
async function issueOfPull(repository, pull) {
  const number = issueOfBranch(headRefOf(repository, pull));
  return number === void 0 ? void 0 : undefinedOnStatus([404, 410], getIssue(repository, number));
}

// src/admit/open-review-threads.ts
import { setTimeout as delay } from "node:timers/promises";
var mergeabilityWaitsMs = [1e3, 2e3];
async function readReviewFeedback(repository, pull) {
  const [reviews, threads] = await Promise.all([
    listReviews(repository, pull.number),
    listThreads(repository, pull.number)
  ]);
  if (threads.size > 0) for (const id of await resolvedThreads(repository, pull)) threads.delete(id);
  return { pull, reviews, threads };
}
function reviewTextsIn({ reviews, threads }) {
  return [...reviews, ...[...threads.values()].flat()];
}
async function reviewTextsOf(repository, number) {
  const [reviews, threads] = await Promise.all([listReviews(repository, number), listThreads(repository, number)]);
  return reviewTextsIn({ reviews, threads });
}
function followUpOf({ pull, threads }, type, trusted, account) {
  const open = [...threads].flatMap(([id, comments]) => {
    const byPerson = comments.findLast(({ user, body }) => user && trusted.includes(user.id) && !hasMarker(body));
    const last = byPerson?.id ?? (holdsOpenFinding(comments, account) ? id : void 0);
    return last === void 0 || isAnswered(comments, last) ? [] : { id, last };
  });
  return { pullRequest: pull.number, head: type.writesFiles ? pull.head.sha : void 0, threads: open };
}
function holdsOpenFinding([first, ...replies], account) {
  if (!first || !isFromAid(first, account) || !findingIn(first.body)) return false;
  return !replies.some((reply) => isFromAid(reply, account) && reply.body.startsWith(fixedMarker));
}
async function conflictingBase(repository, pull) {
  let { mergeable } = pull;
  for (const waitMs of mergeabilityWaitsMs) {
    if (mergeable !== null) break;
    await delay(waitMs);
    ({ mergeable } = await getPull(repository, pull.number));
  }
  return mergeable === false ? headOf(repository, pull.base.ref) : void 0;
}

// src/admit/branch-plan.ts
function planBranch(eventContext, request, { pull }, { thread, comments }) {
  const { writesFiles } = typeOf(request);
  if (writesFiles && pull && [eventContext.defaultBranch, baseBranchOf(eventContext)].includes(pull.head.ref)) {
    throw new UsageProblem(
      `This pull request comes from ${code(pull.head.ref)}, and aid never pushes there.`,
      "Open an issue for the change."
    );
  }
  if (pull) return planPullBranch(eventContext, pull, writesFiles);
  const firstName = branchFor(String(thread.number), eventContext.repository.redact(request.thread.title));
  if (!writesFiles) return planNewBranch(eventContext, firstName);
  const prefix = `aid/${thread.number}-`;
  const usedNames = statusCommentsIn(comments, thread.account).flatMap(({ record }) => record.branch ?? []);
  return planChangeBranch(eventContext, { prefix, firstName, usedNames }, request.fresh ?? false);
}
async function planPullBranch(eventContext, pull, resolvesConflicts = false) {
  const start = pull.head.sha;
  const base = await mergeBaseOf(eventContext.repository, pull.state === "open" ? pull.base.ref : pull.base.sha, start);
  const merge = resolvesConflicts ? await conflictingBase(eventContext.repository, pull) : void 0;
  const commits = { start, base, merge, config: requireConfig(eventContext), expectedHead: start };
  const untrustedHead = isFromFork(eventContext.repository, pull) || void 0;
  return {
    baseBranch: pull.base.ref,
    branch: headRefOf(eventContext.repository, pull),
    pullRequest: pull.number,
    commits,
    untrustedHead
  };
}
async function planNewBranch(eventContext, branch) {
  const config = requireConfig(eventContext);
  const baseBranch = baseBranchOf(eventContext);
  const start = baseBranch === eventContext.defaultBranch ? config : await headOf(eventContext.repository, baseBranch);
  return { baseBranch, branch, commits: { start, base: start, config, expectedHead: null } };
}
async function planChangeBranch(eventContext, series, fresh) {
  const { repository } = eventContext;
  const heads = await branchesUnder(repository, "aid");
  const names = namesInSeries(series, [...heads.keys(), ...series.usedNames]);
  const stem = names.toSorted((one, other) => one.length - other.length)[0] ?? withoutPrefix(series.firstName) ?? "";
  const latest = Math.max(0, ...names.map((name) => numberOf(name, stem)));
  const next = availableBranch(stem, [...heads.keys()], latest + 1);
  const branch = branchPrefixes.map((prefix) => prefix + numbered(stem, latest)).find((name) => heads.has(name));
  const start = branch && heads.get(branch);
  if (fresh || !branch || !start) return planNewBranch(eventContext, next);
  const pull = await pullFrom(repository, branch);
  if (pull?.state === "closed") return planNewBranch(eventContext, next);
  if (pull) {
    const resumes = !series.usedNames.includes(branch);
    return { ...await planPullBranch(eventContext, { ...pull, head: { ...pull.head, sha: start } }), resumes };
  }
  const baseBranch = baseBranchOf(eventContext);
  const base = await mergeBaseOf(repository, baseBranch, start);
  if (base === start) return planNewBranch(eventContext, next);
  return {
    baseBranch,
    branch,
    resumes: true,
    commits: { start, base, config: requireConfig(eventContext), expectedHead: start }
  };
}
function baseBranchOf({ config, defaultBranch }) {
  return config.base ?? defaultBranch;
}
function namesInSeries({ prefix }, branches) {
  const start = withoutPrefix(prefix) ?? prefix;
  return branches.flatMap((branch) => withoutPrefix(branch) ?? []).filter((name) => name.startsWith(start) && !name.includes("/"));
}
function numberOf(name, stem) {
  if (name === stem) return 1;
  const suffix = name.slice(stem.length + 1);
  return name.startsWith(`${stem}-`) && /^\d{1,4}$/.test(suffix) ? Number(suffix) : 0;
}

// src/admit/freeze-brief.ts
async function freezeBrief({ repository, config, host }, request, { issue, pull }, { pullRequest, branch }, { comments, thread: { account } }, feedback) {
  const { thread, sender, promptDigest, fresh } = request;
  const described = [issue ?? [], pull && !isAidBranch(branch) ? thread : []].flat();
  const sources = described.map((one) => ({ number: one.number, digest: issueDigest(one) }));
  const own = pullRequest !== void 0 && isAidBranch(branch) ? pullRequest : void 0;
  const aidsPull = pull || fresh ? own : own ?? lastPullIn(comments, account);
  if (aidsPull !== void 0) sources.push({ number: aidsPull });
  const hasUnreadReviews = !pull && aidsPull !== void 0 && typeOf(request).readsReviews;
  const reviews = hasUnreadReviews ? await reviewTextsOf(repository, aidsPull) : feedback;
  const texts = [...described, ...[...comments, ...reviews].filter(({ body }) => !hasMarker(body))];
  const others = texts.filter(({ user }) => user?.id !== sender?.id);
  const itself = issue?.user && specOf(issue, host.account) ? issue.user.id : [];
  const trusted = [sender?.id ?? [], itself, await trustedAmong(repository, others, config.allowed_bots)].flat();
  const people = [...trusted, ...described.flatMap(({ user }) => user?.id ?? [])];
  for (const source of sources) source.comments = commentsWorthReading(comments, source.number, { people, account });
  return { promptDigest, sources, trusted };
}
function lastPullIn(comments, account) {
  return statusCommentsIn(comments, account).findLast(({ record }) => record.pullRequest)?.record.pullRequest;
}

// src/admit/create-ticket.ts
var claimSlackMinutes = 30;
function draftTicket({ host, repository, config }, request) {
  const { kind, trigger, agents, sender, thread } = request;
  const { run, notBefore, overrides } = host;
  const begins = Math.max(Date.now(), notBefore ? Date.parse(notBefore) : 0);
  const byLabel = thread && asksForRace(thread, config.label) || void 0;
  const race = typeOf(request).writesFiles ? request.race ?? byLabel ?? overrides.race : void 0;
  return {
    version: race ? 3 : 1,
    repository: repository.fullName,
    kind,
    trigger,
    run,
    deadline: new Date(begins + (config.total_minutes + claimSlackMinutes) * 6e4).toISOString(),
    notBefore,
    agents: namedAgents({ kind, agents }, overrides.agents),
    race,
    profile: overrides.profile,
    askedBy: sender && !isBot(sender) ? { id: sender.id, login: sender.login } : void 0
  };
}
async function completeTicket(eventContext, draft, request, subject, claimed) {
  const { thread } = claimed;
  const { issue, pull } = subject;
  requireConfig(eventContext);
  const profile = profileOf(eventContext, request, subject);
  const type = typeOf(request);
  const { config } = eventContext;
  if (type.writesFiles && (draft.race ?? config.race)) requireRaceSize(draft.agents ?? config.agents);
  const [branchPlan, feedback] = await Promise.all([
    planBranch(eventContext, request, subject, claimed),
    pull && type.readsReviews ? readReviewFeedback(eventContext.repository, pull) : void 0
  ]);
  const brief = await freezeBrief(
    eventContext,
    request,
    subject,
    branchPlan,
    claimed,
    feedback ? reviewTextsIn(feedback) : []
  );
  const parent = issue && parentOfTask(issue, thread.account);
  return {
    ...draft,
    ...branchPlan,
    version: branchPlan.untrustedHead ? 2 : draft.version,
    id: String(issue?.number ?? thread.number),
    thread,
    issue: issue?.number,
    parent,
    hasOwnChecks: issue && parent ? specOf(issue, thread.account)?.manner.verify !== void 0 : void 0,
    brief,
    followUp: feedback && followUpOf(feedback, type, brief.trusted, thread.account),
    // A critical change stays critical through its follow-ups.
    profile: {
      ...type.writesFiles && branchPlan.pullRequest && profileOfPull(claimed, branchPlan.pullRequest),
      ...profile
    }
  };
}
function profileOfPull({ thread, comments }, number) {
  const records = statusCommentsIn(comments, thread.account).map(({ record }) => record);
  return records.findLast(
    (record) => recordedTypeOf(record)?.writesFiles && record.pullRequest === number && record.profile
  )?.profile;
}

// src/admit/dispatch-ticket.ts
async function dispatchTicket(eventContext, ticket, { statusComment }) {
  const { repository, defaultBranch, host } = eventContext;
  const dispatch = { workflow: host.workflow, branch: defaultBranch, inputs: { ticket: ticketJson(ticket) } };
  const run = await createOnce(
    async () => await dispatchWorkflow(repository, dispatch) ?? unnamedRun,
    () => findDispatchedRun(repository, host.workflow, statusComment, Date.now())
  ).catch((error) => {
    throw error instanceof GitHubProblem && [404, 422].includes(error.status) ? noWorkflow(host.workflow, error) : error;
  });
  await recordRunInClaim(eventContext, statusComment, { ...claimOf(ticket), run });
}
async function recordRunInClaim({ repository }, statusComment, claim2) {
  await editComment(repository, statusComment, renderWorking(claim2, runUrl(repository, claim2.run)));
}
function noWorkflow(file, cause) {
  return new Problem(
    `The default branch has no workflow \`.github/workflows/${file}\` that takes a \`ticket\` by \`workflow_dispatch\` (GitHub says: ${cause.reason}).`,
    "Run `aid init --app` in a checkout, or `aid init` if you do not use aid's App, then commit and push what it writes.",
    { cause }
  );
}

// src/admit/start-task.ts
async function startTask(eventContext, asked) {
  const { repository, config } = eventContext;
  const subject = await subjectOf(repository, asked);
  const { automatic } = asked;
  if (automatic && subject.pull && !isStillDue(subject.pull, automatic))
    return skipped("The pull request has a newer head, or is a draft again.");
  const request = { ...asked, kind: kindOf(eventContext, asked, subject) };
  if (typeOf(request).agents === "auditors") for (const name of request.agents ?? []) agentNamed(name, config);
  const draft = draftTicket(eventContext, request);
  const record = claimOf(draft);
  const claimed = await claim(repository, {
    record,
    number: request.thread.number,
    comments: request.comments,
    linked: subject.pull && subject.issue?.number,
    label: request.label,
    account: eventContext.host.account,
    automatic,
    pushedAt: automatic?.isPush ? request.trigger.at : void 0
  });
  if (!claimed.won) return skipped(claimed.reason);
  const labelled = movesLabels(request.kind, subject.pull !== void 0) ? subject.issue : void 0;
  async function removePullsLabel() {
    if (subject.pull && request.label) await removeLabel(repository, request.thread.number, request.label);
  }
  async function showAsWorking() {
    if (labelled) await setStateLabel(eventContext, labelled, workingLabel);
    await removePullsLabel();
  }
  const labelling = isPending(draft.run) ? void 0 : showAsWorking();
  const labellingOver = labelling?.catch(() => void 0);
  try {
    const readingAhead = labelling && eventContext.host.readAhead?.(requireConfig(eventContext));
    const [ticket] = await Promise.all([completeTicket(eventContext, draft, request, subject, claimed), readingAhead]);
    if (isPending(ticket.run)) await dispatchTicket(eventContext, ticket, claimed.thread);
    await (labelling ?? showAsWorking());
    if (subject.pull && !isReview(request) && hasLabel(request.thread, needsInputLabel))
      await removeLabel(repository, request.thread.number, needsInputLabel);
    return { outcome: "admitted", ticket };
  } catch (error) {
    await labellingOver;
    const problem = problemOf(error);
    const explanation = renderNotStarted(record, problem, runUrl(repository, record.run));
    await editComment(repository, claimed.thread.statusComment, explanation);
    if (labelled) await setStateLabel(eventContext, labelled, outcomeLabel("failed"));
    await removePullsLabel();
    return { outcome: "failed", problem };
  }
}
function setStateLabel({ repository, config }, issue, label) {
  const remove = triggerLabels(config.label).map((each) => each.label);
  return swapLabels(repository, issue.number, { add: label, remove });
}

// src/admit/stop-run.ts
async function statusCommentsOfIssueAndPull(eventContext, thread, comments) {
  const { repository, host } = eventContext;
  const linked = thread.pull_request ? issueOfBranch(headRefOf(repository, await getPull(repository, thread.number))) : statusCommentsIn(comments, host.account).findLast(({ record }) => record.pullRequest)?.record.pullRequest;
  const others = linked === void 0 ? [] : await undefinedOnStatus([404, 410], listComments(repository, linked));
  return statusCommentsIn([...comments, ...others ?? []], host.account);
}
async function stopRun(repository, claim2) {
  const { run } = claim2.record;
  if (!isPending(run) && await cancelRun(repository, run)) return true;
  await settleAbandoned(repository, claim2);
  return false;
}
async function settleAbandoned(repository, { comment, record }) {
  await editComment(repository, comment.id, renderAbandoned(record, runUrl(repository, record.run)));
  const thread = await getIssue(repository, threadOf(comment));
  const issue = thread.pull_request ? issueOfBranch(headRefOf(repository, await getPull(repository, thread.number))) : thread.number;
  await setOutcomeLabel(repository, { ...record, outcome: "stopped" }, { issue, thread: thread.number });
}
async function settleIfDead(repository, claim2) {
  if (claim2.record.outcome || await isRunning(repository, claim2.record)) return false;
  if (!await isStillOpen(repository, claim2)) return false;
  await settleAbandoned(repository, { ...claim2, record: { ...claim2.record, abandoned: true } });
  return true;
}
async function isStillOpen(repository, { comment }) {
  return await textOfComment(repository, comment.id) === comment.body;
}

export {
  setOutcomeLabel,
  awaitsApproval,
  renderReply,
  renderProblem,
  renderWorking,
  renderNotStarted,
  renderProposed,
  renderNoPull,
  renderUnfinishedPublish,
  renderStatus,
  skipped,
  untrusted,
  notForAid,
  asHandlerContext,
  loadEventContext,
  requireConfig,
  actingAs,
  isRunning,
  statusCommentsOfIssueAndPull,
  stopRun,
  settleIfDead,
  isStillOpen,
  parentOfTask,
  issuesOfBatch,
  createSubIssues,
  readSubIssues,
  shortDigest,
  planNewBranch,
  planChangeBranch,
  whyNoSecrets,
  isForksOwnEvent,
  issueOfPull,
  draftTicket,
  recordRunInClaim,
  startTask,
  setStateLabel
};
