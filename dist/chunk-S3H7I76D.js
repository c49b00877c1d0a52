import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Problem
} from "./chunk-UTQKII6W.js";
import {
  clip,
  code
} from "./chunk-V5O4CATJ.js";
import {
  toDotPath
} from "./chunk-5CPPGAXC.js";

// src/http/retry-budget.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as delay } from "node:timers/promises";
var briefRetries = { budgetMs: 7e4, mostRetries: 2 };
var firstWaitMs = 500;
var longestWaitMs = 3e4;
var budgetAfterCancelMs = 2e3;
var budgets = new AsyncLocalStorage();
function withRetries(policy, step) {
  return budgets.run(new RetryBudget(policy), step);
}
function withoutRetries(step) {
  return withRetries({ budgetMs: 0 }, step);
}
function isWorthWaiting() {
  return budgets.getStore()?.policy.budgetMs !== 0;
}
async function retry(attempt, transientOf) {
  const budget = budgets.getStore() ?? new RetryBudget(briefRetries);
  for (let retries = 0; ; retries++) {
    const began = Date.now();
    try {
      return await attempt();
    } catch (error) {
      const transient = transientOf(error);
      if (!transient) throw error;
      budget.spendSince(began);
      if (!await budget.waitOut(transient, retries)) throw error;
    }
  }
}
var RetryBudget = class {
  policy;
  #leftMs;
  #countedUntil = 0;
  constructor(policy) {
    this.policy = policy;
    this.#leftMs = policy.budgetMs;
  }
  spendSince(began) {
    const now = Date.now();
    this.#leftMs -= now - Math.max(began, this.#countedUntil);
    this.#countedUntil = now;
  }
  /** Gives false, at once, when no further try is allowed or the budget cannot cover the wait that the server asks for. */
  async waitOut({ what, retryAfterMs: retryAfterMs2 = 0 }, retries) {
    const { mostRetries = Infinity, cancel, log } = this.policy;
    if (cancel?.aborted) this.#leftMs = Math.min(this.#leftMs, budgetAfterCancelMs);
    if (retries >= mostRetries || retryAfterMs2 >= this.#leftMs) return false;
    const backoffMs = Math.min(firstWaitMs * 2 ** retries, longestWaitMs, this.#leftMs);
    const waitMs = Math.max(backoffMs, retryAfterMs2);
    log?.(`Waiting ${Math.ceil(waitMs / 100) / 10} s to try again. ${what}`);
    const began = Date.now();
    await delay(waitMs, void 0, { signal: cancel?.aborted ? void 0 : cancel }).catch(() => void 0);
    this.spendSince(began);
    return true;
  }
};

// src/github/api-errors.ts
var rateLimit = /rate limit|abuse detection|submitted too quickly/i;
var untrustedCertificate = /certificate|self.signed/i;
var refusedByProxy = /Proxy response \(40[37]\)/;
var neverSent = /ENOTFOUND|EAI_AGAIN|ECONNREFUSED|EHOSTUNREACH|ENETUNREACH|Connect Timeout|before secure TLS/;
var GitHubProblem = class extends Problem {
  status;
  /** GitHub's own words. */
  reason;
  /** Set when the same request may succeed later. */
  transient;
  /** A write can take effect before a server error, but not before a client error. */
  mayHaveTakenEffect;
  constructor(request, failure, options) {
    const { status, reason, headers } = failure;
    const usual = headers ? `GitHub answered \`${request}\` with ${status}: ${clip(reason, 1e3)}` : `GitHub is out of reach: ${reason}`;
    const what = (failure.what ?? usual).replace(/\.?$/, ".");
    super(what, remedyFor(request, failure), options);
    this.status = status;
    this.reason = reason;
    this.transient = isTransient(failure) ? { what, retryAfterMs: retryAfterMs(failure) } : void 0;
    this.mayHaveTakenEffect = (status >= 500 || status === 408) && (headers !== void 0 || !neverSent.test(reason));
  }
};
var pullCreationSetting = 'Settings \u2192 Actions \u2192 General \u2192 "Allow GitHub Actions to create and approve pull requests"';
async function createOnce(create, find) {
  let tries = 0;
  try {
    return await retry(async () => (tries++ > 0 ? await find() : void 0) ?? create(), unconfirmedWrite);
  } catch (error) {
    const found = unconfirmedWrite(error) && await find().catch(() => void 0);
    if (found === void 0) throw error;
    return found;
  }
}
function unconfirmedWrite(error) {
  return error instanceof GitHubProblem && error.mayHaveTakenEffect ? error.transient : void 0;
}
async function undefinedOnStatus(statuses, request) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof GitHubProblem && statuses.includes(error.status) && !error.transient) return void 0;
    throw error;
  }
}
function isTransient(failure) {
  const { status, reason, headers } = failure;
  if (!headers) return !untrustedCertificate.test(reason) && !refusedByProxy.test(reason);
  return isRateLimit(failure) || status === 408 || status >= 500 && status !== 501;
}
function isRateLimit({ status, reason }) {
  return status === 429 || [403, 422].includes(status) && rateLimit.test(reason);
}
function retryAfterMs(failure) {
  const { headers = {}, reason } = failure;
  const now = Date.parse(String(headers.date)) || Date.now();
  const asked = String(headers["retry-after"]);
  const askedMs = /^\d+$/.test(asked) ? Number(asked) * 1e3 : Date.parse(asked) - now;
  if (!Number.isNaN(askedMs)) return Math.max(0, askedMs);
  if (!isRateLimit(failure)) return void 0;
  const reset = hourlyReset(headers);
  if (reset) return Math.max(0, reset.getTime() - now) + 1e3;
  return rateLimit.test(reason) ? 6e4 : void 0;
}
function hourlyReset(headers) {
  const reset = new Date(Number(headers["x-ratelimit-reset"]) * 1e3);
  return headers["x-ratelimit-remaining"] === "0" && reset.getTime() > 0 ? reset : void 0;
}
function remedyFor(request, failure) {
  const { status, reason, headers } = failure;
  if (!headers && untrustedCertificate.test(reason)) {
    return "Name the file of the authority that signed the certificate in `NODE_EXTRA_CA_CERTS`.";
  }
  if (!headers && refusedByProxy.test(reason)) return "Check `HTTPS_PROXY`, and that the proxy allows GitHub.";
  if (/not permitted to create or approve/i.test(reason)) return `Turn on ${pullCreationSetting}.`;
  if (isRateLimit(failure)) {
    const reset = hourlyReset(headers ?? {})?.toISOString();
    return `Wait until the rate limit resets${reset ? ` at ${reset.slice(11, 19)} UTC` : ""}, then run again.`;
  }
  if (/not accessible by/i.test(reason)) {
    return `Add \`${neededPermission(request, headers ?? {})}\` to the \`permissions:\` of aid's job.`;
  }
  if (status === 401) return "Pass a token that is valid and has not expired.";
  if (status === 404) return "Check that it exists and that the token may see it.";
  return isTransient(failure) ? "Run it again when GitHub has recovered." : "Mend what GitHub names, then run again.";
}
var scopesByPath = [
  [/\/(?:statuses|status)\b/, "statuses"],
  [/\/check-runs/, "checks"],
  [/\/actions\//, "actions"],
  [/\/pulls|\/graphql/, "pull-requests"],
  [/\/issues/, "issues"]
];
function neededPermission(request, headers) {
  const named = /^(?<scope>\w+)=(?<level>\w+)/.exec(String(headers["x-accepted-github-permissions"]))?.groups;
  const scope = named?.scope?.replace("_", "-") ?? scopesByPath.find(([path]) => path.test(request))?.[1] ?? "contents";
  return `${scope}: ${named?.level ?? (request.startsWith("GET ") ? "read" : "write")}`;
}
function readReply(schema, data, subject) {
  const { data: value, error } = schema.safeParse(data);
  if (!error) return value;
  const { path, message } = error.issues[0] ?? { path: [], message: "" };
  const place = path.length > 0 ? `at ${code(clip(toDotPath(path), 100))}, ` : "";
  throw new Problem(
    `GitHub sent ${subject} in a form that aid cannot read (${place}${clip(message.replace(/^Invalid \w+: /, ""), 200)}).`,
    "Run it again. If this repeats, check that no proxy alters what GitHub sends, and upgrade aid, since GitHub may have changed its format.",
    { cause: error }
  );
}

export {
  briefRetries,
  withRetries,
  withoutRetries,
  isWorthWaiting,
  retry,
  GitHubProblem,
  pullCreationSetting,
  createOnce,
  undefinedOnStatus,
  readReply
};
