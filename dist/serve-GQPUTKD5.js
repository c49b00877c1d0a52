import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  siteIn
} from "./chunk-NS5UYYUB.js";
import {
  acknowledge,
  fromComment,
  getPrivateKey,
  keyOfComment,
  onComment,
  onLabel,
  openProbot,
  payloadSchemas,
  receive,
  require_pino
} from "./chunk-5M7KCGHT.js";
import "./chunk-67CF2RAF.js";
import "./chunk-DVDJTGK3.js";
import "./chunk-S5N2RUSX.js";
import "./chunk-JOJO4FJD.js";
import {
  advanceBatch,
  commandLineIn,
  isStillOpen,
  loadEventContext,
  recordRunInClaim,
  renderReply,
  setStateLabel,
  settleIfDead,
  startTask,
  stopRun
} from "./chunk-MAKVN3IP.js";
import "./chunk-AV7DCXOO.js";
import {
  diffOf,
  reportOf
} from "./chunk-RLZTD7EE.js";
import "./chunk-7ON4LHD2.js";
import "./chunk-CXMRERRX.js";
import {
  findDispatchedRun,
  workflowFile
} from "./chunk-2Q3W5JTS.js";
import "./chunk-ARPCLNSM.js";
import {
  latestComments
} from "./chunk-DCNIXR5E.js";
import {
  recentlyClosedPulls
} from "./chunk-QINHF6XY.js";
import "./chunk-TEGTPNHQ.js";
import "./chunk-ETQWSSLX.js";
import "./chunk-2GBPCZJS.js";
import "./chunk-TOWKIKTP.js";
import "./chunk-72ADBTAB.js";
import "./chunk-PFY3Q7MD.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-FUOVR3GM.js";
import "./chunk-ERPNREQD.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-BPKJUXL3.js";
import {
  createServer,
  isSameSecret,
  listen,
  readRequestBody,
  sendError,
  sendJson
} from "./chunk-CEAYF6GD.js";
import "./chunk-BCSIN67G.js";
import "./chunk-ON377IQW.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-VFXOPQ5X.js";
import {
  acceptedIn,
  batchLabel,
  clockSlackMs,
  deleteComment,
  getIssue,
  hasLabel,
  isBot,
  isFromAid,
  isTrusted,
  listComments,
  openIssues,
  postComment,
  removeLabel,
  requestOf,
  sameName,
  statusCommentsIn,
  threadOf,
  triggerAnsweredBy,
  triggerLabels,
  userSchema,
  workingLabel
} from "./chunk-WNNE224E.js";
import "./chunk-G5YCAH3S.js";
import {
  openRepository,
  runUrl,
  withRetryHook
} from "./chunk-TWYOUPWG.js";
import {
  briefRetries,
  readReply,
  withRetries
} from "./chunk-O63KEMXV.js";
import "./chunk-P3R43ZTA.js";
import {
  hasMarker,
  isPending,
  pendingRun,
  unnamedRun,
  withoutMarkers
} from "./chunk-NCKEEBCX.js";
import "./chunk-S64EUMOM.js";
import "./chunk-3JJHYM3M.js";
import "./chunk-OZG4VVCI.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-VDTFEIU3.js";
import "./chunk-PNSMSZUO.js";
import {
  mayBeForAid
} from "./chunk-IYUFEBZV.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  isReview,
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  cancelSignal
} from "./chunk-L426TXES.js";
import "./chunk-5U3NJUAB.js";
import "./chunk-IOCUQKIR.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-QY7GBVNV.js";
import "./chunk-QJTL3FKZ.js";
import "./chunk-J3OVLBM7.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  messageOf,
  problemOf
} from "./chunk-2323HBDT.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-W2THJ3YN.js";
import {
  _enum,
  array,
  bigint,
  boolean,
  coerce_exports,
  int,
  number,
  object,
  string,
  union
} from "./chunk-UKFXL7VB.js";
import {
  __toESM
} from "./chunk-WSBANQQ7.js";

// src/hosts/server/serve.ts
var import_pino = __toESM(require_pino(), 1);
import { once as once3 } from "node:events";
import { setTimeout as delay2 } from "node:timers/promises";

// src/hosts/dashboard/serve-dashboard.ts
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

// src/hosts/dashboard/task-index.ts
import { EventEmitter } from "node:events";
var mostRuns = 200;
var TaskIndex = class extends EventEmitter {
  repositories = /* @__PURE__ */ new Map();
  #host;
  constructor(host) {
    super();
    this.#host = host;
    this.setMaxListeners(0);
  }
  applyDelivery(installed, { name, payload }) {
    const commented = name === "issue_comment" ? payloadSchemas.commented.safeParse(payload).data : void 0;
    const pull = name === "pull_request" ? payloadSchemas.onPull.safeParse(payload).data?.pull_request : void 0;
    if (commented && hasMarker(commented.comment.body)) {
      this.#change(installed, (repositoryIndex) => {
        repositoryIndex.titles.set(commented.issue.number, commented.issue.title);
        if (commented.action === "deleted") repositoryIndex.runs.delete(commented.comment.id);
        else this.#addComments(repositoryIndex, [commented.comment]);
      });
    } else if (pull) {
      this.#change(
        installed,
        ({ closed }) => pull.state === "closed" ? closed.set(pull.number, Boolean(pull.merged_at)) : closed.delete(pull.number)
      );
    }
  }
  /** Takes what a sweep has read. */
  async read(installed, repository, comments) {
    if (!comments.some(({ body }) => hasMarker(body))) return;
    const [closed, issues] = await Promise.all([
      recentlyClosedPulls(repository),
      openIssues(repository, { state: "all" })
    ]);
    this.#change(installed, (repositoryIndex) => {
      for (const [number2, isMerged] of closed) repositoryIndex.closed.set(number2, isMerged);
      for (const { number: number2, title } of issues) repositoryIndex.titles.set(number2, title);
      const ids = comments.map(({ id }) => id);
      const [oldest, newest] = [Math.min(...ids), Math.max(...ids)];
      for (const id of repositoryIndex.runs.keys())
        if (id > oldest && id < newest && !ids.includes(id)) repositoryIndex.runs.delete(id);
      this.#addComments(repositoryIndex, comments);
    });
  }
  #addComments({ runs, accepted }, comments) {
    const { account } = this.#host;
    for (const { comment, record } of statusCommentsIn(comments, account)) {
      if (record.outcome || !runs.get(comment.id)?.record.outcome)
        runs.set(comment.id, { comment: { ...comment, body: "" }, record });
    }
    for (const comment of comments.filter((each) => isFromAid(each, account)))
      accepted.add(acceptedIn(comment.body) ?? "");
  }
  #change(installed, edit) {
    const repositoryIndex = this.repositories.get(installed.fullName) ?? {
      installed,
      runs: /* @__PURE__ */ new Map(),
      titles: /* @__PURE__ */ new Map(),
      accepted: /* @__PURE__ */ new Set(),
      closed: /* @__PURE__ */ new Map()
    };
    this.repositories.set(installed.fullName, Object.assign(repositoryIndex, { installed }));
    edit(repositoryIndex);
    forgetOld(repositoryIndex);
    this.emit("change", installed.fullName);
  }
};
function forgetOld({ runs, titles, accepted, closed }) {
  const newestFirst = [...runs.keys()].toSorted((one, other) => other - one);
  for (const id of newestFirst.slice(mostRuns)) if (runs.get(id)?.record.outcome) runs.delete(id);
  const used = new Set(
    [...runs.values()].flatMap(({ comment, record }) => [threadOf(comment), record.pullRequest, record.headSha])
  );
  for (const kept of [titles, closed]) for (const number2 of kept.keys()) if (!used.has(number2)) kept.delete(number2);
  for (const commit of accepted) if (!used.has(commit)) accepted.delete(commit);
}

// src/github/issue-timeline.ts
var eventsSchema = array(
  object({
    event: string().optional(),
    actor: userSchema.nullish(),
    created_at: string(),
    label: object({ name: string() }).optional()
  })
);
var editSchema = object({ node: object({ lastEditedAt: string().nullish() }) });
async function readTimeline({ client, at }, issue) {
  const query = "query($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt } } }";
  const [listed, answer] = await Promise.all([
    client.paginate(client.rest.issues.listEvents, { ...at, issue_number: issue.number, per_page: 100 }),
    client.graphql(query, { id: issue.node_id })
  ]);
  const events = readReply(eventsSchema, listed, `the events of #${issue.number}`);
  const edits = [
    readReply(editSchema, answer, `the last edit of #${issue.number}`).node.lastEditedAt,
    events.findLast(({ event }) => event === "renamed")?.created_at
  ];
  return {
    editedAt: Math.max(...edits.map((time) => time ? Date.parse(time) : 0)),
    labellings: events.flatMap(
      ({ event, label, actor, created_at }) => event === "labeled" && label && actor ? { label: label.name, by: actor, at: created_at } : []
    )
  };
}

// src/hosts/dashboard/task-views.ts
function taskViews(taskIndex, serverUrl) {
  return [...taskIndex.repositories.values()].flatMap(
    (repositoryIndex) => [...repositoryIndex.runs.values()].map((run) => viewOf(run, repositoryIndex, serverUrl))
  ).toSorted((one, other) => other.startedAt.localeCompare(one.startedAt) || other.id.localeCompare(one.id));
}
function agentViews(taskIndex) {
  const views = /* @__PURE__ */ new Map();
  for (const { record } of [...taskIndex.repositories.values()].flatMap(({ runs }) => [...runs.values()])) {
    const attempts = (record.attempts ?? []).filter(({ ending }) => ending !== "unavailable");
    for (const { agent, ending } of new Map(attempts.map((attempt) => [attempt.agent, attempt])).values()) {
      const view = views.get(agent) ?? { agent, tasks: 0, endings: {}, costUsd: null };
      view.tasks++;
      view.endings[ending] = (view.endings[ending] ?? 0) + 1;
      for (const { costUsd } of attempts.filter((attempt) => attempt.agent === agent)) {
        if (costUsd !== void 0) view.costUsd = (view.costUsd ?? 0) + costUsd;
      }
      views.set(agent, view);
    }
  }
  return [...views.values()].toSorted((one, other) => other.tasks - one.tasks);
}
function viewOf(run, repositoryIndex, serverUrl) {
  const { comment, record } = run;
  const { fullName } = repositoryIndex.installed;
  const url = `${serverUrl}/${fullName}`;
  const number2 = threadOf(comment);
  const isLatest = ![...repositoryIndex.runs.values()].some(
    (other) => other.comment.id > comment.id && continues(other, run)
  );
  const state = stateOfRun(record, repositoryIndex, isLatest);
  return {
    id: `${fullName}/${comment.id}`,
    repository: fullName,
    number: number2,
    title: repositoryIndex.titles.get(number2) ?? "",
    kind: record.kind,
    state,
    outcome: record.outcome ?? null,
    agent: record.agent ?? null,
    costUsd: record.costUsd ?? null,
    seconds: record.seconds ?? null,
    startedAt: comment.created_at,
    url: comment.html_url,
    runUrl: runUrl({ url }, record.run),
    pullRequest: record.pullRequest ?? null,
    pullRequestUrl: record.pullRequest ? `${url}/pull/${record.pullRequest}` : null,
    // A workflow's `prompt` is nowhere on GitHub, so only that workflow can ask for its task again.
    canRetry: isLatest && ["waiting", "ended"].includes(state) && ["failed", "stopped", "broken", "unverified"].includes(record.outcome ?? "") && !record.trigger.startsWith("run:")
  };
}
function continues(later, { comment, record }) {
  const supersedes = later.record.kind === record.kind || recordedTypeOf(later.record)?.runsChecks === true;
  const threads = [threadOf(comment), record.pullRequest];
  return supersedes && (threads.includes(threadOf(later.comment)) || threads.includes(later.record.pullRequest ?? 0));
}
function stateOfRun({ kind, outcome, pullRequest, headSha = "" }, repositoryIndex, isLatest) {
  if (!outcome) return "running";
  if (!isLatest) return "ended";
  const awaitsDecision = pullRequest !== void 0 && recordedTypeOf({ kind })?.runsChecks;
  if (!awaitsDecision) return outcome === "needs-input" ? "waiting" : "ended";
  const isMerged = repositoryIndex.closed.get(pullRequest);
  if (isMerged !== void 0) return isMerged ? "merged" : "closed";
  return repositoryIndex.accepted.has(headSha) ? "accepted" : "waiting";
}

// src/hosts/dashboard/task-routes.ts
async function serveTaskRoute(request, response, { repository: name, id, part }, { app, taskIndex }) {
  if (request.method === "POST" && !/^bearer /i.test(request.headers.authorization ?? "") && !request.headers["x-aid-page"]) {
    return sendError(response, 403, "Send the token as a Bearer token.");
  }
  const repositoryIndex = taskIndex.repositories.get(name);
  const known = repositoryIndex?.runs.get(id);
  if (!repositoryIndex || !known) return sendError(response, 404, "There is no such task.");
  const repository = await app.repository(repositoryIndex.installed);
  const comments = await listComments(repository, threadOf(known.comment), { since: known.comment.created_at });
  const run = statusCommentsIn(comments, app.host.account).find(({ comment }) => comment.id === id);
  if (!run) return sendError(response, 404, "The task's status comment has been deleted.");
  const view = viewOf(run, repositoryIndex, app.host.site.serverUrl);
  const { attempts = [] } = run.record;
  switch (`${request.method} ${part}`) {
    case "GET ":
      return sendJson(response, 200, { ...view, attempts });
    case "GET attempts":
      return sendJson(response, 200, { attempts });
    case "GET report":
      return sendJson(response, 200, { report: withoutMarkers(await reportOf(repository, run)) });
    case "GET diff":
      return sendJson(response, 200, {
        diff: await diffOf(repository, run.record, repositoryIndex.installed.defaultBranch) ?? null
      });
    case "POST stop":
      if (run.record.outcome) return sendError(response, 409, "The task has ended already.");
      await stopRun(repository, run);
      return sendJson(response, 202, { ok: true });
    case "POST retry":
      if (!view.canRetry)
        return sendError(
          response,
          409,
          "Only the latest task of an issue can be retried, and only if it did not succeed."
        );
      return retry(run, await app.eventContext(repositoryIndex.installed), response);
    default:
      return sendError(response, 404, "There is no such route.");
  }
}
async function retry({ comment, record }, eventContext, response) {
  const { repository, config } = eventContext;
  const thread = await getIssue(repository, threadOf(comment));
  const isMaintainers = thread.user !== null && (isFromAid(thread, eventContext.host.account) || await isTrusted(repository, thread.user, config.allowed_bots));
  if (!isMaintainers && (await readTimeline(repository, thread)).editedAt >= Date.parse(comment.created_at)) {
    return sendError(
      response,
      409,
      "Its author has no write access, and has changed it since. Read it, and ask on GitHub."
    );
  }
  const at = isMaintainers ? (/* @__PURE__ */ new Date()).toISOString() : comment.created_at;
  const trigger = { key: `retry:${comment.id}`, sender: "the dashboard", at };
  const decision = await startTask(eventContext, { ...requestOf(record), thread, trigger });
  eventContext.host.onDecision(decision);
  if (decision.outcome === "admitted") return sendJson(response, 202, { ok: true });
  return sendError(
    response,
    409,
    decision.outcome === "skipped" ? decision.reason : `${decision.problem.what} ${decision.problem.remedy}`
  );
}

// src/hosts/dashboard/serve-dashboard.ts
var pageFiles = {
  "/": ["index.html", "text/html"],
  "/page.js": ["page.js", "text/javascript"],
  "/page.css": ["page.css", "text/css"]
};
var headers = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff"
};
var heartbeatMs = 25e3;
async function serveDashboard(request, response, dashboard) {
  const { path, app, taskIndex } = dashboard;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (!isSameSecret(tokenOf(request), dashboard.token)) {
    response.setHeader(
      "www-authenticate",
      'Basic realm="aid: any name, and the web token as the password", charset="UTF-8"'
    );
    return sendError(response, 401, "Send AID_WEB_TOKEN as a Bearer token, or as the password.");
  }
  const task = /^\/api\/tasks\/(?<repository>[^/]+\/[^/]+)\/(?<id>\d+)(?:\/(?<part>\w+))?$/.exec(path)?.groups;
  if (task)
    return serveTaskRoute(
      request,
      response,
      { repository: task.repository ?? "", id: Number(task.id), part: task.part ?? "" },
      dashboard
    );
  if (request.method !== "GET") return sendError(response, 404, "There is no such route.");
  if (path === "/api/tasks") return sendJson(response, 200, { tasks: taskViews(taskIndex, app.host.site.serverUrl) });
  if (path === "/api/agents") return sendJson(response, 200, { agents: agentViews(taskIndex) });
  if (path === "/api/events") return streamChanges(response, dashboard);
  const [file, type] = pageFiles[path] ?? [];
  if (!file) return sendError(response, 404, "There is no such route.");
  const content = await readFile(join(import.meta.dirname, "page", file));
  response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(content);
}
function tokenOf({ headers: { authorization = "" } }) {
  const [scheme = "", credentials = ""] = authorization.split(/ +/);
  if (scheme.toLowerCase() === "bearer") return credentials;
  return Buffer.from(credentials, "base64").toString().replace(/^[^:]*:/, "");
}
async function streamChanges(response, { taskIndex, signal }) {
  function send(text2) {
    if (!response.writableNeedDrain) response.write(text2);
  }
  function onChange(repository) {
    send(`event: change
data: ${JSON.stringify({ repository })}

`);
  }
  response.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
  send("retry: 2000\n\n");
  taskIndex.on("change", onChange);
  const heartbeat = setInterval(send, heartbeatMs, ":\n\n");
  await once(response, "close", { signal }).catch(() => response.end());
  clearInterval(heartbeat);
  taskIndex.off("change", onChange);
}

// src/hosts/server/github-app.ts
import { AsyncLocalStorage as AsyncLocalStorage2 } from "node:async_hooks";

// src/hosts/server/fair-queue.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter as EventEmitter2, once as once2 } from "node:events";
var queueLimits = { waiting: 4e3, waitingEach: 1e3, running: 64, runningEach: 32 };
var reserve = 100;
var FairQueue = class {
  /** In the order of their turns. */
  #lanes = /* @__PURE__ */ new Map();
  #current = new AsyncLocalStorage();
  #events = new EventEmitter2();
  #onError;
  #limits;
  waiting = 0;
  running = 0;
  constructor(onError, limits = queueLimits) {
    this.#onError = onError;
    this.#limits = limits;
  }
  /** Gives false when the queue is full. */
  add(installation, work) {
    const lane = this.#lanes.get(installation) ?? { waiting: [], running: 0, pausedUntil: 0, shortUntil: 0 };
    if (this.waiting >= this.#limits.waiting || lane.waiting.length >= this.#limits.waitingEach) return false;
    this.#lanes.set(installation, lane);
    lane.waiting.push(work);
    this.waiting++;
    setImmediate(() => this.#start());
    return true;
  }
  /** Whether work that can wait should leave the installation's requests to work that cannot. */
  isShortOfRequests(installation) {
    return (this.#lanes.get(installation)?.shortUntil ?? 0) > Date.now();
  }
  /** Takes the headers of GitHub's answer to the work that is calling. */
  observe(headers2) {
    const lane = this.#current.getStore();
    if (!lane) return;
    const [left = NaN, limit = NaN, reset = NaN] = ["remaining", "limit", "reset"].map(
      (name) => Number(headers2.get(`x-ratelimit-${name}`) ?? NaN)
    );
    if (left < limit / 5) lane.shortUntil = reset * 1e3;
    const until = left < reserve ? reset * 1e3 : Date.now() + Number(headers2.get("retry-after")) * 1e3;
    if (!(until > Math.max(Date.now(), lane.pausedUntil))) return;
    lane.pausedUntil = until;
    setTimeout(() => this.#start(), until - Date.now() + 50).unref();
  }
  async drained() {
    while (this.waiting + this.running > 0) await once2(this.#events, "done");
  }
  #start() {
    while (this.running < this.#limits.running) {
      const [installation, lane] = [...this.#lanes].find(([, each]) => this.#isReady(each)) ?? [];
      const work = lane?.waiting.shift();
      if (installation === void 0 || !lane || !work) return;
      this.#lanes.delete(installation);
      this.#lanes.set(installation, lane);
      this.waiting--;
      void this.#run(lane, work);
    }
  }
  #isReady({ waiting, running, pausedUntil }) {
    return waiting.length > 0 && running < this.#limits.runningEach && pausedUntil <= Date.now();
  }
  async #run(lane, work) {
    this.running++;
    lane.running++;
    await this.#current.run(lane, work).catch(this.#onError);
    this.running--;
    lane.running--;
    this.#events.emit("done");
    this.#start();
  }
};

// src/hosts/server/github-app.ts
async function openApp(settings, { variables, redactor }, log) {
  const logs = new AsyncLocalStorage2();
  const queue = new FairQueue((error) => log.error(messageOf(error)));
  const plain = await siteIn(variables);
  const site = {
    ...plain,
    async fetch(url, init) {
      const response = await plain.fetch(url, init);
      queue.observe(response.headers);
      return response;
    }
  };
  const host = {
    site,
    run: pendingRun,
    workflow: workflowFile,
    overrides: {},
    readOnly: false,
    redact: (text2) => redactor.redact(text2),
    onDecision: (decision) => logDecision(decision, logs.getStore() ?? log)
  };
  const probot = await openProbot(host, { appId: settings.APP_ID, privateKey: settings.privateKey });
  async function client(installation) {
    return withRetryHook(await probot.auth(installation), site);
  }
  async function repository({ installation, fullName }) {
    return openRepository(await client(installation), site, fullName, host.redact);
  }
  return {
    host,
    log,
    queue,
    enqueue(installation, about, work) {
      return queue.add(installation, async () => {
        const child = log.child({ installation, ...about });
        const policy = { ...briefRetries, log: (text2) => child.info(text2) };
        await logs.run(child, () => withRetries(policy, work)).catch((error) => child.error(messageOf(error)));
      });
    },
    client,
    repository,
    eventContext: async (installed) => loadEventContext(host, await repository(installed), installed.defaultBranch),
    receive: (event) => receive(probot, event),
    async identify() {
      if (host.account) return;
      const { data } = await (await client()).rest.apps.getAuthenticated();
      host.account = `${readReply(object({ slug: string() }), data, "the App's name").slug}[bot]`;
    }
  };
}
function logDecision(decision, log) {
  if (decision.outcome === "skipped") log.debug(decision.reason);
  else if (decision.outcome === "failed") log.error({ remedy: decision.problem.remedy }, decision.problem.what);
  else log.info({ kind: decision.ticket.kind, thread: decision.ticket.thread?.number }, "Dispatched a task.");
}

// src/hosts/server/recovery-loop.ts
import { setTimeout as delay } from "node:timers/promises";

// src/admit/recovery/dead-claims.ts
async function recoverClaims(pass, latest) {
  const { repository, host } = pass.eventContext;
  function claimsAmong(comments) {
    return statusCommentsIn(comments, host.account).filter(({ record }) => !record.outcome);
  }
  const claims = claimsAmong(latest);
  for (const { number: number2 } of await openIssues(repository, { labels: workingLabel })) {
    if (claims.some(({ comment }) => threadOf(comment) === number2)) continue;
    claims.push(...claimsAmong(await listComments(repository, number2)));
  }
  const withdrawn = [];
  for (const claim of claims) {
    await pass.attempt(async () => {
      if (await isOrphan(pass, claim)) {
        await deleteComment(repository, claim.comment.id);
        withdrawn.push(claim.comment.id);
      } else {
        await settleIfDead(repository, claim);
      }
    });
  }
  return { claims: claims.length, withdrawn };
}
async function isOrphan({ eventContext, isStale }, claim) {
  const { run } = claim.record;
  if (!isPending(run) || !isStale(claim.comment.created_at)) return false;
  return !await adoptRun(eventContext, claim) && run.attempt !== unnamedRun.attempt;
}
async function adoptRun(eventContext, claim) {
  const { repository, host } = eventContext;
  const { comment, record } = claim;
  const run = await findDispatchedRun(repository, host.workflow, comment.id, Date.parse(comment.created_at));
  if (!await isStillOpen(repository, claim)) return true;
  if (!run) return false;
  await recordRunInClaim(eventContext, comment.id, { ...record, run });
  const thread = await getIssue(repository, threadOf(comment));
  if (!thread.pull_request) await setStateLabel(eventContext, thread, workingLabel);
  return true;
}

// src/admit/recovery/missed-triggers.ts
var oldestCommandMs = 6 * 36e5;
async function recoverLabels({ eventContext, isStale, attempt }) {
  for (const { label, kind } of triggerLabels(eventContext.config.label)) {
    const issues = await openIssues(eventContext.repository, { labels: label });
    for (const { number: number2 } of issues.filter(({ pull_request }) => !pull_request || isReview({ kind }))) {
      await attempt(() => takeLabelled(eventContext, number2, label, isStale));
    }
  }
}
async function takeLabelled(eventContext, number2, label, isStale) {
  const { repository, config } = eventContext;
  const issue = await getIssue(repository, number2);
  if (!hasLabel(issue, label)) return void 0;
  const { labellings, editedAt } = await readTimeline(repository, issue);
  const labelling = labellings.findLast((each) => sameName(each.label, label));
  if (!labelling || !isStale(labelling.at)) return void 0;
  if (labellings.slice(labellings.indexOf(labelling)).some((later) => sameName(later.label, workingLabel))) {
    return removeLabel(repository, number2, label);
  }
  if (editedAt >= Date.parse(labelling.at) && !(issue.user && await isTrusted(repository, issue.user, config.allowed_bots))) {
    await removeLabel(repository, number2, label);
    const text2 = `This ${issue.pull_request ? "pull request" : "issue"} changed after it was labelled, and its author has no write access. Read it as it is now, then add the label again.`;
    await postComment(repository, number2, renderReply(`label:${labelling.at}`, text2));
    return void 0;
  }
  return onLabel(eventContext, { ...issue, updated_at: labelling.at }, label, labelling.by);
}
async function recoverComments({ eventContext, isStale, attempt }, comments) {
  const { repository } = eventContext;
  const answered = new Set(
    comments.filter(({ user }) => user && isBot(user)).map(({ body }) => triggerAnsweredBy(body))
  );
  const unanswered = comments.filter(({ id, body }) => commandLineIn(body) && !answered.has(keyOfComment(id))).filter(
    ({ created_at: at, updated_at }) => at === updated_at && Date.parse(at) > Date.now() - oldestCommandMs && isStale(at)
  ).toSorted((one, other) => one.id - other.id);
  for (const comment of unanswered) {
    await attempt(async () => {
      if (!comment.user) return void 0;
      const userComment = fromComment(repository, await getIssue(repository, threadOf(comment)), comment.user, comment);
      return onComment(
        async () => eventContext,
        { ...userComment, acknowledge: () => takeOver(repository, comment.id, isStale) },
        comment.body
      );
    });
  }
}
async function takeOver(repository, comment, isStale) {
  const first = await acknowledge(repository, comment);
  return first.earlier && isStale(first.earlier) ? acknowledge(repository, comment, "rocket") : first;
}

// src/admit/recovery/recover-repository.ts
async function recoverRepository(eventContext, graceMs) {
  const { repository, host } = eventContext;
  const oldEnough = Date.now() - graceMs;
  let isUnsettled = false;
  const pass = {
    eventContext,
    isStale(time) {
      isUnsettled ||= Date.parse(time) > oldEnough;
      return Date.parse(time) <= oldEnough;
    },
    async attempt(repair) {
      const decision = await repair().catch(
        (error) => ({ outcome: "failed", problem: problemOf(error) })
      );
      isUnsettled ||= decision !== void 0 && decision.outcome !== "skipped";
      if (decision) host.onDecision(decision);
    }
  };
  const comments = await latestComments(repository);
  const { claims, withdrawn } = await recoverClaims(pass, comments);
  await recoverLabels(pass);
  await recoverComments(
    pass,
    comments.filter(({ id }) => !withdrawn.includes(id))
  );
  for (const { number: number2 } of await openIssues(repository, { labels: batchLabel })) {
    await pass.attempt(() => advanceBatch(eventContext, number2));
  }
  return { comments, isUnsettled: isUnsettled || claims > 0 };
}

// src/hosts/server/redelivery.ts
var deliverySchema = object({
  // These have outgrown a double, so Octokit may give a BigInt.
  id: union([number(), bigint()]),
  guid: string(),
  event: string(),
  delivered_at: string(),
  status_code: int()
});
var lookBackMs = 6 * 36e5;
var lastMomentsMs = 5 * 6e4;
var mostPages = 20;
var mostTries = 4;
async function redeliverMissed(app, isStart) {
  const client = await app.client();
  const tries = /* @__PURE__ */ new Map();
  let pages = 0;
  for await (const { data } of client.paginate.iterator(client.rest.apps.listWebhookDeliveries, { per_page: 100 })) {
    const recent = readReply(array(deliverySchema), data, "the App's deliveries").filter(
      (each) => ageOf(each) < lookBackMs
    );
    for (const each of recent) tries.set(each.guid, [...tries.get(each.guid) ?? [], each]);
    if (recent.length < data.length || ++pages >= mostPages) break;
  }
  const missed = [...tries.values()].flatMap((all) => {
    const [latest] = all;
    if (!latest || all.length >= mostTries) return [];
    const wasAnswered = all.some(({ status_code }) => status_code >= 200 && status_code < 300);
    const mayBeLost = isStart && latest.event.startsWith("pull_request") && ageOf(latest) < lastMomentsMs;
    return !wasAnswered || mayBeLost ? latest : [];
  });
  for (const { id } of missed.toReversed()) {
    await client.request(`POST /app/hook/deliveries/${id}/attempts`).catch((error) => app.log.warn(messageOf(error)));
  }
  if (missed.length > 0) app.log.info({ deliveries: missed.length }, "Asked GitHub to deliver again.");
}
function ageOf({ delivered_at }) {
  return Date.now() - Date.parse(delivered_at);
}

// src/hosts/server/recovery-loop.ts
var installationsSchema = array(object({ id: int(), suspended_at: string().nullish() }));
var repositoriesSchema = array(
  object({ full_name: string(), default_branch: string(), archived: boolean().optional() })
);
var longestGraceMs = 6e4;
var RecoveryLoop = class {
  #app;
  #taskIndex;
  #intervalMs;
  /** When each repository was last seen to have nothing outstanding. It only saves requests. */
  #settledAt = /* @__PURE__ */ new Map();
  #queued = /* @__PURE__ */ new Set();
  constructor(app, taskIndex, intervalMs) {
    this.#app = app;
    this.#taskIndex = taskIndex;
    this.#intervalMs = intervalMs;
  }
  async runUntil(signal) {
    const app = this.#app;
    for (let round = 0; !signal.aborted; round++) {
      for (const step of [
        () => app.identify(),
        () => redeliverMissed(app, round === 0),
        () => this.#sweepAll(signal)
      ]) {
        await step().catch((error) => app.log.warn(`Recovery will try again. ${messageOf(error)}`));
      }
      await delay(round === 0 ? this.#graceMs : this.#intervalMs, 0, { signal }).catch(() => void 0);
    }
  }
  /** Queues a sweep of one repository. Gives false when the queue is full. */
  queueSweep(installed) {
    this.#settledAt.delete(installed.fullName);
    return this.#queued.has(installed.fullName) || this.#app.enqueue(installed.installation, {}, () => this.#sweep(installed));
  }
  get #graceMs() {
    return Math.min(longestGraceMs, this.#intervalMs);
  }
  async #sweepAll(signal) {
    const app = this.#app;
    const client = await app.client();
    const installations = readReply(
      installationsSchema,
      await client.paginate(client.rest.apps.listInstallations, { per_page: 100 }),
      "the App's installations"
    );
    for (const { id } of installations.filter(({ suspended_at }) => !suspended_at)) {
      app.enqueue(id, { event: "recovery" }, () => this.#sweepInstallation(id, signal));
    }
  }
  /** One repository after another, so that deliveries keep nearly all of the installation's turns. */
  async #sweepInstallation(installation, signal) {
    const app = this.#app;
    const client = await app.client(installation);
    const all = await client.paginate(client.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
    for (const { full_name: fullName, default_branch: defaultBranch, archived } of readReply(
      repositoriesSchema,
      all,
      "the repositories of an installation"
    )) {
      if (signal.aborted || app.queue.isShortOfRequests(installation)) return;
      if (archived) continue;
      await this.#sweep({ installation, fullName, defaultBranch }).catch(
        (error) => app.log.warn({ repository: fullName }, messageOf(error))
      );
    }
  }
  async #sweep(installed) {
    const { fullName } = installed;
    if (this.#queued.has(fullName)) return;
    this.#queued.add(fullName);
    try {
      const began = Date.now();
      if (await this.#isQuiet(installed)) return;
      const eventContext = await this.#app.eventContext(installed);
      const { comments, isUnsettled } = await recoverRepository(eventContext, this.#graceMs);
      await this.#taskIndex?.read(installed, eventContext.repository, comments);
      if (isUnsettled) this.#settledAt.delete(fullName);
      else this.#settledAt.set(fullName, began);
    } finally {
      this.#queued.delete(fullName);
    }
  }
  async #isQuiet(installed) {
    const settledAt = this.#settledAt.get(installed.fullName);
    if (settledAt === void 0) return false;
    const since = new Date(settledAt - clockSlackMs).toISOString();
    return (await openIssues(await this.#app.repository(installed), { since })).length === 0;
  }
};

// src/hosts/server/route-deliveries.ts
var originSchema = object({
  action: string().optional(),
  installation: object({ id: int() }),
  repository: object({ full_name: string(), default_branch: string() }),
  workflow_run: object({ path: string() }).optional(),
  label: object({ name: string() }).optional()
});
var configLifeMs = 3e4;
var mostRemembered = 1e4;
function deliveryRouter(app, taskIndex, recovery) {
  const acceptedIds = /* @__PURE__ */ new Set();
  const configs = /* @__PURE__ */ new Map();
  function configOf(installed) {
    const known = configs.get(installed.fullName);
    if (known) return known;
    const config = app.eventContext(installed).then(
      (eventContext) => eventContext.config,
      () => void 0
    );
    configs.set(installed.fullName, config);
    setTimeout(() => configs.delete(installed.fullName), configLifeMs).unref();
    return config;
  }
  return function accept(delivery) {
    const { id, name, payload } = delivery;
    const origin = originSchema.safeParse(payload).data;
    if (!origin || acceptedIds.has(id)) return true;
    const { installation, repository, action, workflow_run } = origin;
    const installed = {
      installation: installation.id,
      fullName: repository.full_name,
      defaultBranch: repository.default_branch
    };
    taskIndex?.applyDelivery(installed, delivery);
    if (action === "completed" && workflow_run?.path.endsWith(`/${workflowFile}`))
      return recovery.queueSweep(installed);
    if (!mayBeForAid(name, payload, {})) return true;
    const hasRoom = app.enqueue(
      installation.id,
      { delivery: id, event: name, repository: installed.fullName },
      async () => {
        const needsConfig = name === "issues" || !mayBeForAid(name, payload, { autoReview: () => false });
        const config = needsConfig ? await configOf(installed) : void 0;
        const known = { triggerLabel: () => config?.label, autoReview: () => config?.review.auto };
        if (mayBeForAid(name, payload, known)) await app.receive(delivery);
      }
    );
    if (acceptedIds.size >= mostRemembered) acceptedIds.clear();
    if (hasRoom) acceptedIds.add(id);
    return hasRoom;
  };
}

// src/hosts/server/server-settings.ts
import { createPrivateKey } from "node:crypto";
var text = string().trim();
var whole = coerce_exports.number().int();
var schema = object({
  APP_ID: whole.positive().describe("the App's id, a number"),
  WEBHOOK_SECRET: text.describe("the secret of the App's webhook"),
  WEBHOOK_PATH: text.startsWith("/").default("/api/github/webhooks").describe("a path that starts with a slash"),
  PORT: whole.min(0).max(65535).default(3e3).describe("a port's number"),
  HOST: text.default("localhost"),
  LOG_LEVEL: text.toLowerCase().pipe(_enum(["trace", "debug", "info", "warn", "error", "fatal"])).default("info").describe("debug, info, warn or error"),
  AID_WEB_TOKEN: text.optional(),
  AID_RECOVERY_SECONDS: coerce_exports.number().positive().max(86400).default(600).describe("a number of seconds")
});
var register = "`aid serve --register URL` makes an App and writes its variables to a file.";
function serverSettingsIn(variables) {
  const parsed = schema.safeParse(variables);
  if (parsed.success) return { ...parsed.data, privateKey: privateKeyIn(variables) };
  const name = schema.keyof().parse(parsed.error.issues[0]?.path[0]);
  const remedy = `Set it to ${schema.shape[name].description}.`;
  if (variables[name] === void 0) throw new UsageProblem(`\`${name}\` is not set.`, `${remedy} ${register}`);
  throw new UsageProblem(`\`${name}\` is ${code(variables[name])}.`, remedy);
}
function privateKeyIn({ PRIVATE_KEY, PRIVATE_KEY_PATH }) {
  const remedy = `Set \`PRIVATE_KEY\` to the App's key in PEM form, or \`PRIVATE_KEY_PATH\` to its file. ${register}`;
  if (!PRIVATE_KEY && !PRIVATE_KEY_PATH) throw new UsageProblem("`PRIVATE_KEY` is not set.", remedy);
  try {
    const key = createPrivateKey(getPrivateKey({ env: { PRIVATE_KEY, PRIVATE_KEY_PATH } }) ?? "");
    return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch (error) {
    throw new UsageProblem("The App's private key cannot be read.", remedy, { cause: error });
  }
}

// src/hosts/server/verify-webhook.ts
import { createHmac } from "node:crypto";
var mostBytes = 5 * 2 ** 20;
async function answerWebhook(request, response, secret, accept) {
  const { "x-hub-signature-256": signature, "x-github-event": name, "x-github-delivery": id } = request.headers;
  if (typeof signature !== "string")
    return sendError(response, 401, "The delivery is not signed. Give the App's webhook a secret.");
  if (typeof name !== "string" || typeof id !== "string")
    return sendError(response, 400, "The headers name no event or no delivery.");
  const body = await readRequestBody(request, mostBytes);
  if (!body) {
    request.resume();
    return sendError(response, 413, `The delivery is larger than ${mostBytes / 2 ** 20} MB.`);
  }
  if (!isSameSecret(signature, `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`)) {
    return sendError(
      response,
      401,
      "The signature does not match. WEBHOOK_SECRET must be the secret of the App's webhook."
    );
  }
  let payload;
  try {
    payload = JSON.parse(body.toString());
  } catch {
    return sendError(response, 400, "The delivery is not JSON.");
  }
  return accept({ id, name, payload }) ? sendJson(response, 202, { ok: true }) : sendError(response, 503, "The queue is full.");
}

// src/hosts/server/serve.ts
var longestDrainMs = 25e3;
async function serve(hostEnvironment) {
  const { variables, redactor } = hostEnvironment;
  const settings = serverSettingsIn(variables);
  const log = (0, import_pino.pino)(
    { level: settings.LOG_LEVEL, base: void 0 },
    { write: (line) => process.stdout.write(redactor.redact(line)) }
  );
  const signal = cancelSignal();
  const app = await openApp(settings, hostEnvironment, log);
  await requireAccepted(app);
  const taskIndex = settings.AID_WEB_TOKEN === void 0 ? void 0 : new TaskIndex(app.host);
  const recovery = new RecoveryLoop(app, taskIndex, settings.AID_RECOVERY_SECONDS * 1e3);
  const accept = deliveryRouter(app, taskIndex, recovery);
  async function route(request, response) {
    const path = request.url?.split("?")[0] ?? "";
    const { waiting, running } = app.queue;
    if (signal.aborted)
      return sendError(response.setHeader("connection", "close"), 503, "The server is shutting down.");
    if (request.method === "POST" && path === settings.WEBHOOK_PATH)
      return answerWebhook(request, response, settings.WEBHOOK_SECRET, accept);
    if (path === "/healthz" || path === "/ping") return sendJson(response, 200, { ok: true, waiting, running });
    if (!taskIndex || !settings.AID_WEB_TOKEN) return sendError(response, 404, "There is no such route.");
    return serveDashboard(request, response, { path, token: settings.AID_WEB_TOKEN, app, taskIndex, signal });
  }
  const server = createServer({ requestTimeout: 3e4, keepAliveTimeout: 75e3 }, (request, response) => {
    route(request, response).catch((error) => {
      log.warn(messageOf(error));
      if (response.headersSent) response.destroy();
      else sendError(response, error instanceof UsageProblem ? 409 : 502, redactor.redact(messageOf(error)));
    });
  });
  const url = await listen(server, settings.PORT, settings.HOST);
  log.info({ url, web: taskIndex !== void 0 }, `Listening on ${url}`);
  await Promise.race([recovery.runUntil(signal), once3(signal, "abort")]);
  log.info({ waiting: app.queue.waiting, running: app.queue.running }, "Draining.");
  server.close();
  await Promise.race([app.queue.drained(), delay2(longestDrainMs, 0, { ref: false })]);
  log.info({ left: app.queue.waiting + app.queue.running }, "Stopped.");
  process.exit(0);
}
async function requireAccepted(app) {
  await app.identify().catch((error) => {
    if (Object(error).status !== 401) return app.log.warn(`GitHub did not say who this App is. ${messageOf(error)}`);
    throw new UsageProblem(
      `GitHub refuses the App's credentials: ${messageOf(error)}`,
      "Check `APP_ID`, `PRIVATE_KEY` and this machine's clock.",
      { cause: error }
    );
  });
}
export {
  serve
};
