import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  renderSummary,
  sharedContextFor
} from "./chunk-YMODJV5K.js";
import {
  asHandlerContext,
  issuesOfBatch,
  settleIfDead,
  shortDigest,
  startTask,
  stopRun
} from "./chunk-UWEOGRIH.js";
import {
  batchIn,
  batchMarker,
  findingsRequest,
  isOver,
  isReadOnly,
  isTaskRunning,
  overridesOf,
  specOf,
  tasksToStart,
  withSkippedTasks
} from "./chunk-F2XVH2KW.js";
import {
  reportOf
} from "./chunk-MHG67VTI.js";
import {
  pageOfComments
} from "./chunk-XSTC3JM2.js";
import {
  recentlyClosedPulls
} from "./chunk-ICO5ARLA.js";
import {
  withoutInvisible
} from "./chunk-MCCS562W.js";
import {
  parseMarkdown
} from "./chunk-RJUG2CGZ.js";
import {
  nodesOf,
  spanOf,
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  batchLabel,
  editComment,
  hasLabel,
  isBatchContext,
  isFromAid,
  isOfBatch,
  isTrusted,
  isUndelivered,
  listComments,
  openIssues,
  outcomeLabel,
  outcomeOfLabel,
  postComment,
  removeLabel,
  statusCommentsIn,
  textOfComment,
  threadOf,
  workingLabel
} from "./chunk-CKTXNEH2.js";
import {
  actionsBot
} from "./chunk-G5YCAH3S.js";
import {
  hourlyLimitOf
} from "./chunk-6AW3IHMT.js";
import {
  isSuccess
} from "./chunk-7ZO776BN.js";
import {
  batchContextMarker,
  hasMarker,
  isPending,
  pendingRun
} from "./chunk-QESKMJ5Z.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  nearest
} from "./chunk-6OAREOXG.js";
import {
  UsageProblem
} from "./chunk-UTQKII6W.js";
import {
  clip,
  code,
  folded
} from "./chunk-V5O4CATJ.js";

// src/admit/commands/email-reply.ts
var banner = anyOf(
  "original message|original e-?mail|forwarded message|reply message",
  "urspr\xFCngliche nachricht|original-?nachricht|weitergeleitete nachricht",
  "message d['\u2019]origine|message original|message transf\xE9r\xE9|mail original",
  "mensaje original|mensaje reenviado|mensagem original|mensagem encaminhada",
  "messaggio originale|messaggio inoltrato|oorspronkelijk bericht|doorgestuurd bericht",
  "ursprungligt meddelande|oprindelig (?:meddelelse|besked)|opprinnelig melding|alkuper\xE4inen viesti",
  "oryginalna wiadomo\u015B\u0107|wiadomo\u015B\u0107 oryginalna|p\u016Fvodn\xED (?:zpr\xE1va|e-mail)|\u0438\u0441\u0445\u043E\u0434\u043D\u043E\u0435 \u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438\u0435|\u043F\u0435\u0440\u0435\u0441\u044B\u043B\u0430\u0435\u043C\u043E\u0435 \u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438\u0435",
  "\u539F\u59CB\u90AE\u4EF6|\u539F\u59CB\u90F5\u4EF6|\u56DE\u590D\u7684\u539F\u90AE\u4EF6|\u8F6C\u53D1\u7684\u90AE\u4EF6|\u5143\u306E\u30E1\u30C3\u30BB\u30FC\u30B8|\uC6D0\uBCF8 \uBA54\uC2DC\uC9C0"
);
var from = anyOf("from|von|de|da|van|fr\xE5n|fra|l\xE4hett\xE4j\xE4|od|kimden|\u043E\u0442|\u0432\u0456\u0434|\u53D1\u4EF6\u4EBA|\u5BC4\u4EF6\u8005|\u5DEE\u51FA\u4EBA|\uBCF4\uB0B8 ?\uC0AC\uB78C");
var dateOrSubject = anyOf(
  "sent|date|subject|gesendet|datum|betreff|envoy\xE9|objet|enviad[oa](?: el| em)?|fecha|asunto|assunto",
  "inviato|data|oggetto|verzonden|onderwerp|skickat|\xE4mne|sendt|dato|emne|l\xE4hetetty|aihe|wys\u0142ano|temat",
  "odesl\xE1no|p\u0159edm\u011Bt|g\xF6nderildi|konu|\u043E\u0442\u043F\u0440\u0430\u0432\u043B\u0435\u043D\u043E|\u043D\u0430\u0434\u0456\u0441\u043B\u0430\u043D\u043E|\u0434\u0430\u0442\u0430|\u0442\u0435\u043C\u0430",
  "\u53D1\u9001\u65F6\u95F4|\u65E5\u671F|\u4E3B\u9898|\u4E3B\u65E8|\u9001\u4FE1\u65E5\u6642|\u4EF6\u540D|\uBCF4\uB0B8 ?\uB0A0\uC9DC|\uC81C\uBAA9"
);
var wrote = anyOf(
  "wrote|writes|schrieb|a \xE9crit|escribi\xF3|escreveu|ha scritto|schreef|skrev|kirjoitti|pisze|napisa\u0142|napsal|yazd\u0131",
  "\u043F\u0438\u0441\u0430\u043B|\u043F\u0438\u0448\u0435\u0442|\u5199\u9053|\u5BEB\u9053|\u306E\u30E1\u30FC\u30EB|\u306E\u30E1\u30C3\u30BB\u30FC\u30B8|\uC791\uC131"
);
var bannerLine = new RegExp(`(?:[-_=\u2014]{2} ?${banner}(?: ?[-_=\u2014]*| from .*)|^begin forwarded message:)$`, "iu");
var fromLine = new RegExp(`^\\**${from}\\s?\\**[:\uFF1A]`, "iu");
var dateOrSubjectField = new RegExp(`(?:^|\\s)\\**${dateOrSubject}\\s?\\**[:\uFF1A]`, "iu");
var attributionVerb = new RegExp(wrote, "iu");
var address = /[<[][^\s<>@]+@[^\s<>@]+[>\]]|\*{3}@\*{3}/;
var time = /\b\d{1,2}[:.]\d\d\b/;
var date = /\b20\d\d\b|\b\d\d?[./-]\d\d?[./-]\d\d\b/;
var englishAttribution = /^-*\s*On (?:\d|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*,|(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\S* \d).+ wrote ?[:-]+$/;
var markedOff = /^(?:>|```|~~~)/;
var notificationStart = /^\S+ left a comment \([\w.-]+\/[\w.-]+#\d+\)$/;
var notificationEnd = /^(?:Reply to this email directly|You are receiving this because)/;
var longestLine = 400;
function startOfEarlierMessage(text, isInCode) {
  const found = [...text.matchAll(/\S.*/g)];
  const lines = found.map(([line]) => line.length > longestLine ? "" : line.trim());
  function firstLine(matches) {
    return lines.findIndex(
      (line, place) => !line.startsWith(">") && matches(line, place) && !isInCode(found[place]?.index ?? 0)
    );
  }
  const start = firstLine((_, place) => startsMessage(lines.slice(place, place + 5)));
  if (start !== -1) return found[start]?.index;
  return firstLine((line) => notificationEnd.test(line)) === -1 ? void 0 : found[1]?.index;
}
function startsMessage([line = "", ...next]) {
  if (/^\/aid\b/i.test(line)) return false;
  if (bannerLine.test(line) || notificationStart.test(line)) return true;
  if (fromLine.test(line) && [line, ...next].some((each) => dateOrSubjectField.test(each))) return true;
  if (/^_{10,}$/.test(line)) return startsMessage(next);
  const [second = "", third = ""] = next;
  if (isAttribution(line)) return !markedOff.test(second);
  const isWrapped = !isAttribution(second) && !markedOff.test(second) && isAttribution(`${line} ${second}`);
  return isWrapped && !markedOff.test(third);
}
function isAttribution(line) {
  if (englishAttribution.test(line)) return true;
  if (!/[:：]$/.test(line)) return false;
  const signs = [attributionVerb, date, time].map((sign) => sign.test(line));
  return address.test(line) ? signs.some(Boolean) : signs.every(Boolean);
}
function anyOf(...words) {
  return `(?:${words.join("|")})`;
}

// src/admit/commands/parse-command.ts
var commandPattern = /^[^\S\n]*\/aid(?:[^\S\n]+(?<name>\S*)(?<rest>.*))?$/gim;
var optionPattern = /^(?<dashes>[-—–]+)(?<name>[a-z0-9][^=]*)(?:=(?<value>.*))?$/i;
function commandLineIn(comment) {
  if (hasMarker(comment)) return void 0;
  const text = withoutInvisible(withPlainLineEnds(comment));
  const matches = [...text.matchAll(commandPattern)];
  if (matches.length === 0) return void 0;
  const inert = nodesOf(parseMarkdown(text), "blockquote", "code", "inlineCode", "html").map(spanOf);
  const fences = inert.filter(({ start }) => /^(?:```|~~~)/.test(text.slice(start, start + 3)));
  const end = startOfEarlierMessage(text, (offset) => isInside(fences, offset)) ?? text.length;
  const match = matches.find(({ 0: line, index }) => {
    const slash = index + line.indexOf("/");
    return slash < end && !isInside(inert, slash);
  });
  if (!match) return void 0;
  return {
    name: (match.groups?.name ?? "").toLowerCase().replace(/[.,:!]+$/, ""),
    rest: (match.groups?.rest ?? "").trim(),
    text: `${match.groups?.name ?? ""}${match.groups?.rest ?? ""}`.trim(),
    following: text.slice(match.index + match[0].length, end).trim()
  };
}
function isInside(spans, offset) {
  return spans.some(({ start, end }) => start <= offset && offset < end);
}
function parseArguments(rest, types, freeText) {
  const args = rest.replace(/,\s+/g, ",").match(/\S+/g) ?? [];
  const options = {};
  const words = [];
  for (let place = 0; place < args.length; place++) {
    const typed = args[place] ?? "";
    if (typed === "--") return { options, words: [...words, ...args.slice(place + 1)] };
    const option = optionIn(typed, types, freeText);
    if (option) {
      const { name, value = types[name] === "string" ? args[++place] : void 0 } = option;
      options[name] = valueOf({ name, value }, types, typed);
    } else if (freeText) {
      return { options, words: args.slice(place) };
    } else {
      words.push(typed);
    }
  }
  return { options, words };
}
function optionIn(word, types, freeText) {
  const { dashes, name, value } = optionPattern.exec(word)?.groups ?? {};
  if (name === void 0) return void 0;
  const option = { name: name.toLowerCase(), value };
  if (dashes !== "-" && Object.hasOwn(types, option.name)) return option;
  const isMisspelt = dashes === "--" ? /^\D/.test(name) : name.length > 3 && nearest(name, Object.keys(types));
  return isMisspelt || !freeText ? { name: word } : void 0;
}
function valueOf({ name, value }, types, typed) {
  if (!Object.hasOwn(types, name)) {
    const meant = nearest(typed.replace(/^[-—–]+|=.*/g, ""), Object.keys(types));
    const remedy = meant ? `Did you mean \`--${meant}\`?` : "Comment `/aid help` for the options.";
    throw new UsageProblem(`This command has no option ${code(clip(typed, 60))}.`, remedy);
  }
  if (types[name] === "boolean") {
    if (value === void 0) return true;
    throw new UsageProblem(`\`--${name}\` takes no value.`, "Give it alone, or leave it out.");
  }
  if (value && !/^(?:--|[—–])/.test(value)) return value;
  throw new UsageProblem(`\`--${name}\` needs a value.`, `Write it as \`--${name} VALUE\`.`);
}

// src/admit/batch/dispatch-batch-task.ts
async function dispatchBatchTask(eventContext, task, all, command) {
  const { repository, config, host } = eventContext;
  const { subIssue, member } = task;
  if (!subIssue || !command.user) return "it is gone";
  const spec = specOf(subIssue, host.account);
  const author = subIssue.user;
  const isMaintainers = spec !== void 0 || author !== null && await isTrusted(repository, author, config.allowed_bots);
  if (!isMaintainers && shortDigest(subIssue) !== member.digest) return "its text has changed since `/aid batch`";
  const comments = await postBatchContext(eventContext, subIssue, all, spec?.contextFrom ?? []);
  const options = spec?.manner ?? {};
  const { agents, race, profile } = overridesOf(options);
  const at = isMaintainers ? (/* @__PURE__ */ new Date()).toISOString() : command.created_at;
  await startTask(
    { ...eventContext, host: { ...host, run: pendingRun } },
    {
      kind: isReadOnly(options) ? "answer" : "change",
      thread: subIssue,
      comments,
      trigger: { key: `batch:${command.id}`, sender: command.user.login, at },
      sender: command.user,
      agents,
      race,
      profile
    }
  );
  return void 0;
}
async function stopBatchTask({ repository, host }, issue) {
  const claims = statusCommentsIn(await listComments(repository, issue), host.account);
  for (const claim of claims.filter(({ record }) => !record.outcome)) await stopRun(repository, claim);
}
async function postBatchContext({ repository, host }, issue, all, contextFrom) {
  const sources = all.filter(({ name }) => contextFrom.includes(name));
  const reports = await Promise.all(
    sources.map(async ({ name, member }) => {
      const runs = statusCommentsIn(await listComments(repository, member.issue), host.account);
      const run = runs.find(({ comment }) => comment.id === member.seen?.id);
      return { name, report: run ? await reportOf(repository, run) : "It has none." };
    })
  );
  const context = sharedContextFor(reports, all);
  const body = `${batchContextMarker}
${folded("What aid tells this task about its batch", context)}`;
  const comments = issue.comments > 0 ? await listComments(repository, issue.number) : [];
  const earlier = comments.find((comment) => isBatchContext(comment, host.account));
  const isInIssue = context === findingsRequest && issue.body.includes(findingsRequest);
  if (earlier) await editComment(repository, earlier.id, body);
  else if (!isInIssue) await postComment(repository, issue.number, body);
  return comments;
}

// src/admit/batch/summary-comment.ts
function batchSummaryIn(comments, account) {
  const summaries = comments.flatMap((comment) => {
    const record = isFromAid(comment, account) && batchIn(comment.body);
    return record ? { comment, record } : [];
  });
  return summaries[0];
}
function summaryBody(record, tasks, isStopped) {
  const hidden = batchMarker({ ...record, members: tasks.map(({ member }) => member) });
  return `${hidden}
${renderSummary(record.title, tasks, isStopped, record.waitsUntil)}`;
}
async function changeSince(repository, { comment, record }) {
  const now = batchIn(await textOfComment(repository, comment.id) ?? "");
  if (now?.stopped === record.stopped && now.command === record.command) return void 0;
  return !now || now.stopped ? "stopped" : "resumed";
}

// src/admit/batch/task-statuses.ts
var youngClaimMs = 10 * 6e4;
async function readTaskStatuses(reader, record, subIssues, look) {
  const members = record.members.map((known) => ({
    known,
    subIssue: subIssues.find(({ number }) => number === known.issue)
  }));
  const changed = members.flatMap(({ known, subIssue }) => subIssue && hasChanged(subIssue, known) ? subIssue : []);
  const latest = changed.length > 1 ? (await pageOfComments(reader.repository, { page: 1 })).items : [];
  const tasks = [];
  for (const { known, subIssue } of members) {
    const unchanged = { seen: subIssue?.comments ? known.seen : void 0 };
    const run = subIssue && changed.includes(subIssue) ? await lastRunOf(reader, subIssue, latest, look) : unchanged;
    tasks.push({ known, subIssue, ...run });
  }
  const awaited = new Set(tasks.flatMap(({ known, seen }) => seen?.pullRequest ? [] : known.after));
  const isLastLook = tasks.every(({ seen }) => !seen || seen.outcome);
  const needsPulls = tasks.some(
    ({ known, seen }, index) => seen?.pullRequest && !(seen.id === known.seen?.id && known.merged) && (look === "thorough" || isLastLook || awaited.has(index))
  );
  const closed = needsPulls ? await recentlyClosedPulls(reader.repository) : void 0;
  return tasks.map(({ known, subIssue, seen, uncheckedClaim }) => {
    const recorded = seen?.id === known.seen?.id ? known.merged : void 0;
    const merged = recorded || (closed ? closed.get(seen?.pullRequest ?? 0) : recorded);
    return {
      ...seen,
      ...progressOf(subIssue, seen, merged, record),
      name: known.name,
      dependsOn: known.after.flatMap((index) => record.members[index]?.name ?? []),
      issue: known.issue,
      member: { ...known, seen: seen?.outcome ? seen : void 0, merged },
      subIssue,
      uncheckedClaim
    };
  });
}
function hasChanged(issue, { seen }) {
  if (issue.comments === 0) return false;
  if (!seen?.outcome || seen.comments !== issue.comments || seen.stranded) return true;
  return !isSuccess(seen.outcome) && !hasLabel(issue, outcomeLabel(seen.outcome));
}
async function lastRunOf({ repository, host }, issue, latest, look) {
  const listed = latest.filter((comment) => threadOf(comment) === issue.number);
  const comments = listed.length === issue.comments ? listed : await listComments(repository, issue.number);
  const options = specOf(issue, host.account)?.manner;
  const last = statusCommentsIn(comments, host.account).findLast(
    ({ record }) => recordedTypeOf(record)?.writesFiles || isOfBatch(record) || options && isReadOnly(options)
  );
  if (!last) return {};
  const isYoung = Date.now() - Date.parse(last.comment.created_at) < youngClaimMs;
  const uncheckedClaim = look === "quick" && isYoung && !last.record.outcome ? last : void 0;
  const isDead = !uncheckedClaim && await settleIfDead(repository, last);
  const { outcome = isDead ? "stopped" : void 0, pullRequest, costUsd, findings } = last.record;
  const stranded = outcome !== "failed" && pullRequest === void 0 && isUndelivered(last.record) || void 0;
  const seen = { outcome, pullRequest, costUsd, findings, stranded, comments: issue.comments, id: last.comment.id };
  return { seen, uncheckedClaim };
}
function progressOf(issue, run, merged, { command }) {
  if (!issue) return { progress: "unsuccessful", remark: "it is no longer a sub-issue" };
  if (merged) return { progress: "succeeded", outcome: run?.outcome };
  if (run && !run.outcome) return { progress: "running" };
  const labelled = issue.labels.map(outcomeOfLabel).find(Boolean);
  const outcome = run?.pullRequest && labelled || run?.outcome;
  if (run?.stranded && run.id > command) return { progress: "unsuccessful", outcome, remark: "it has no pull request" };
  const isDue = !run || run.id < command;
  if (outcome && isSuccess(outcome) && merged !== false && !run?.stranded) {
    return { progress: run?.pullRequest ? "open" : "succeeded", outcome };
  }
  if (isDue && issue.state === "closed") {
    return issue.state_reason === "not_planned" ? { progress: "unsuccessful", remark: "closed as not planned" } : { progress: "succeeded" };
  }
  if (isDue) return { progress: "waiting", outcome: void 0 };
  return { progress: "unsuccessful", outcome, remark: merged === false ? "its pull request was closed" : void 0 };
}

// src/batch/pacing.ts
var requestsOfTask = 50;
var reservedShare = 0.1;
function hasRoomForTask({ limit, remaining }, running) {
  return remaining - limit * reservedShare >= (running + 1) * requestsOfTask;
}
function hasPlentyLeft({ limit, remaining }) {
  return remaining >= limit * 0.75;
}

// src/admit/batch/start-due-tasks.ts
async function startDueTasks(eventContext, statuses, summary, command, look) {
  const { repository, host } = eventContext;
  const isServer = isPending(host.run);
  const isPaced = isServer || summary.comment.user?.login === actionsBot;
  const tasks = [...statuses];
  const started = [];
  let waitsUntil;
  let others;
  while (waitsUntil === void 0) {
    const [next] = tasksToStart(tasks, summary.record.maxConcurrent);
    if (!next) break;
    const running = tasks.filter(isTaskRunning).length;
    const limit = isPaced ? hourlyLimitOf(repository) : void 0;
    if (limit && (look === "thorough" || !hasPlentyLeft(limit))) others ??= await countOtherTasks(repository, tasks);
    const notBefore = limit && !hasRoomForTask(limit, running + (others ?? 0)) ? limit.resetsAt : void 0;
    if (notBefore && (running > 0 || isServer)) return { tasks, started, waitsUntil: notBefore };
    const remark = await dispatchBatchTask({ ...eventContext, host: { ...host, notBefore } }, next, tasks, command);
    tasks[tasks.indexOf(next)] = { ...next, progress: remark ? "unsuccessful" : "running", remark };
    if (!remark) {
      started.push(next.member.issue);
      waitsUntil = notBefore;
    }
    const change = await changeSince(repository, summary);
    if (change === "stopped" && !remark) await stopBatchTask(eventContext, next.member.issue);
    if (change) return void 0;
  }
  return { tasks, started, waitsUntil };
}
async function countOtherTasks(repository, own) {
  const since = new Date(Date.now() - 36e5).toISOString();
  const working = await openIssues(repository, { labels: workingLabel, since });
  return working.filter(({ number }) => own.every(({ issue }) => issue !== number)).length;
}

// src/admit/batch/advance-batch.ts
var mostRounds = 4;
function advanceBatch(eventContext, parent) {
  return advance(asHandlerContext(eventContext), parent, "thorough");
}
function advanceBatchAfterTask(context, parent) {
  return advance(context, parent, "quick");
}
async function advance(context, parent, look) {
  const { repository, host } = context;
  let subIssues;
  let isWaiting = false;
  for (let round = 0; round < mostRounds; round++) {
    const comments = await listComments(repository, parent, { keeps: isBatchCommand });
    const summary = batchSummaryIn(comments, host.account);
    if (!summary) return false;
    const { record } = summary;
    subIssues ??= await issuesOfBatch(repository, parent, record);
    const statuses = withSkippedTasks(await readTaskStatuses(context, record, subIssues, look));
    const command = await authorisingCommand(context, record, comments, statuses);
    const result = command && statuses.some(isToCome) ? await startDueTasks(await context.eventContext(), statuses, summary, command, look) : { tasks: statuses, started: [] };
    if (!result) {
      subIssues = void 0;
      continue;
    }
    const { started } = result;
    if (look === "quick" && started.length === 0) await settleUntilOneRuns(repository, statuses);
    const tasks = withSkippedTasks(result.tasks);
    const waitsUntil = command && (result.waitsUntil ?? waitOfRunningTask(repository, record, result));
    isWaiting = waitsUntil !== void 0;
    const isStillHeld = isWaiting && waitsUntil === record.waitsUntil && started.length === 0;
    if (look === "quick" && isStillHeld && tasks.filter(isTaskRunning).length > 1) break;
    const body = summaryBody({ ...record, waitsUntil }, tasks, !command);
    if (body !== summary.comment.body && (started.length > 0 || !await changeSince(repository, summary))) {
      await editComment(repository, summary.comment.id, body);
      if (!command || isOver(tasks)) await removeLabel(repository, parent, batchLabel);
    }
    const expected = viewOf(subIssues, started);
    subIssues = await issuesOfBatch(repository, parent, record);
    if (viewOf(subIssues) === expected) break;
  }
  return isWaiting;
}
function isBatchCommand({ body }) {
  return commandLineIn(body)?.name === "batch";
}
function isToCome({ progress }) {
  return progress === "waiting";
}
async function authorisingCommand({ repository, eventContext }, record, comments, tasks) {
  const command = comments.find(({ id }) => id === record.command);
  if (record.stopped || !command?.user || !isBatchCommand(command)) return void 0;
  if (!tasks.some(isToCome)) return command;
  return await isTrusted(repository, command.user, (await eventContext()).config.allowed_bots) ? command : void 0;
}
async function settleUntilOneRuns(repository, tasks) {
  for (const { uncheckedClaim } of tasks) {
    if (uncheckedClaim && !await settleIfDead(repository, uncheckedClaim)) return;
  }
}
function waitOfRunningTask(repository, { waitsUntil }, { tasks, started }) {
  const isSameHour = waitsUntil === hourlyLimitOf(repository)?.resetsAt;
  const isHeld = started.length === 0 && tasks.some(isTaskRunning);
  return isSameHour && isHeld ? waitsUntil : void 0;
}
function viewOf(subIssues, started = []) {
  return digestOf(
    subIssues.map(
      (issue) => started.includes(issue.number) || hasLabel(issue, workingLabel) ? workingLabel : [issue.labels, issue.state, issue.comments]
    )
  );
}

export {
  commandLineIn,
  parseArguments,
  stopBatchTask,
  batchSummaryIn,
  readTaskStatuses,
  advanceBatch,
  advanceBatchAfterTask
};
