import { answerGraphql } from "./graphql.ts";
import { matchOperation, requestViolation, responseViolation } from "./openapi.ts";
import { found, HttpError, type Incoming, type Reply, type Routed } from "./reply.ts";
import type { Call, Route } from "./rest/call.ts";
import { routes } from "./rest/routes.ts";
import { createState, type State } from "./state.ts";
import { getComment, getIssue, isPull } from "./threads.ts";
import { allows, isAppsJwt, type Level, liveToken, type Scope } from "./tokens.ts";

/** The REST and GraphQL APIs. Whatever they do not know is a violation. */
export function routeApi(state: State, request: Incoming, validate: boolean): Routed {
  const body = request.bytes.length > 0 ? JSON.parse(request.bytes.toString()) : undefined;
  const literal = `${request.method} ${request.url.pathname}`;
  if (literal === "POST /graphql") {
    const answer = () => answerGraphql(state, authenticate(state, request), body);
    return { kind: "api", route: literal, operation: "graphql", body, answer };
  }

  const match = matchOperation(request.method, request.url);
  if (!match) return { kind: "api", route: literal, body, answer: () => violate(404, "unknown route") };
  const { operation, params } = match;

  function violate(status: number, problem: string) {
    state.violations.push(`${literal}: ${problem}`);
    return new HttpError(status, `The GitHub stand-in found a violation: ${problem}`).reply;
  }

  function handle(): Reply {
    try {
      const route = routes[operation.id]!;
      const token = route.needs === "app" || route.needs === "nothing" ? nobody : authenticate(state, request);
      const call = { state: stateFor(state, params), request, params, body: body ?? {}, token };
      authorise(call, route);
      return route.answer(call);
    } catch (error) {
      if (error instanceof HttpError) return error.reply;
      throw error;
    }
  }

  function answer() {
    const wrongRequest = validate && requestViolation(operation, params, body);
    if (wrongRequest) return violate(422, wrongRequest);
    const reply = withinRateLimit(state, handle);
    const wrongReply = validate && responseViolation(operation, reply.status, reply.json);
    return wrongReply ? violate(500, wrongReply) : reply;
  }

  return { kind: "api", route: `${operation.method} ${operation.path}`, operation: operation.id, body, answer };
}

function withinRateLimit({ rateLimit, clock }: State, handle: () => Reply): Reply {
  const { limit } = rateLimit;
  if (limit === undefined) return handle();
  const now = Date.parse(clock.now()) / 1000;
  if (now >= rateLimit.resetsAt) Object.assign(rateLimit, { used: 0, resetsAt: now + rateLimit.seconds });
  const reply =
    rateLimit.used++ < limit ? handle() : new HttpError(403, "API rate limit exceeded for installation.").reply;
  const figures = { limit, remaining: Math.max(0, limit - rateLimit.used), reset: rateLimit.resetsAt };
  const headers = Object.entries(figures).map(([name, figure]) => [`x-ratelimit-${name}`, String(figure)]);
  return { ...reply, headers: { ...reply.headers, ...Object.fromEntries(headers) } };
}

const nobody = { value: "", identity: "", permissions: {} };

function stateFor(home: State, { owner, repo }: any): State {
  const name = `${owner}/${repo}`;
  if (owner === undefined || name.toLowerCase() === home.fullName.toLowerCase()) return home;
  if (home.siblings.has(name)) return home.siblings.get(name) as State;
  return createState(home.origin, name, found(home.neighbours.get(name)));
}

function authenticate(state: State, request: Incoming) {
  const token = liveToken(state, request.token);
  if (!token) throw new HttpError(401, request.token === undefined ? "Requires authentication" : "Bad credentials");
  return token;
}

function authorise(call: Call, { needs }: Route) {
  if (needs === "app" && !isAppsJwt(call.state, call.request.token))
    throw new HttpError(401, "A JSON web token could not be decoded");
  if (!needs.includes(":")) return;
  const [subject, level] = needs.split(":") as [Scope | "thread", Level];
  const scopes = subject === "thread" ? threadScopes(call) : [subject];
  if (scopes.some((scope) => allows(call.token, scope, level))) return;
  const accepted = scopes.map((scope) => `${scope.replace("-", "_")}=${level}`).join("; ");
  const headers = { "x-accepted-github-permissions": accepted };
  throw new HttpError(403, "Resource not accessible by integration", { headers });
}

function threadScopes({ state, params }: Call): Scope[] {
  if (!params.issue_number && !params.comment_id) return ["issues", "pull-requests"];
  const thread = params.comment_id ? getComment(state, params.comment_id).issue : getIssue(state, params.issue_number);
  return [isPull(thread) ? "pull-requests" : "issues"];
}
