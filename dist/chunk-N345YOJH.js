import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-XUUZOQ5V.js";
import {
  handoffTexts
} from "./chunk-LTEXNN7E.js";
import {
  startTask,
  stopRun
} from "./chunk-UWEOGRIH.js";
import {
  diffOf,
  isAcceptance,
  reportOf,
  statusesOf,
  verdictOfStatus,
  verifyContext
} from "./chunk-MHG67VTI.js";
import {
  lastPageOfIssues,
  pageOfComments,
  pageOfIssues,
  pageSize
} from "./chunk-XSTC3JM2.js";
import {
  getPull,
  openPulls
} from "./chunk-ICO5ARLA.js";
import {
  handoffFiles
} from "./chunk-YDYGYT4I.js";
import {
  sendError,
  sendJson
} from "./chunk-364LZJ6A.js";
import {
  getIssue,
  isFromAid,
  isTrusted,
  listComments,
  recordIn,
  recordSchema,
  requestOf,
  statusCommentsIn,
  threadOf,
  userSchema
} from "./chunk-CKTXNEH2.js";
import {
  hourlyLimitIn,
  runUrl
} from "./chunk-6AW3IHMT.js";
import {
  GitHubProblem,
  readReply,
  undefinedOnStatus,
  withoutRetries
} from "./chunk-S3H7I76D.js";
import {
  isCheckOutcome
} from "./chunk-7ZO776BN.js";
import {
  hasMarker,
  withoutMarkers
} from "./chunk-QESKMJ5Z.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import {
  groupedBy,
  sum
} from "./chunk-B2QOIHFI.js";
import {
  shortSha
} from "./chunk-GPSKS673.js";
import {
  recordedTypeOf
} from "./chunk-RMGGE4FS.js";
import {
  UsageProblem,
  messageOf,
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  blocks
} from "./chunk-V5O4CATJ.js";
import {
  _enum,
  array,
  boolean,
  coerce_exports,
  int,
  literal,
  object,
  record,
  string
} from "./chunk-5CPPGAXC.js";

// src/hosts/dashboard/serve-dashboard.ts
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

// src/hosts/dashboard/figures.ts
var figuresQuerySchema = object({
  days: coerce_exports.number().int().min(1).max(3660).optional(),
  repository: string().optional()
});
var dayMs = 864e5;
var unnamedAuditors = "(audits)";
function figuresOf(entries, query, now) {
  const since = query.days === void 0 ? void 0 : (Math.floor(now / dayMs) - query.days + 1) * dayMs;
  const wanted = query.repository?.toLowerCase();
  const tasks = entries.filter(
    ({ view }) => Date.parse(view.startedAt) >= (since ?? 0) && (!wanted || view.repository.toLowerCase() === wanted)
  );
  const start = since ?? Date.parse(tasks.at(-1)?.view.startedAt ?? new Date(now).toISOString());
  const days = (now - start) / dayMs;
  const step = days <= 31 ? "day" : days <= 182 ? "week" : "month";
  const steps = new Set(
    Array.from({ length: Math.floor(days) + 2 }, (_, day) => stepOf(Math.min(now, start + day * dayMs), step))
  );
  const wholes = tasks.map(wholeOf);
  const byTime = groupedBy(tasks, ({ view }) => stepOf(Date.parse(view.startedAt), step));
  return {
    since: since === void 0 ? null : new Date(since).toISOString(),
    total: totalOf(wholes),
    step,
    byTime: [.../* @__PURE__ */ new Set([...steps, ...byTime.keys()])].sort().map((name) => ({ name, ...totalOf((byTime.get(name) ?? []).map(wholeOf)) })),
    byRepository: dearestFirst(wholes),
    byAgent: dearestFirst(tasks.flatMap(sharesOfAgents))
  };
}
function agentViews(entries) {
  const calls = entries.flatMap((entry) => callsIn(entry).map((call) => ({ ...call, task: entry.view.id })));
  const views = [...groupedBy(calls, ({ agent }) => agent)].map(([agent, own]) => {
    const lastOfEachTask = new Map(own.flatMap(({ task, ending }) => ending ? [[task, ending]] : []));
    const endings = [...groupedBy([...lastOfEachTask.values()], String)].map(([ending, all]) => [ending, all.length]);
    const costUsd = own.some((call) => call.costUsd !== void 0) ? sum(own, (call) => call.costUsd ?? 0) : null;
    return { agent, tasks: lastOfEachTask.size, endings: Object.fromEntries(endings), costUsd };
  });
  return views.sort((one, other) => other.tasks - one.tasks);
}
function callsIn({ attempts, audits }) {
  return [...attempts.filter(({ ending }) => ending !== "unavailable"), ...audits];
}
function wholeOf(entry) {
  const { view, change } = entry;
  const isUnpriced = callsIn(entry).some(({ costUsd }) => costUsd === void 0);
  return { name: view.repository, costUsd: view.costUsd ?? 0, isUnpriced, change };
}
function sharesOfAgents(entry) {
  const { view, change } = entry;
  const shares = [...groupedBy(callsIn(entry), ({ agent }) => agent)].map(([name2, calls]) => ({
    name: name2,
    costUsd: sum(calls, ({ costUsd = 0 }) => costUsd),
    isUnpriced: calls.some(({ costUsd }) => costUsd === void 0),
    change: change?.author === name2 ? change : void 0
  }));
  const rest = (view.costUsd ?? 0) - sum(shares, ({ costUsd }) => costUsd);
  if (rest < 1e-6) return shares;
  const name = shares.length === 0 && view.agent || unnamedAuditors;
  return [...shares, { name, costUsd: rest, isUnpriced: false, change: change?.author === name ? change : void 0 }];
}
function dearestFirst(shares) {
  return [...groupedBy(shares, ({ name }) => name)].map(([name, own]) => ({ name, ...totalOf(own) })).sort((one, other) => other.costUsd - one.costUsd || other.tasks - one.tasks);
}
function totalOf(shares) {
  const changes = new Map(shares.flatMap(({ change }) => change ? [[change.key, change.isMerged]] : []));
  const merged = [...changes.values()].filter(Boolean).length;
  const costUsd = sum(shares, (share) => share.costUsd);
  return {
    tasks: shares.length,
    costUsd,
    unpricedTasks: shares.filter(({ isUnpriced }) => isUnpriced).length,
    pullRequests: changes.size,
    merged,
    costPerMergedUsd: merged > 0 ? costUsd / merged : null
  };
}
function stepOf(time, step) {
  const date = new Date(time);
  if (step === "week") date.setUTCDate(date.getUTCDate() - (date.getUTCDay() + 6) % 7);
  if (step === "month") date.setUTCDate(1);
  return date.toISOString().slice(0, 10);
}

// src/hosts/dashboard/task-list.ts
var list = string().transform((text) => text.toLowerCase().match(/[^\s,]+/g) ?? void 0).optional();
var taskQuerySchema = object({
  q: string().max(500).default(""),
  outcome: list,
  state: list,
  repository: list,
  agent: list,
  /** Without it, every task comes at once. */
  limit: coerce_exports.number().int().min(1).max(1e3).optional(),
  cursor: string().regex(/^[\w-]*$/).optional()
});
var TaskList = class {
  #sources;
  #listed = /* @__PURE__ */ new WeakMap();
  #from = [];
  #all = [];
  constructor(sources) {
    this.#sources = sources;
  }
  all() {
    const now = this.#sources.map((source) => source.entries());
    if (now.every((entries, index) => entries === this.#from[index])) return this.#all;
    this.#from = now;
    const listed = now.flatMap((entries) => entries.map((entry) => this.#listedOf(entry)));
    return this.#all = listed.sort((one, other) => one.key < other.key ? 1 : -1);
  }
  /** A cursor names a place in the order, so a task that starts meanwhile shifts no page. */
  search({ q, outcome, state, repository, agent, limit, cursor }) {
    const words = folded(q).match(/\S+/g) ?? [];
    const matches = this.all().filter(
      ({ view, attempts, words: text }) => isAmong(view.outcome, outcome) && isAmong(view.state, state) && isAmong(view.repository, repository) && (isAmong(view.agent, agent) || attempts.some((attempt) => isAmong(attempt.agent, agent))) && words.every((word) => text.includes(word))
    );
    const after = Buffer.from(cursor ?? "", "base64url").toString();
    const rest = after ? matches.filter(({ key }) => key < after) : matches;
    const page = rest.slice(0, limit);
    const next = page.length < rest.length ? Buffer.from(page.at(-1)?.key ?? "").toString("base64url") : void 0;
    return { tasks: page.map(({ view }) => view), total: matches.length, next };
  }
  #listedOf(entry) {
    const listed = this.#listed.get(entry) ?? { ...entry, key: keyOf(entry.view), words: wordsIn(entry.view) };
    this.#listed.set(entry, listed);
    return listed;
  }
};
function keyOf({ startedAt, id }) {
  return `${new Date(startedAt).toISOString()} ${id.replace(/\d+$/, (digits) => digits.padStart(16, "0"))}`;
}
function wordsIn({ id, title, repository, number, pullRequest, agent, kind }) {
  const numbers = [number, pullRequest].flatMap((each) => each ? `${repository}#${each}` : []);
  return folded([title, ...numbers.length > 0 ? numbers : [id], agent, kind].join(" "));
}
function folded(text) {
  return text.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase();
}
function isAmong(value, wanted) {
  return wanted === void 0 || wanted.includes(value?.toLowerCase() ?? "");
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
var taskRoute = /^\/api\/tasks\/(?<id>[^/]+\/[^/]+\/[\w-]+)(?:\/(?<part>\w+))?$/;
var heartbeatMs = 25e3;
var stoppingMs = 2 * 6e4;
var Dashboard = class {
  #sources;
  #gate;
  #signal;
  #list;
  /** By task: the one request to stop it. */
  #stops = /* @__PURE__ */ new Map();
  constructor(sources, gate, signal) {
    this.#sources = sources;
    this.#gate = gate;
    this.#signal = signal;
    this.#list = new TaskList(sources);
  }
  async serve(request, response) {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!this.#gate(request, response)) return void 0;
    const [path = "", query] = (request.url ?? "").split(/\?(.*)/s);
    const { id, part = "" } = taskRoute.exec(path)?.groups ?? {};
    if (id) return this.#serveTask(id, `${request.method} ${part}`, response);
    switch (request.method === "GET" && path) {
      case "/api/tasks":
        return answer(taskQuerySchema, query, response, (wanted) => {
          const page = this.#list.search(wanted);
          return { ...page, tasks: page.tasks.map((view) => this.#withStopping(view)) };
        });
      case "/api/figures":
        return answer(figuresQuerySchema, query, response, (wanted) => figuresOf(this.#list.all(), wanted, Date.now()));
      case "/api/agents":
        return sendJson(response, 200, { agents: agentViews(this.#list.all()) });
      case "/api/status":
        return sendJson(response, 200, this.#status());
      case "/api/events":
        return this.#streamChanges(response);
      default:
        return sendFile(request.method === "GET" ? path : "", response);
    }
  }
  async #serveTask(id, route, response) {
    const [task] = (await Promise.all(this.#sources.map((source) => source.open(id)))).filter(Boolean);
    if (!task) return sendError(response, 404, "There is no such task.");
    const { view, attempts } = task;
    switch (route) {
      case "GET ":
        return sendJson(response, 200, { ...this.#withStopping(view), attempts });
      case "GET attempts":
        return sendJson(response, 200, { attempts });
      case "GET report":
        return sendJson(response, 200, { report: await task.report() });
      case "GET diff":
        return sendJson(response, 200, { diff: await task.diff() ?? null });
      case "POST stop":
      case "POST retry":
        await (route === "POST stop" ? this.#stop(task) : task.retry());
        return sendJson(response, 202, { ok: true });
      default:
        return sendError(response, 404, "There is no such route.");
    }
  }
  /** However many people press Stop, GitHub hears of it once. */
  async #stop(task) {
    const { id, state, repository } = task.view;
    const earlier = state === "running" && this.#stops.get(id);
    if (earlier) return earlier;
    const stop = task.stop();
    this.#stops.set(id, stop);
    await stop.catch((error) => {
      this.#stops.delete(id);
      throw error;
    });
    setTimeout(() => this.#stops.delete(id), stoppingMs).unref();
    this.#sources[0]?.changes.emit("change", repository);
  }
  #withStopping(view) {
    return view.state === "running" && this.#stops.has(view.id) ? { ...view, isStopping: true } : view;
  }
  #status() {
    const all = this.#sources.map((source) => source.status());
    return {
      problem: all.find(({ problem }) => problem)?.problem ?? null,
      readAt: all.some(({ readAt }) => !readAt) ? null : all.flatMap(({ readAt }) => readAt ?? []).sort()[0] ?? null,
      reading: all.find(({ reading }) => reading)?.reading ?? null,
      repositories: all.flatMap(({ repositories }) => repositories)
    };
  }
  async #streamChanges(response) {
    function send(text) {
      if (!response.writableNeedDrain) response.write(text);
    }
    function onChange(repository) {
      send(`event: change
data: ${JSON.stringify({ repository })}

`);
    }
    response.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
    send("retry: 2000\n\n");
    for (const { changes } of this.#sources) changes.on("change", onChange);
    const heartbeat = setInterval(send, heartbeatMs, ":\n\n");
    await once(response, "close", { signal: this.#signal }).catch(() => response.end());
    clearInterval(heartbeat);
    for (const { changes } of this.#sources) changes.off("change", onChange);
  }
};
function answer(schema, query, response, answerTo) {
  const given = [...new URLSearchParams(query)].filter(([, value]) => value !== "");
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (!error) return sendJson(response, 200, answerTo(data));
  const faults = error.issues.map(({ path, message }) => `The parameter \`${path.join()}\` is wrong. ${message}.`);
  return sendError(response, 400, faults.join(" "));
}
async function sendFile(path, response) {
  const [file, type] = Object.hasOwn(pageFiles, path) ? pageFiles[path] ?? [] : [];
  if (!file) return sendError(response, 404, "There is no such route.");
  const content = await readFile(join(import.meta.dirname, "page", file));
  response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(content);
}

// src/hosts/server/fair-queue.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter, once as once2 } from "node:events";
var queueLimits = { waiting: 4e3, waitingEach: 1e3, running: 64, runningEach: 32 };
var reserve = 100;
var FairQueue = class {
  /** In the order of their turns. */
  #lanes = /* @__PURE__ */ new Map();
  #current = new AsyncLocalStorage();
  #events = new EventEmitter();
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
    const lane = this.#lanes.get(installation) ?? {
      waiting: [],
      running: 0,
      pausedUntil: 0,
      left: { share: 1, until: 0 }
    };
    if (this.waiting >= this.#limits.waiting || lane.waiting.length >= this.#limits.waitingEach) return false;
    this.#lanes.set(installation, lane);
    lane.waiting.push(work);
    this.waiting++;
    setImmediate(() => this.#start());
    return true;
  }
  /** Whether work that can wait should leave the installation's requests to work that cannot. */
  isShortOfRequests(installation, share = 1 / 5) {
    const left = this.#lanes.get(installation)?.left;
    return left !== void 0 && left.share < share && left.until > Date.now();
  }
  /** The same site, whose answers this queue then hears of. */
  observing(site) {
    return {
      ...site,
      fetch: async (url, init) => {
        const response = await site.fetch(url, init);
        this.observe(response.headers);
        return response;
      }
    };
  }
  /** Takes the headers of GitHub's answer to the work that is calling. */
  observe(headers2) {
    const lane = this.#current.getStore();
    if (!lane) return;
    const hourly = hourlyLimitIn(Object.fromEntries(headers2));
    if (hourly) lane.left = { share: hourly.remaining / hourly.limit, until: Date.parse(hourly.resetsAt) };
    const isUsedUp = hourly && hourly.remaining < reserve;
    const until = isUsedUp ? lane.left.until : Date.now() + Number(headers2.get("retry-after")) * 1e3;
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

// src/hosts/dashboard/github/index-cache.ts
import { mkdir, readdir, readFile as readFile2, rm } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/hosts/dashboard/github/repository-facts.ts
var shownRecordSchema = recordSchema.pick({
  kind: true,
  trigger: true,
  run: true,
  deadline: true,
  outcome: true,
  headSha: true,
  pullRequest: true,
  reportInPull: true,
  agent: true,
  attempts: true,
  audits: true,
  costUsd: true,
  seconds: true
});
var runFactsSchema = object({
  id: int(),
  thread: int(),
  createdAt: string(),
  url: string(),
  record: shownRecordSchema
});
var headFactsSchema = object({
  sha: string(),
  /** The state of `aid/verify`. */
  verification: string().optional(),
  isBlocked: boolean(),
  isAccepted: boolean()
});
var threadFactsSchema = object({
  title: string(),
  state: _enum(["open", "closed", "merged"]),
  isPull: boolean(),
  /** For an open pull request. */
  head: headFactsSchema.optional()
});
var repositoryFactsSchema = object({
  version: literal(1),
  runs: record(string(), runFactsSchema),
  threads: record(string(), threadFactsSchema),
  /** The open pull requests whose heads must be read again. */
  staleHeads: array(int()),
  /** What changed before these times, by GitHub's clock, has been read. Missing until the first request. */
  cursors: object({ issues: string(), comments: string() }).optional(),
  /** The pass over all comments, from the newest. It is made first, and again each week for what was deleted unseen. */
  pass: object({
    isFirst: boolean(),
    startedAt: string().optional(),
    /** The last page that was read, and the time of its oldest comment. */
    page: int(),
    oldestAt: string().optional(),
    isDone: boolean()
  }),
  /** When it was last known to be up to date. */
  readAt: string().optional(),
  /** Recovery found nothing outstanding, and no issue has changed since. */
  isSettled: boolean()
});
function noFacts() {
  const pass = { isFirst: true, page: 0, isDone: false };
  return { version: 1, runs: {}, threads: {}, staleHeads: [], pass, isSettled: false };
}

// src/hosts/dashboard/github/index-cache.ts
var cachedSchema = object({
  installed: object({ installation: int(), fullName: string(), defaultBranch: string() }),
  facts: repositoryFactsSchema
});
var IndexCache = class {
  #folder;
  #warn;
  /** `identity` keeps apart what was read from another GitHub, or under another account. */
  constructor(parent, identity, warn) {
    this.#folder = join2(parent, digestOf(identity).slice(0, 16));
    this.#warn = warn;
  }
  async *load() {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const cached = await readFile2(join2(this.#folder, name), "utf8").then((text) => cachedSchema.parse(JSON.parse(text))).catch(() => void 0);
      if (cached && this.#pathOf(cached.installed.fullName) === join2(this.#folder, name)) yield cached;
    }
  }
  async save(cached) {
    try {
      await mkdir(this.#folder, { recursive: true, mode: 448 });
      await writeAtomically(this.#pathOf(cached.installed.fullName), JSON.stringify(cached));
    } catch (error) {
      this.#warn?.(
        `The dashboard cannot write its cache, so the next start will read everything again. ${messageOf(error)}`
      );
      this.#warn = void 0;
    }
  }
  async remove(fullName) {
    await rm(this.#pathOf(fullName), { force: true }).catch(() => void 0);
  }
  #pathOf(fullName) {
    return join2(this.#folder, `${encodeURIComponent(fullName)}.json`);
  }
};

// src/hosts/dashboard/github/task-index.ts
import { EventEmitter as EventEmitter2 } from "node:events";

// src/hosts/dashboard/github/doubts-of-delivery.ts
var threadSchema = object({ number: int() }).optional();
var payloadSchema = object({
  action: string().optional(),
  issue: threadSchema,
  pull_request: threadSchema,
  comment: object({ id: int(), body: string().nullish() }).optional(),
  sha: string().optional()
});
var actionsOnFacts = ["opened", "edited", "closed", "reopened", "synchronize", "deleted", "transferred"];
function addDoubts({ name, payload }, { runs, threads }, doubts) {
  const { action = "", issue, pull_request: pull, comment, sha } = payloadSchema.safeParse(payload).data ?? {};
  const number = (issue ?? pull)?.number ?? Number(sha && Object.keys(threads).find((key) => threads[key]?.head?.sha === sha));
  if (name === "issue_comment" && comment) {
    const known = runs[comment.id];
    const body = comment.body ?? "";
    if (!known && !hasMarker(body)) return false;
    const record2 = recordIn(body);
    const isProgress = action === "edited" && known && record2 && !known.record.outcome && !record2.outcome;
    if (isProgress && record2.run.id === known.record.run.id) return false;
    if (action === "deleted") doubts.deletions.add(number);
    doubts.comments = true;
    return true;
  }
  const isAboutFacts = name === "status" || (name === "issues" || name === "pull_request") && actionsOnFacts.includes(action);
  if (!isAboutFacts || !threads[number]) return false;
  doubts.threads.add(number);
  if (action === "deleted" || action === "transferred") doubts.deletions.add(number);
  return true;
}

// src/hosts/dashboard/github/read-threads.ts
var mostSinglePulls = 3;
var ThreadReader = class {
  #facts;
  /** Threads that were listed and that no record names yet, since an older one may. */
  #spare = /* @__PURE__ */ new Map();
  /** How far down the list of all issues it has come. */
  #listed = { page: 0, lowest: Infinity };
  constructor(facts) {
    this.#facts = facts;
  }
  note({ number, title, state, pull_request: pull }) {
    const { threads } = this.#facts;
    const now = {
      title,
      isPull: Boolean(pull),
      state: pull?.merged_at ? "merged" : state === "open" ? "open" : "closed"
    };
    const known = threads[number];
    if (!known) return void this.#spare.set(number, now);
    threads[number] = { ...now, head: now.state === "open" ? known.head : void 0 };
    this.doubtHead(number);
  }
  doubtHead(number) {
    const { threads, staleHeads } = this.#facts;
    if (number !== void 0 && isOpenPull(threads[number]) && !staleHeads.includes(number)) staleHeads.push(number);
  }
  async readOne(number, repository) {
    const issue = await undefinedOnStatus([404, 410], getIssue(repository, number));
    if (issue?.number === number) this.note(issue);
    else this.#facts.threads[number] = { title: "", state: "closed", isPull: false };
  }
  /** Reads what is missing or in doubt, and forgets what no record names. */
  async complete(repository) {
    const { runs, threads, pass } = this.#facts;
    const named = new Set(Object.values(runs).flatMap(({ thread, record: record2 }) => [thread, record2.pullRequest ?? thread]));
    for (const number of Object.keys(threads)) if (!named.has(Number(number))) delete threads[number];
    await this.#readMissing(
      [...named].filter((number) => !threads[number]),
      repository
    );
    if (pass.isDone) {
      this.#spare.clear();
      this.#listed = { page: 0, lowest: Infinity };
    }
    await this.#readHeads(repository);
  }
  async #readMissing(numbers, repository) {
    while (this.#listed.page < lastPageOfIssues) {
      const unseen = numbers.filter((number) => !this.#spare.has(number) && number < this.#listed.lowest);
      if (unseen.length <= this.#pagesDownTo(unseen)) break;
      const { items, isLast } = await pageOfIssues(repository, { page: this.#listed.page + 1 });
      for (const issue of items) if (!this.#facts.threads[issue.number]) this.note(issue);
      this.#listed = {
        page: this.#listed.page + 1,
        lowest: isLast ? 0 : Math.min(...items.map(({ number }) => number))
      };
    }
    for (const number of numbers) {
      if (!this.#spare.has(number)) await this.readOne(number, repository);
      const spare = this.#spare.get(number);
      if (spare) this.#facts.threads[number] = spare;
      this.#spare.delete(number);
      this.doubtHead(number);
    }
  }
  /** About how many pages of issues it would take to come to all of these. */
  #pagesDownTo(numbers) {
    if (numbers.length === 0) return 0;
    const from = this.#listed.page === 0 ? Math.max(...numbers) + 1 : this.#listed.lowest;
    return Math.ceil((from - Math.min(...numbers)) / pageSize);
  }
  async #readHeads(repository) {
    const facts = this.#facts;
    facts.staleHeads = facts.staleHeads.filter((number) => isOpenPull(facts.threads[number]));
    const listed = facts.staleHeads.length > mostSinglePulls ? await openPulls(repository) : [];
    for (const number of facts.staleHeads) {
      const pull = listed.find((each) => each.number === number) ?? await undefinedOnStatus([404, 410], getPull(repository, number));
      const thread = facts.threads[number];
      if (thread && pull?.state === "open") thread.head = await headAt(pull.head.sha, repository);
      else await this.readOne(number, repository);
      facts.staleHeads = facts.staleHeads.filter((each) => each !== number);
    }
  }
};
function isOpenPull(thread) {
  return thread?.state === "open" && thread.isPull;
}
async function headAt(sha, repository) {
  const statuses = await statusesOf(repository, sha);
  return {
    sha,
    verification: statuses.find(({ context }) => context === verifyContext)?.state,
    isBlocked: statuses.some((status) => verdictOfStatus(status) === "BLOCK"),
    isAccepted: statuses.some(isAcceptance)
  };
}

// src/hosts/dashboard/github/read-repository.ts
var overlapMs = 3e3;
var passEveryMs = 7 * 24 * 36e5;
var RepositoryReader = class {
  facts;
  #threads;
  #isPassUnderWay = false;
  constructor(facts) {
    this.facts = facts;
    this.#threads = new ThreadReader(facts);
  }
  /** Reads what has changed. Where nothing has, and nothing is in doubt, that is one request. Gives whether any issue had. */
  async catchUp(repository, account, doubts) {
    const { facts } = this;
    const readAt = (/* @__PURE__ */ new Date()).toISOString();
    if (!facts.cursors) {
      const cursor = cursorAfter(await pageOfIssues(repository, { page: 1, since: readAt }));
      Object.assign(facts, { cursors: { issues: cursor, comments: cursor }, readAt });
      return true;
    }
    const { cursors, pass } = facts;
    const listed = /* @__PURE__ */ new Set();
    const issues = await eachPage(
      (page) => pageOfIssues(repository, { page, since: cursors.issues }),
      (items) => {
        for (const issue of items) this.#threads.note(issue);
        for (const { number } of items) listed.add(number);
        facts.isSettled &&= items.length === 0;
      }
    );
    for (const number of doubts.threads) if (!listed.has(number)) await this.#threads.readOne(number, repository);
    if (listed.size > 0 || doubts.comments) {
      cursors.comments = await eachPage(
        (page) => pageOfComments(repository, { page, since: cursors.comments }),
        (items) => this.#noteComments(items, account)
      );
    }
    for (const thread of doubts.deletions) await this.#readRunsIn(thread, repository, account);
    await this.#threads.complete(repository);
    cursors.issues = issues;
    facts.readAt = readAt;
    if (pass.isDone && Date.parse(issues) - Date.parse(pass.startedAt ?? "") > passEveryMs) {
      facts.pass = { isFirst: false, page: 0, isDone: false };
      for (const number of Object.keys(facts.threads)) this.#threads.doubtHead(Number(number));
    }
    return listed.size > 0;
  }
  /** Reads the next page of the pass, which goes back in time. */
  async readOlder(repository, account) {
    const { pass, runs } = this.facts;
    const page = this.#isPassUnderWay ? pass.page + 1 : Math.max(1, pass.page);
    const comments = await undefinedOnStatus(page > 1 ? [422] : [], pageOfComments(repository, { page }));
    if (!comments) {
      pass.isDone = true;
      return this.pausePass();
    }
    const { items, isLast } = comments;
    const oldest = items.at(-1)?.created_at;
    const before = page === 1 ? Infinity : Date.parse(pass.oldestAt ?? "");
    const after = isLast && items.length < pageSize ? 0 : Date.parse(oldest ?? "");
    const present = new Set(items.map(({ id }) => id));
    for (const { id, createdAt } of Object.values(runs))
      if (Date.parse(createdAt) > after && Date.parse(createdAt) < before && !present.has(id)) delete runs[id];
    this.#noteComments(items, account);
    await this.#threads.complete(repository);
    pass.startedAt ??= cursorAfter(comments);
    Object.assign(pass, { page, oldestAt: oldest, isDone: isLast });
    this.#isPassUnderWay = !isLast;
  }
  /** For when the next page will not follow at once. */
  pausePass() {
    this.#isPassUnderWay = false;
  }
  async #readRunsIn(thread, repository, account) {
    const { runs } = this.facts;
    const known = Object.values(runs).filter((run) => run.thread === thread);
    const [since] = known.map(({ createdAt }) => createdAt).sort();
    if (since === void 0) return;
    const listing = await undefinedOnStatus([404, 410], listComments(repository, thread, { since }));
    const comments = listing?.filter((comment) => threadOf(comment) === thread) ?? [];
    for (const { id } of known) if (!comments.some((comment) => comment.id === id)) delete runs[id];
    this.#noteComments(comments, account);
  }
  #noteComments(comments, account) {
    const { runs } = this.facts;
    const found = new Map(statusCommentsIn(comments, account).map(({ comment, record: record2 }) => [comment.id, record2]));
    for (const comment of comments) {
      const { id, created_at: createdAt, html_url: url } = comment;
      const record2 = found.get(id);
      const run = record2 && {
        id,
        thread: threadOf(comment),
        createdAt,
        url,
        record: shownRecordSchema.parse(record2)
      };
      if (JSON.stringify(run) === JSON.stringify(runs[id])) continue;
      for (const number of [threadOf(comment), record2?.pullRequest]) this.#threads.doubtHead(number);
      if (run) runs[id] = run;
      else delete runs[id];
    }
  }
};
async function eachPage(read, note) {
  let cursor;
  for (let number = 1; ; number++) {
    const page = await read(number);
    note(page.items);
    cursor ??= cursorAfter(page);
    if (page.isLast) return cursor;
  }
}
function cursorAfter({ answeredAt }) {
  return new Date(answeredAt - overlapMs).toISOString();
}

// src/hosts/dashboard/github/task-states.ts
var noPullWarning = "This change has no pull request. Its report says why.";
var outcomesOfStatus = { success: "verified", failure: "broken", error: "unverified" };
function taskEntriesOf({ runs, threads }, place, now) {
  const all = Object.values(runs).map((run) => isOverdue(run, now) ? { ...run, record: { ...run.record, outcome: "stopped" } } : run).sort((one, other) => one.id - other.id);
  const byThread = groupedBy(all, ({ thread }) => String(thread));
  const byPull = groupedBy(all, ({ record: record2 }) => String(record2.pullRequest));
  function about(number) {
    return number === void 0 ? [] : [...byThread.get(String(number)) ?? [], ...byPull.get(String(number)) ?? []];
  }
  return all.flatMap((run) => {
    const { pullRequest, attempts = [], audits = [] } = run.record;
    const [thread, pull] = [threads[run.thread], pullRequest === void 0 ? void 0 : threads[pullRequest]];
    if (!thread || pullRequest !== void 0 && (!pull || pull.state === "open" && pull.isPull && !pull.head))
      return [];
    const onPull = pullRequest === void 0 ? [] : (byPull.get(String(pullRequest)) ?? []).filter(runsChecks);
    const later = [...about(run.thread), ...about(pullRequest)].filter(
      (other) => other.id > run.id && continues(other, run)
    );
    const speaker = onPull.findLast(({ record: record2 }) => isCheckOutcome(record2.outcome)) ?? onPull.at(-1);
    const situation = {
      run,
      thread,
      pull,
      subject: threads[onPull[0]?.thread ?? run.thread] ?? thread,
      isLatest: later.length === 0,
      speaksForPull: run === speaker && (pull?.state !== "open" || later.every(({ record: record2 }) => record2.outcome))
    };
    const author = onPull.findLast((each) => writesFiles(each) && each.record.agent && each.record.headSha)?.record.agent;
    const change = pull && writesFiles(run) ? { key: `${place.fullName}#${pullRequest}`, isMerged: pull.state === "merged", author } : void 0;
    return [{ view: viewOf(situation, place), attempts, audits, change }];
  });
}
function isOverdue({ record: record2 }, now) {
  return !record2.outcome && Date.parse(record2.deadline) < now;
}
function viewOf(situation, { fullName, url, mayRetry }) {
  const { run, thread, pull, subject, isLatest, speaksForPull } = situation;
  const { kind, trigger, outcome, agent, costUsd, seconds, pullRequest } = run.record;
  const now = speaksForPull && pull?.head ? standingOf(run, pull.head) : void 0;
  const state = stateOf(situation);
  const isOpen = [thread, subject, pull ?? thread].every((each) => each.state === "open");
  return {
    id: `${fullName}/${run.id}`,
    repository: fullName,
    number: run.thread,
    title: thread.title,
    kind,
    state,
    outcome: now?.outcome ?? outcome ?? null,
    recordedOutcome: outcome ?? null,
    warning: now?.warning ?? (state === "waiting" && lacksPull(run) ? noPullWarning : null),
    agent: agent ?? null,
    costUsd: costUsd ?? null,
    seconds: seconds ?? null,
    startedAt: run.createdAt,
    url: run.url,
    runUrl: runUrl({ url }, run.record.run),
    pullRequest: pullRequest ?? null,
    pullRequestUrl: pullRequest ? `${url}/pull/${pullRequest}` : null,
    // A workflow's `prompt` is nowhere on GitHub, so only that workflow can ask for its task again.
    canRetry: mayRetry && isLatest && isOpen && !pull?.head?.isAccepted && ["failed", "stopped", "broken", "unverified"].includes(outcome ?? "") && !trigger.startsWith("run:"),
    isStopping: false
  };
}
function stateOf({ run, thread, pull, subject, isLatest, speaksForPull }) {
  const { record: record2 } = run;
  if (!record2.outcome) return "running";
  if (pull && speaksForPull) {
    if (pull.state !== "open") return pull.state;
    if (subject.state !== "open") return "closed";
    return pull.head?.isAccepted ? "accepted" : "waiting";
  }
  if (!isLatest || !(record2.outcome === "needs-input" || lacksPull(run))) return "ended";
  return thread.state === "open" && subject.state === "open" ? "waiting" : "closed";
}
function lacksPull(run) {
  return writesFiles(run) && run.record.pullRequest === void 0 && isCheckOutcome(run.record.outcome);
}
function standingOf({ record: record2 }, head) {
  const commit = shortSha(head.sha);
  if (head.isBlocked) return { outcome: "blocked", warning: `An audit says BLOCK on ${commit}.` };
  const checked = outcomesOfStatus[head.verification ?? ""];
  if (checked && checked !== record2.outcome)
    return { outcome: checked, warning: `The latest check of ${commit} says ${checked}.` };
  const hasMoved = !checked && record2.headSha !== void 0 && record2.headSha !== head.sha;
  return hasMoved ? { outcome: "unverified", warning: `Commit ${commit} was pushed after this task, and aid has not checked it.` } : void 0;
}
function continues(later, { record: record2 }) {
  return later.record.kind === record2.kind || runsChecks(later);
}
function runsChecks({ record: record2 }) {
  return recordedTypeOf(record2)?.runsChecks ?? false;
}
function writesFiles({ record: record2 }) {
  return recordedTypeOf(record2)?.writesFiles ?? false;
}

// src/hosts/dashboard/github/indexed-repository.ts
var IndexedRepository = class {
  installed;
  entries = [];
  /** Why its last read failed. */
  problem;
  /** Its last read was in this process, and succeeded. */
  hasBeenRead = false;
  doubts = noDoubts();
  /** A catch-up is queued and has not begun, so it will see whatever is reported meanwhile. */
  isQueued = false;
  /** Counts the catch-ups that found a changed issue. */
  changeCount = 0;
  #reader;
  #github;
  #onRead;
  #turn = Promise.resolve();
  #digest = "";
  constructor(installed, facts, github, onRead) {
    this.installed = installed;
    this.#reader = new RepositoryReader(facts);
    this.#github = github;
    this.#onRead = onRead;
    this.#derive();
  }
  get facts() {
    return this.#reader.facts;
  }
  catchUp() {
    return this.#read(async (repository) => {
      const { doubts } = this;
      this.doubts = noDoubts();
      this.isQueued = false;
      try {
        if (await this.#reader.catchUp(repository, this.#github.host.account, doubts)) this.changeCount++;
      } catch (error) {
        this.doubts.comments ||= doubts.comments;
        for (const list2 of ["threads", "deletions"])
          for (const number of doubts[list2]) this.doubts[list2].add(number);
        throw error;
      }
    });
  }
  readOlder() {
    return this.#read((repository) => this.#reader.readOlder(repository, this.#github.host.account));
  }
  pausePass() {
    this.#reader.pausePass();
  }
  /** Notes that recovery found nothing outstanding, unless an issue has changed since `changeCount` was this. */
  settle(changeCount) {
    return this.#inTurn(async () => {
      this.facts.isSettled = changeCount === this.changeCount;
      await this.#onRead(this, false);
    });
  }
  #read(step) {
    return this.#inTurn(async () => {
      try {
        await step(await this.#github.repository(this.installed));
        this.problem = void 0;
      } catch (error) {
        this.problem = problemOf(error).what;
        this.isQueued = false;
        throw error;
      } finally {
        this.hasBeenRead = this.problem === void 0;
        await this.#onRead(this, this.#derive());
      }
    });
  }
  #inTurn(step) {
    const turn = this.#turn.then(step);
    this.#turn = turn.catch(() => void 0);
    return turn;
  }
  /** Gives whether anything that a reader sees has changed. */
  #derive() {
    const { runs, threads, pass } = this.facts;
    const now = Date.now();
    const overdue = Object.values(runs).filter((run) => isOverdue(run, now)).length;
    const digest = digestOf([runs, threads, pass.isDone, this.problem, overdue]);
    if (digest === this.#digest) return false;
    this.#digest = digest;
    const { fullName } = this.installed;
    const { host, eventContext } = this.#github;
    const url = `${host.site.serverUrl}/${fullName}`;
    this.entries = taskEntriesOf(this.facts, { fullName, url, mayRetry: eventContext !== void 0 }, now);
    return true;
  }
};
function noDoubts() {
  return { comments: false, threads: /* @__PURE__ */ new Set(), deletions: /* @__PURE__ */ new Set() };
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
  const [listed, answer2] = await Promise.all([
    client.paginate(client.rest.issues.listEvents, { ...at, issue_number: issue.number, per_page: 100 }),
    client.graphql(query, { id: issue.node_id })
  ]);
  const events = readReply(eventsSchema, listed, `the events of #${issue.number}`);
  const edits = [
    readReply(editSchema, answer2, `the last edit of #${issue.number}`).node.lastEditedAt,
    events.findLast(({ event }) => event === "renamed")?.created_at
  ];
  return {
    editedAt: Math.max(...edits.map((time) => time ? Date.parse(time) : 0)),
    labellings: events.flatMap(
      ({ event, label, actor, created_at }) => event === "labeled" && label && actor ? { label: label.name, by: actor, at: created_at } : []
    )
  };
}

// src/hosts/dashboard/github/open-task.ts
function openGitHubTask(id, indexed, github) {
  const { installed, facts } = indexed;
  const entry = indexed.entries.find(({ view }) => view.id === id);
  const run = facts.runs[id.slice(installed.fullName.length + 1)];
  if (!entry || !run) return void 0;
  const { thread, createdAt: since } = run;
  async function readAgain() {
    const repository = await github.repository(installed);
    const comments = statusCommentsIn(await listComments(repository, thread, { since }), github.host.account);
    const found = comments.find(({ comment }) => comment.id === run?.id);
    if (found) return [found, repository];
    throw new UsageProblem("The task's status comment has been deleted.", "Its workflow run may still have its log.");
  }
  return {
    ...entry,
    async report() {
      const [comment, repository] = await readAgain();
      return withoutMarkers(
        await (isReportReplaced(run, facts) ? earlierReport(comment, repository) : reportOf(repository, comment))
      );
    },
    diff: async () => diffOf(await github.repository(installed), run.record, installed.defaultBranch),
    async stop() {
      const [comment, repository] = await readAgain();
      if (comment.record.outcome) throw new UsageProblem("The task has ended already.", "There is nothing to stop.");
      await stopRun(repository, comment);
    },
    async retry() {
      await indexed.catchUp();
      if (!github.eventContext || !indexed.entries.find(({ view }) => view.id === id)?.view.canRetry)
        throw new UsageProblem(
          "Only the latest task of an open issue can be retried, and only if it did not succeed.",
          "Ask on GitHub."
        );
      await retry((await readAgain())[0], await github.eventContext(installed));
    }
  };
}
function isReportReplaced(run, { runs }) {
  function wroteDescription({ record: record2 }) {
    const { pullRequest, reportInPull = true } = record2;
    return reportInPull && pullRequest !== void 0 && recordedTypeOf(record2)?.publishes === "pull-request";
  }
  const later = Object.values(runs).filter(
    ({ id, record: record2 }) => id > run.id && record2.pullRequest === run.record.pullRequest
  );
  return wroteDescription(run) && later.some(wroteDescription);
}
async function earlierReport({ comment, record: record2 }, repository) {
  const [[, saved] = []] = await handoffTexts(repository, record2.run, handoffFiles.report) ?? [];
  const replaced = "A later task has replaced this task's report in the pull request, and its run's artifact is not to be had. This is its status comment:";
  return saved ?? blocks(`*${replaced}*`, withoutMarkers(comment.body));
}
async function retry({ comment, record: record2 }, eventContext) {
  const { repository, config } = eventContext;
  const thread = await getIssue(repository, threadOf(comment));
  const isMaintainers = thread.user !== null && (isFromAid(thread, eventContext.host.account) || await isTrusted(repository, thread.user, config.allowed_bots));
  if (!isMaintainers && (await readTimeline(repository, thread)).editedAt >= Date.parse(comment.created_at))
    throw new UsageProblem("Its author has no write access, and has changed it since.", "Read it, and ask on GitHub.");
  const at = isMaintainers ? (/* @__PURE__ */ new Date()).toISOString() : comment.created_at;
  const trigger = { key: `retry:${comment.id}`, sender: "the dashboard", at };
  const decision = await startTask(eventContext, { ...requestOf(record2), thread, trigger });
  eventContext.host.onDecision(decision);
  if (decision.outcome === "skipped") throw new UsageProblem(decision.reason, "The task was not started again.");
  if (decision.outcome === "failed") throw new UsageProblem(decision.problem.what, decision.problem.remedy);
}

// src/hosts/dashboard/github/task-index.ts
var shareKeptFromPass = 1 / 2;
var shareKeptFromDeliveries = 1 / 5;
var probeEveryMs = 1e4;
var TaskIndex = class _TaskIndex {
  changes = new EventEmitter2().setMaxListeners(0);
  #repositories = /* @__PURE__ */ new Map();
  #github;
  #cache;
  #signal;
  /** The installations whose older comments are being read. */
  #passing = /* @__PURE__ */ new Set();
  /** The repositories with a delivery that was not followed up, to spare requests. */
  #postponed = /* @__PURE__ */ new Set();
  /** By installation: why its repositories could not be listed. */
  #listingProblems = /* @__PURE__ */ new Map();
  #entries;
  #hasListed = false;
  #outage;
  #probedAt = 0;
  constructor(github, cache, signal) {
    this.#github = github;
    this.#cache = cache;
    this.#signal = signal;
  }
  static async load(github, cache, signal) {
    const index = new _TaskIndex(github, cache, signal);
    for await (const { installed, facts } of cache.load()) index.#add(installed, facts);
    return index;
  }
  entries() {
    return this.#entries ??= [...this.#repositories.values()].flatMap(({ entries }) => entries);
  }
  async open(id) {
    const repository = this.#repositories.get(id.replace(/\/[^/]*$/, ""));
    return repository && openGitHubTask(id, repository, this.#github);
  }
  status() {
    void this.#probe();
    const all = [...this.#repositories.values()];
    const unread = all.filter(({ facts: { pass } }) => pass.isFirst && !pass.isDone);
    const waitsForRateLimit = unread.some(
      ({ installed }) => this.#github.isShortOfRequests(installed.installation, shareKeptFromPass)
    );
    const isReading = unread.length > 0 || !this.#hasListed && all.length === 0;
    return {
      problem: this.#outage ?? this.#whyStale(all) ?? null,
      readAt: all.flatMap(({ facts }) => facts.readAt ?? []).sort()[0] ?? null,
      reading: isReading ? { done: all.length - unread.length, total: all.length, waitsForRateLimit } : null,
      repositories: [...this.#repositories.keys()].sort()
    };
  }
  #whyStale(all) {
    const failing = all.find(({ problem }) => problem);
    if (failing) return `aid cannot read ${failing.installed.fullName}. ${failing.problem}`;
    const [listingProblem] = this.#listingProblems.values();
    if (listingProblem) return `aid cannot list the App's repositories. ${listingProblem}`;
    return this.#postponed.size > 0 || all.some(({ installed }) => this.#mustSpareRequests(installed.installation)) ? "Few of this hour's GitHub requests are left. aid keeps them for tasks, and reads nothing new until GitHub renews them." : void 0;
  }
  #mustSpareRequests(installation) {
    return this.#github.isShortOfRequests(installation, shareKeptFromDeliveries);
  }
  noteFailedListing(installation, error) {
    this.#listingProblems.set(installation, problemOf(error).what);
    this.changes.emit("change", "");
  }
  /** Forgets the repositories of every other installation. */
  async keepInstallations(installations) {
    for (const known of this.#listingProblems.keys())
      if (!installations.includes(known)) this.#listingProblems.delete(known);
    await this.#forget(({ installation }) => !installations.includes(installation));
    this.#hasListed ||= installations.length === 0;
  }
  /** Makes these the installation's repositories. */
  async setRepositories(installation, all) {
    const names = new Set(all.map(({ fullName }) => fullName));
    await this.#forget((known) => known.installation === installation && !names.has(known.fullName));
    for (const installed of all) this.#get(installed);
    this.#hasListed = true;
    this.#listingProblems.delete(installation);
    this.changes.emit("change", "");
  }
  /** True for a name that the last listing lacked. The repository may then be here under an old name too. */
  isNew({ fullName }) {
    return this.#hasListed && !this.#repositories.has(fullName);
  }
  onDelivery(installed, delivery) {
    const repository = this.#get(installed);
    if (!addDoubts(delivery, repository.facts, repository.doubts) && repository.facts.cursors) return;
    this.#queueCatchUp(repository);
  }
  #queueCatchUp(repository) {
    const { installation, fullName } = repository.installed;
    if (repository.isQueued || this.#repositories.get(fullName) !== repository) return;
    if (!this.#mustSpareRequests(installation)) {
      repository.isQueued = this.#github.enqueue(installation, () => this.#catchUp(repository));
    } else if (!this.#postponed.has(repository)) {
      this.#postponed.add(repository);
      setTimeout(() => {
        this.#postponed.delete(repository);
        this.#queueCatchUp(repository);
      }, probeEveryMs).unref();
    }
  }
  /** Reads what deliveries have not told of. Gives the repository as the index has it. */
  async sweep(installed) {
    const repository = this.#get(installed);
    for (const { view } of repository.entries)
      if (view.state === "running") repository.doubts.deletions.add(view.number);
    await this.#catchUp(repository);
    return repository;
  }
  async #catchUp(repository) {
    const { installation, fullName } = repository.installed;
    try {
      await repository.catchUp();
    } catch (error) {
      if (error instanceof GitHubProblem && error.status === 404 && !repository.facts.cursors)
        await this.#forget((known) => known.fullName === fullName);
      throw error;
    }
    this.#listingProblems.delete(installation);
    if (repository.facts.pass.isDone || this.#passing.has(installation)) return;
    if (this.#github.enqueue(installation, () => this.#continuePasses(installation))) this.#passing.add(installation);
  }
  /** Page by page, always in the repository that has come the shortest way back in time. */
  async #continuePasses(installation) {
    const unfinished = () => [...this.#repositories.values()].filter(
      ({ installed, facts, problem }) => installed.installation === installation && facts.cursors && !facts.pass.isDone && !problem
    );
    try {
      while (!this.#signal.aborted && !this.#github.isShortOfRequests(installation, shareKeptFromPass)) {
        const [next] = unfinished().sort((one, other) => reachOf(other.facts).localeCompare(reachOf(one.facts)));
        if (!next) return;
        await next.readOlder().catch(() => next.pausePass());
      }
    } finally {
      for (const repository of unfinished()) repository.pausePass();
      this.#passing.delete(installation);
      this.changes.emit("change", "");
    }
  }
  /** Sweeps are minutes apart, so a page that is open has GitHub tried in between. Its return sets failed reads going again. */
  async #probe() {
    if (Date.now() - this.#probedAt < probeEveryMs) return;
    this.#probedAt = Date.now();
    const before = this.#outage;
    this.#outage = await withoutRetries(this.#github.probe).then(
      () => void 0,
      (error) => problemOf(error).what
    );
    if (before === this.#outage) return;
    this.changes.emit("change", "");
    const behind = this.#outage ? [] : [...this.#repositories.values()].filter(({ hasBeenRead }) => !hasBeenRead);
    for (const installation of new Set(behind.map(({ installed }) => installed.installation)))
      this.#github.enqueue(installation, () => this.#sweepInTurn(installation, behind));
  }
  async #sweepInTurn(installation, repositories) {
    for (const { installed, hasBeenRead } of repositories) {
      if (this.#signal.aborted || this.#mustSpareRequests(installation)) return;
      if (installed.installation === installation && !hasBeenRead) await this.sweep(installed).catch(() => void 0);
    }
  }
  #get(installed) {
    return Object.assign(this.#repositories.get(installed.fullName) ?? this.#add(installed, noFacts()), { installed });
  }
  #add(installed, facts) {
    const repository = new IndexedRepository(installed, facts, this.#github, async (read, hasChanged) => {
      if (this.#repositories.get(installed.fullName) !== read) return;
      if (hasChanged) this.#announce(installed.fullName);
      await this.#cache.save({ installed: read.installed, facts });
    });
    this.#repositories.set(installed.fullName, repository);
    this.#entries = void 0;
    return repository;
  }
  async #forget(isGone) {
    for (const [fullName, { installed }] of this.#repositories) {
      if (!isGone(installed)) continue;
      this.#repositories.delete(fullName);
      this.#announce(fullName);
      await this.#cache.remove(fullName);
    }
  }
  #announce(fullName) {
    this.#entries = void 0;
    this.changes.emit("change", fullName);
  }
};
function reachOf({ pass }) {
  return pass.oldestAt ?? "now";
}

export {
  Dashboard,
  FairQueue,
  IndexCache,
  readTimeline,
  TaskIndex
};
