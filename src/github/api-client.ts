import { Octokit } from "@octokit/rest";
import type { Fetch } from "../http/http-client.ts";
import { isWorthWaiting } from "../http/retry-budget.ts";
import { isPending } from "../task/ticket.ts";
import { type HourlyLimit, hourlyLimitIn } from "./rate-limit.ts";
import { type ReadBody, sendWithRetries } from "./retry-request.ts";

export type GitHubClient = Pick<Octokit, "rest" | "paginate" | "graphql" | "request" | "hook">;

/** Where GitHub is, and how to reach it. */
export interface GitHubSite {
  serverUrl: string;
  apiUrl: string;
  fetch: Fetch;
}

/** One repository as one token reaches it. */
export interface Repository {
  client: GitHubClient;
  site: GitHubSite;
  fullName: string;
  /** The parameters that nearly every request takes. */
  at: { owner: string; repo: string };
  url: string;
  /** Applied to every text that is sent. */
  redact: (text: string) => string;
}

const requestTimeoutMs = 60_000;
const shortTimeoutMs = 5000;

const hookedClients = new WeakSet<GitHubClient>();
const hourlyLimits = new WeakMap<GitHubClient, HourlyLimit>();

export function connect(site: GitHubSite, token: string | undefined): GitHubClient {
  return withRetryHook(new Octokit({ auth: token, ...clientOptions(site) }), site);
}

/** What every client needs, be it Probot's or our own. */
export function clientOptions(site: GitHubSite): NonNullable<ConstructorParameters<typeof Octokit>[0]> {
  function limited(url: string, init: RequestInit): Promise<Response> {
    const signal = AbortSignal.timeout(isWorthWaiting() ? requestTimeoutMs : shortTimeoutMs);
    return site.fetch(url, { ...init, signal });
  }
  return {
    baseUrl: site.apiUrl,
    userAgent: "aid",
    request: { fetch: limited },
    // Octokit would log each failed request, though many are expected and the rest become a `Problem`.
    log: { debug() {}, info() {}, warn() {}, error() {} },
  };
}

/** Makes each of a client's requests pass through `sendWithRetries`, once however often Probot hands that client out. */
export function withRetryHook(client: GitHubClient, site: GitHubSite): GitHubClient {
  if (hookedClients.has(client)) return client;
  hookedClients.add(client);
  client.hook.wrap("request", (send, options) => {
    const path = options.url.replace(site.apiUrl, "").replace(/\?.*/, "");
    const query = typeof options.query === "string" ? options.query : undefined;
    const readBody = options.request.readBody as ReadBody | undefined;
    return sendWithRetries(`${options.method} ${path}`, () => send(options), { query, readBody });
  });
  client.hook.after("request", ({ headers }) => {
    const limit = hourlyLimitIn(headers);
    if (limit) hourlyLimits.set(client, limit);
  });
  return client;
}

/** Costs no request, since every answer says it. */
export function hourlyLimitOf({ client }: Repository): HourlyLimit | undefined {
  return hourlyLimits.get(client);
}

/** The parameters with which a request gives what `readBody` makes of its body. */
export function readingBody(readBody: ReadBody): { request: object } {
  return { request: { parseSuccessResponseBody: false, readBody } };
}

export function openRepository(
  client: GitHubClient,
  site: GitHubSite,
  fullName: string,
  redact: Repository["redact"],
): Repository {
  const [owner = "", repo = ""] = fullName.split("/");
  const url = `${site.serverUrl}/${fullName}`;
  return { client: withRetryHook(client, site), site, fullName, at: { owner, repo }, url, redact };
}

export function runUrl(repository: Pick<Repository, "url">, run: { id: number }): string {
  return `${repository.url}/actions${isPending(run) ? "" : `/runs/${run.id}`}`;
}

export function compareUrl(repository: Repository, base: string, branch: string): string {
  const [from, to] = [base, branch].map((name) => encodeURIComponent(name).replaceAll("%2F", "/"));
  return `${repository.url}/compare/${from}...${to}?expand=1`.replaceAll("(", "%28").replaceAll(")", "%29");
}

/** Another repository on the same GitHub, as the same token reaches it. */
export function otherRepository(repository: Repository, fullName: string): Repository {
  const [owner = "", repo = ""] = fullName.split("/");
  return { ...repository, fullName, at: { owner, repo }, url: `${repository.site.serverUrl}/${fullName}` };
}
