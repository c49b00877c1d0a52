import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  diffOfTask,
  reportsOf
} from "./chunk-ICVVI26W.js";
import {
  askToStop
} from "./chunk-BFNKOEAU.js";
import "./chunk-IDGKBXRI.js";
import "./chunk-X44VLI4N.js";
import "./chunk-OB2JKV5T.js";
import {
  Dashboard,
  FairQueue,
  IndexCache,
  TaskIndex
} from "./chunk-N345YOJH.js";
import "./chunk-SDGEW6YR.js";
import {
  listRows
} from "./chunk-CRQ3OQEZ.js";
import {
  allTasks,
  findTask
} from "./chunk-OGI32M4K.js";
import "./chunk-A3K4OKBA.js";
import "./chunk-JBROF3BQ.js";
import {
  branchOf,
  decisionOn,
  hasOpenRun,
  isBlocked,
  isMerged,
  lastCommitOf,
  mainRunOf,
  outcomeOfRun,
  resultsOf,
  startOf,
  tipOf,
  titleOfTask,
  totalCostOf,
  writesFiles
} from "./chunk-CW6SX673.js";
import "./chunk-UVHWWAKF.js";
import "./chunk-SBLOA2OL.js";
import "./chunk-XUUZOQ5V.js";
import {
  originOf,
  tokenIn
} from "./chunk-UJ5YW4SL.js";
import "./chunk-X4FKBPAY.js";
import "./chunk-LTEXNN7E.js";
import "./chunk-UWEOGRIH.js";
import "./chunk-F2XVH2KW.js";
import "./chunk-MHG67VTI.js";
import "./chunk-J666E3RA.js";
import {
  defaultBranchOf
} from "./chunk-X6CL2EIV.js";
import "./chunk-JRN26YDL.js";
import "./chunk-XSTC3JM2.js";
import "./chunk-ICO5ARLA.js";
import "./chunk-GM7KY2JT.js";
import "./chunk-MCCS562W.js";
import "./chunk-C4PR4YV4.js";
import "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-TW63EVLM.js";
import {
  answeringErrors,
  createServer,
  isSameSecret,
  listen,
  sendError
} from "./chunk-364LZJ6A.js";
import "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-MXYYZSWS.js";
import {
  recordedResult
} from "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-6AW3IHMT.js";
import {
  briefRetries,
  withRetries
} from "./chunk-S3H7I76D.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import {
  sum
} from "./chunk-B2QOIHFI.js";
import {
  shortSha
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import {
  printJson
} from "./chunk-NCZ2QZ4U.js";
import {
  branchTips,
  recentCommits
} from "./chunk-SIEJ74YZ.js";
import {
  cancelSignal
} from "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// src/hosts/cli/dashboard/dashboard.ts
import { setTimeout as delay } from "node:timers/promises";

// src/hosts/cli/dashboard/localhost-gate.ts
import { randomBytes } from "node:crypto";
function localhostGate(url, announce) {
  const { port } = new URL(url);
  const hosts = [`127.0.0.1:${port}`, `localhost:${port}`];
  const [cookie, session] = [`aid-${port}`, newSecret()];
  let secret = "";
  function renewSecret() {
    secret = newSecret();
    announce(`${url}/?secret=${secret}`);
  }
  renewSecret();
  return function admits(request, response) {
    const given = URL.parse(request.url ?? "", url)?.searchParams.get("secret") ?? "";
    const hasSession = (request.headers.cookie ?? "").split(/; */).some((each) => isSameSecret(each, `${cookie}=${session}`));
    if (!hosts.includes(request.headers.host ?? "") || isFromOtherOrigin(request)) {
      sendError(response, 403, "This dashboard answers only its own page, on localhost.");
    } else if (given && (hasSession || isSameSecret(given, secret))) {
      if (isSameSecret(given, secret)) renewSecret();
      response.writeHead(303, { location: "/", "set-cookie": `${cookie}=${session}; HttpOnly; SameSite=Strict; Path=/` }).end();
    } else if (!hasSession) {
      sendError(response, 401, "Open the newest address that `aid dashboard` has printed. Each works once.");
    }
    return !response.headersSent;
  };
}
function isFromOtherOrigin({ method, headers }) {
  const { origin, host, "sec-fetch-site": site = "none", "sec-fetch-mode": mode } = headers;
  if (method !== "GET" && !headers["x-aid-page"]) return true;
  if (origin !== void 0 && origin !== `http://${host}` && site !== "same-origin") return true;
  return site !== "same-origin" && site !== "none" && mode !== "navigate";
}
function newSecret() {
  return randomBytes(24).toString("base64url");
}

// src/hosts/cli/dashboard/origin-tasks.ts
import { join } from "node:path";
async function originTasks(terminal, signal) {
  const { variables, local, log } = terminal;
  const queue = new FairQueue(() => void 0);
  const repository2 = tokenIn(variables) && await originOf(terminal, (site) => queue.observing(site));
  if (!repository2) return void 0;
  const host = { site: repository2.site, account: variables.AID_APP_LOGIN };
  const github = {
    host,
    repository: async () => repository2,
    enqueue: (installation, work) => queue.add(installation, async () => {
      await withRetries(briefRetries, work);
    }),
    isShortOfRequests: (installation, share) => queue.isShortOfRequests(installation, share),
    probe: () => defaultBranchOf(repository2)
  };
  const cache = new IndexCache(
    join(local.gitDirectory, "aid", "dashboard"),
    [host.site.apiUrl, host.account],
    (text) => log.warn(text)
  );
  const index = await TaskIndex.load(github, cache, signal);
  const installed = { installation: 0, fullName: repository2.fullName, defaultBranch: "HEAD" };
  await index.setRepositories(installed.installation, [installed]);
  return {
    index,
    refresh() {
      if (queue.waiting === 0) github.enqueue(installed.installation, () => index.sweep(installed));
    }
  };
}

// src/hosts/cli/dashboard/terminal-tasks.ts
import { EventEmitter } from "node:events";
var repository = "terminal";
var idPrefix = "terminal/task/";
var TerminalTasks = class {
  changes = new EventEmitter().setMaxListeners(0);
  #terminal;
  #entries = [];
  #seen = "";
  constructor(terminal) {
    this.#terminal = terminal;
  }
  /** Reads the tasks again if any of them, or any branch, has changed. */
  async refresh() {
    const { local } = this.#terminal;
    const tips = await branchTips(local);
    const seen = JSON.stringify([await listRows(tips, this.#terminal), [...tips]]);
    if (seen === this.#seen) return;
    const [tasks, merged] = await Promise.all([allTasks(this.#terminal), recentCommits(local)]);
    this.#entries = tasks.map((task) => entryOf(task, tips, merged));
    this.#seen = seen;
    this.changes.emit("change", repository);
  }
  entries() {
    return this.#entries;
  }
  async open(id) {
    const entry = this.#entries.find(({ view }) => view.id === id);
    if (!entry) return void 0;
    const { local, redactor } = this.#terminal;
    const task = await findTask(id.slice(idPrefix.length), this.#terminal);
    return {
      ...entry,
      report: async () => reportsOf(task, {}),
      diff: async () => redactor.redact(await diffOfTask(task, { json: true }, local)) || void 0,
      async stop() {
        const run = task.runs.at(-1);
        if (!run || run.isOver) throw new UsageProblem("The task has ended already.", "There is nothing to stop.");
        askToStop(run.folder);
      },
      retry: () => Promise.reject(
        new UsageProblem("The dashboard cannot retry a task that ran in a terminal.", `Run \`aid fix ${task.id}\`.`)
      )
    };
  }
  status() {
    return { problem: null, readAt: (/* @__PURE__ */ new Date()).toISOString(), reading: null, repositories: [repository] };
  }
};
function entryOf(task, tips, commits) {
  const [main, tip, results] = [mainRunOf(task), tipOf(task, tips), resultsOf(task)];
  const recorded = results.map(recordedResult);
  const isChange = tip !== void 0 && writesFiles(task);
  const isMerged2 = isChange && (isMerged(task, tips) || commits.has(tip));
  const recordedOutcome = hasOpenRun(task) ? null : outcomeOfRun(main);
  const now = isChange && !isMerged2 && recordedOutcome ? standingOf(task, tip) : void 0;
  const agent = main?.result?.account?.agent;
  const view = {
    id: idPrefix + task.id,
    repository,
    number: task.file.issue ?? 0,
    title: titleOfTask(task),
    kind: main?.kind ?? "unknown",
    state: isMerged2 && recordedOutcome ? "merged" : stateOf(task, tips),
    outcome: now?.outcome ?? recordedOutcome,
    recordedOutcome,
    warning: now?.warning ?? null,
    agent: agent ?? null,
    costUsd: totalCostOf(results).usd ?? null,
    seconds: Math.round(sum(results, ({ seconds }) => seconds)),
    startedAt: new Date(startOf(task)).toISOString(),
    url: "",
    runUrl: "",
    pullRequest: null,
    pullRequestUrl: null,
    canRetry: false,
    isStopping: false
  };
  return {
    view,
    attempts: recorded.flatMap(({ attempts = [] }) => attempts),
    audits: recorded.flatMap(({ audits = [] }) => audits),
    change: isChange ? { key: view.id, isMerged: isMerged2, author: agent } : void 0
  };
}
function stateOf(task, tips) {
  if (hasOpenRun(task)) return "running";
  const decision = decisionOn(task, tips)?.is;
  const branch = branchOf(task, tips);
  if (decision === "rejected" || branch !== void 0 && !tips.has(branch)) return "closed";
  if (decision) return decision;
  return branch !== void 0 || outcomeOfRun(mainRunOf(task)) === "needs-input" ? "waiting" : "ended";
}
function standingOf(task, tip) {
  if (isBlocked(task, tip)) return { outcome: "blocked", warning: `An audit says BLOCK on ${shortSha(tip)}.` };
  if (tip === lastCommitOf(task)) return void 0;
  return {
    outcome: "unverified",
    warning: `Commit ${shortSha(tip)} was added to its branch after this task's checks.`
  };
}

// src/hosts/cli/dashboard/dashboard.ts
var terminalEveryMs = 1e3;
var gitHubEveryMs = 3e4;
async function dashboard({ port = 0, json }, terminal) {
  const { log, redactor } = terminal;
  const signal = cancelSignal();
  const saved = new TerminalTasks(terminal);
  const [origin] = await Promise.all([originTasks(terminal, signal), saved.refresh()]);
  if (!origin) log.step("The page shows this clone's tasks. To add those of `origin` on GitHub, set `GH_TOKEN`.");
  const server = createServer();
  const url = await listen(server, port, "127.0.0.1", "Choose another `--port`.");
  const gate = localhostGate(url, (address) => json ? printJson({ url: address }) : console.log(`Open ${address}`));
  const page = new Dashboard(origin ? [saved, origin.index] : [saved], gate, signal);
  server.on(
    "request",
    answeringErrors(
      (request, response) => page.serve(request, response),
      (text) => redactor.redact(text)
    )
  );
  origin?.refresh();
  setInterval(() => origin?.refresh(), gitHubEveryMs);
  while (await delay(terminalEveryMs, true, { signal }).catch(() => false))
    await saved.refresh().catch((error) => log.warn(messageOf(error)));
  process.exit(0);
}
export {
  dashboard
};
