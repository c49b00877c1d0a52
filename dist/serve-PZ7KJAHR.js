import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Dashboard,
  FairQueue,
  IndexCache,
  TaskIndex,
  readTimeline
} from "./chunk-N345YOJH.js";
import "./chunk-XUUZOQ5V.js";
import {
  siteIn
} from "./chunk-X4FKBPAY.js";
import {
  acknowledge,
  fromComment,
  getPrivateKey,
  keyOfComment,
  onComment,
  onLabel,
  openProbot,
  receive,
  require_pino
} from "./chunk-PNCJOBFY.js";
import "./chunk-ENCU7AAH.js";
import "./chunk-Z2YCKG35.js";
import "./chunk-R2L2OYOV.js";
import "./chunk-LTEXNN7E.js";
import {
  advanceBatch,
  commandLineIn
} from "./chunk-VATETIKK.js";
import "./chunk-YMODJV5K.js";
import {
  asHandlerContext,
  isStillOpen,
  loadEventContext,
  recordRunInClaim,
  renderReply,
  setStateLabel,
  settleIfDead
} from "./chunk-UWEOGRIH.js";
import "./chunk-F2XVH2KW.js";
import "./chunk-KBXQU6WJ.js";
import "./chunk-MHG67VTI.js";
import "./chunk-J666E3RA.js";
import "./chunk-X6CL2EIV.js";
import {
  findDispatchedRun,
  workflowFile
} from "./chunk-JRN26YDL.js";
import "./chunk-XU6FHCPX.js";
import {
  latestComments
} from "./chunk-HMLYB6K4.js";
import "./chunk-XSTC3JM2.js";
import "./chunk-ICO5ARLA.js";
import "./chunk-G4MHLVVZ.js";
import "./chunk-GM7KY2JT.js";
import "./chunk-MCCS562W.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-WQA7PQK5.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-B4AQJEC3.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import {
  answeringErrors,
  createServer,
  isSameSecret,
  listen,
  readRequestBody,
  sendError,
  sendJson
} from "./chunk-364LZJ6A.js";
import "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-MXYYZSWS.js";
import {
  batchLabel,
  clockSlackMs,
  deleteComment,
  getIssue,
  hasLabel,
  isBot,
  isTrusted,
  listComments,
  openIssues,
  postComment,
  removeLabel,
  sameName,
  statusCommentsIn,
  threadOf,
  triggerAnsweredBy,
  triggerLabels,
  workingLabel
} from "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import {
  openRepository,
  withRetryHook
} from "./chunk-6AW3IHMT.js";
import {
  briefRetries,
  readReply,
  withRetries
} from "./chunk-S3H7I76D.js";
import "./chunk-7ZO776BN.js";
import {
  isPending,
  pendingRun,
  unnamedRun
} from "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-XONGNMRW.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import {
  mayBeForAid
} from "./chunk-IYUFEBZV.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  isReview
} from "./chunk-RMGGE4FS.js";
import {
  cancelSignal
} from "./chunk-ZXQEFV36.js";
import "./chunk-5U3NJUAB.js";
import "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  messageOf,
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  code
} from "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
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
} from "./chunk-5CPPGAXC.js";
import {
  __toESM
} from "./chunk-WSBANQQ7.js";

// src/hosts/server/serve.ts
var import_pino = __toESM(require_pino(), 1);
import { once } from "node:events";
import { setTimeout as delay2 } from "node:timers/promises";

// src/hosts/server/github-app.ts
import { AsyncLocalStorage } from "node:async_hooks";
async function openApp(settings, { variables, redactor }, log) {
  const logs = new AsyncLocalStorage();
  const queue = new FairQueue((error) => log.error(messageOf(error)));
  const site = queue.observing(await siteIn(variables));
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

// src/hosts/server/open-task-index.ts
import { homedir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
function openTaskIndex(app, settings, variables, signal) {
  setFlagsFromString("--heap-growing-percent=100");
  const github = {
    host: app.host,
    async repository(installed) {
      await app.identify();
      return app.repository(installed);
    },
    eventContext: (installed) => app.eventContext(installed),
    enqueue: (installation, work) => app.enqueue(installation, { event: "dashboard" }, work),
    isShortOfRequests: (installation, share) => app.queue.isShortOfRequests(installation, share),
    probe: async () => (await app.client()).rest.apps.getAuthenticated()
  };
  const folder = settings.AID_CACHE_DIR ?? join(variables.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "aid-dashboard");
  const cache = new IndexCache(folder, [app.host.site.apiUrl, settings.APP_ID], (text2) => app.log.warn(text2));
  return TaskIndex.load(github, cache, signal);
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
  return onLabel(asHandlerContext(eventContext), { ...issue, updated_at: labelling.at }, label, labelling.by);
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
    await pass.attempt(async () => {
      if (await advanceBatch(eventContext, number2)) isUnsettled = true;
    });
  }
  return isUnsettled || claims > 0;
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
  /** Those that the next sweep must not take for quiet. */
  #unsettled = /* @__PURE__ */ new Set();
  #queued = /* @__PURE__ */ new Set();
  #signal;
  constructor(app, taskIndex, intervalMs, signal) {
    this.#signal = signal;
    this.#app = app;
    this.#taskIndex = taskIndex;
    this.#intervalMs = intervalMs;
  }
  async run() {
    const [app, signal] = [this.#app, this.#signal];
    for (let round = 0; !signal.aborted; round++) {
      for (const step of [() => app.identify(), () => redeliverMissed(app, round === 0), () => this.#sweepAll()]) {
        await step().catch((error) => app.log.warn(`Recovery will try again. ${messageOf(error)}`));
      }
      await delay(round === 0 ? this.#graceMs : this.#intervalMs, 0, { signal }).catch(() => void 0);
    }
  }
  /** Queues a sweep of one repository. Gives false when the queue is full. */
  queueSweep(installed) {
    this.#unsettled.add(installed.fullName);
    return this.#queued.has(installed.fullName) || this.#app.enqueue(installed.installation, {}, () => this.#sweep(installed));
  }
  /** For when an installation has gained or lost repositories, or may itself be new or gone. */
  queueInstallation(installation, mayBeGone) {
    return this.#app.enqueue(installation, { event: "installation" }, async () => {
      if (!mayBeGone || (await this.#listInstallations()).includes(installation))
        await this.#sweepInstallation(installation);
    });
  }
  /** For when a repository may have been renamed. */
  queueListing(installation) {
    this.#app.enqueue(installation, { event: "dashboard" }, () => this.#listRepositories(installation));
  }
  get #graceMs() {
    return Math.min(longestGraceMs, this.#intervalMs);
  }
  async #sweepAll() {
    for (const id of await this.#listInstallations())
      this.#app.enqueue(id, { event: "recovery" }, () => this.#sweepInstallation(id));
  }
  async #listInstallations() {
    const client = await this.#app.client();
    const all = await client.paginate(client.rest.apps.listInstallations, { per_page: 100 });
    const active = readReply(installationsSchema, all, "the App's installations").filter(
      ({ suspended_at }) => !suspended_at
    );
    const ids = active.map(({ id }) => id);
    await this.#taskIndex?.keepInstallations(ids);
    return ids;
  }
  async #listRepositories(installation) {
    try {
      const client = await this.#app.client(installation);
      const all = await client.paginate(client.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
      const repositories = readReply(repositoriesSchema, all, "the repositories of an installation").map(
        ({ full_name: fullName, default_branch: defaultBranch, archived }) => ({
          installed: { installation, fullName, defaultBranch },
          archived
        })
      );
      await this.#taskIndex?.setRepositories(
        installation,
        repositories.map(({ installed }) => installed)
      );
      return repositories;
    } catch (error) {
      this.#taskIndex?.noteFailedListing(installation, error);
      throw error;
    }
  }
  /** One repository after another, so that deliveries keep nearly all of the installation's turns. */
  async #sweepInstallation(installation) {
    const app = this.#app;
    for (const { installed, archived } of await this.#listRepositories(installation)) {
      if (this.#signal.aborted || app.queue.isShortOfRequests(installation)) return;
      await (archived ? this.#taskIndex?.sweep(installed) : this.#sweep(installed))?.catch(
        (error) => app.log.warn({ repository: installed.fullName }, messageOf(error))
      );
    }
  }
  async #sweep(installed) {
    const { fullName } = installed;
    if (this.#queued.has(fullName)) return;
    this.#queued.add(fullName);
    try {
      const { isQuiet, settle } = await this.#lookForChanges(installed);
      if (isQuiet && !this.#unsettled.has(fullName)) return;
      this.#unsettled.add(fullName);
      const isUnsettled = await recoverRepository(await this.#app.eventContext(installed), this.#graceMs);
      if (isUnsettled) return;
      this.#unsettled.delete(fullName);
      await settle();
    } finally {
      this.#queued.delete(fullName);
    }
  }
  /** The index asks GitHub the same question, and remembers the answer over a restart. */
  async #lookForChanges(installed) {
    const indexed = await this.#taskIndex?.sweep(installed).catch(() => void 0);
    if (indexed) {
      const { changeCount } = indexed;
      return { isQuiet: indexed.facts.isSettled, settle: () => indexed.settle(changeCount) };
    }
    const [began, settledAt] = [Date.now(), this.#settledAt.get(installed.fullName)];
    const since = settledAt && new Date(settledAt - clockSlackMs).toISOString();
    const changed = since ? await openIssues(await this.#app.repository(installed), { since, state: "all" }) : void 0;
    return { isQuiet: changed?.length === 0, settle: () => this.#settledAt.set(installed.fullName, began) };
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
    if (["installation", "installation_repositories"].includes(name)) {
      const installation2 = originSchema.pick({ installation: true }).safeParse(payload).data?.installation.id;
      return installation2 === void 0 || recovery.queueInstallation(installation2, name === "installation");
    }
    const origin = originSchema.safeParse(payload).data;
    if (!origin || acceptedIds.has(id)) return true;
    const { installation, repository, action, workflow_run } = origin;
    const installed = {
      installation: installation.id,
      fullName: repository.full_name,
      defaultBranch: repository.default_branch
    };
    if (taskIndex?.isNew(installed)) recovery.queueListing(installation.id);
    taskIndex?.onDelivery(installed, delivery);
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
  AID_CACHE_DIR: text.optional(),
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

// src/hosts/server/web-token-gate.ts
function webTokenGate(token) {
  return function admits(request, response) {
    const { authorization = "", "x-aid-page": isFromPage } = request.headers;
    if (!isSameSecret(tokenOf(request), token)) {
      response.setHeader(
        "www-authenticate",
        'Basic realm="aid: any name, and the web token as the password", charset="UTF-8"'
      );
      sendError(response, 401, "Send AID_WEB_TOKEN as a Bearer token, or as the password.");
      return false;
    }
    if (request.method !== "POST" || /^bearer /i.test(authorization) || isFromPage) return true;
    sendError(response, 403, "Send the token as a Bearer token.");
    return false;
  };
}
function tokenOf({ headers: { authorization = "" } }) {
  const [scheme = "", credentials = ""] = authorization.split(/ +/);
  if (scheme.toLowerCase() === "bearer") return credentials;
  return Buffer.from(credentials, "base64").toString().replace(/^[^:]*:/, "");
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
  const token = settings.AID_WEB_TOKEN;
  const taskIndex = token ? await openTaskIndex(app, settings, variables, signal) : void 0;
  const dashboard = token && taskIndex ? new Dashboard([taskIndex], webTokenGate(token), signal) : void 0;
  const recovery = new RecoveryLoop(app, taskIndex, settings.AID_RECOVERY_SECONDS * 1e3, signal);
  const accept = deliveryRouter(app, taskIndex, recovery);
  async function route(request, response) {
    const path = request.url?.split("?")[0] ?? "";
    const { waiting, running } = app.queue;
    if (signal.aborted)
      return sendError(response.setHeader("connection", "close"), 503, "The server is shutting down.");
    if (request.method === "POST" && path === settings.WEBHOOK_PATH)
      return answerWebhook(request, response, settings.WEBHOOK_SECRET, accept);
    if (path === "/healthz" || path === "/ping") return sendJson(response, 200, { ok: true, waiting, running });
    return dashboard ? dashboard.serve(request, response) : sendError(response, 404, "There is no such route.");
  }
  function report(failure) {
    log.warn(failure);
    return redactor.redact(failure);
  }
  const server = createServer({ requestTimeout: 3e4, keepAliveTimeout: 75e3 }, answeringErrors(route, report));
  const url = await listen(server, settings.PORT, settings.HOST);
  log.info({ url, web: taskIndex !== void 0 }, `Listening on ${url}`);
  await Promise.race([recovery.run(), once(signal, "abort")]);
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
