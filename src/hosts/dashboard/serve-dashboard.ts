import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import type * as z from "zod";
import { sendError, sendJson } from "../../http/http-server.ts";
import type { StatusView, TaskView } from "./api-types.ts";
import { agentViews, figuresOf, figuresQuerySchema } from "./figures.ts";
import { TaskList, taskQuerySchema } from "./task-list.ts";
import type { OpenedTask, TaskSource } from "./task-source.ts";

/** Gives true for a request that may go on, and answers any other itself. */
export type RequestGate = (request: IncomingMessage, response: ServerResponse) => boolean;

const pageFiles: Record<string, [file: string, type: string]> = {
  "/": ["index.html", "text/html"],
  "/page.js": ["page.js", "text/javascript"],
  "/page.css": ["page.css", "text/css"],
};

const headers = {
  "cache-control": "no-store",
  "content-security-policy":
    "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

const taskRoute = /^\/api\/tasks\/(?<id>[^/]+\/[^/]+\/[\w-]+)(?:\/(?<part>\w+))?$/;
const heartbeatMs = 25_000;
// After this, a run that has not ended can be stopped again.
const stoppingMs = 2 * 60_000;

/** The page and its API, for the App's server and for `aid dashboard`. */
export class Dashboard {
  readonly #sources: readonly TaskSource[];
  readonly #gate: RequestGate;
  readonly #signal: AbortSignal;
  readonly #list: TaskList;
  /** By task: the one request to stop it. */
  readonly #stops = new Map<string, Promise<void>>();

  constructor(sources: readonly TaskSource[], gate: RequestGate, signal: AbortSignal) {
    this.#sources = sources;
    this.#gate = gate;
    this.#signal = signal;
    this.#list = new TaskList(sources);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!this.#gate(request, response)) return undefined;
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

  async #serveTask(id: string, route: string, response: ServerResponse): Promise<void> {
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
        return sendJson(response, 200, { diff: (await task.diff()) ?? null });
      case "POST stop":
      case "POST retry":
        await (route === "POST stop" ? this.#stop(task) : task.retry());
        return sendJson(response, 202, { ok: true });
      default:
        return sendError(response, 404, "There is no such route.");
    }
  }

  /** However many people press Stop, GitHub hears of it once. */
  async #stop(task: OpenedTask): Promise<void> {
    const { id, state, repository } = task.view;
    const earlier = state === "running" && this.#stops.get(id);
    if (earlier) return earlier;
    const stop = task.stop();
    this.#stops.set(id, stop);
    await stop.catch((error: unknown) => {
      this.#stops.delete(id);
      throw error;
    });
    setTimeout(() => this.#stops.delete(id), stoppingMs).unref();
    this.#sources[0]?.changes.emit("change", repository);
  }

  #withStopping(view: TaskView): TaskView {
    return view.state === "running" && this.#stops.has(view.id) ? { ...view, isStopping: true } : view;
  }

  #status(): StatusView {
    const all = this.#sources.map((source) => source.status());
    return {
      problem: all.find(({ problem }) => problem)?.problem ?? null,
      readAt: all.some(({ readAt }) => !readAt) ? null : (all.flatMap(({ readAt }) => readAt ?? []).sort()[0] ?? null),
      reading: all.find(({ reading }) => reading)?.reading ?? null,
      repositories: all.flatMap(({ repositories }) => repositories),
    };
  }

  async #streamChanges(response: ServerResponse): Promise<void> {
    function send(text: string): void {
      // A reader that has fallen behind has a change to act on already.
      if (!response.writableNeedDrain) response.write(text);
    }
    function onChange(repository: string): void {
      send(`event: change\ndata: ${JSON.stringify({ repository })}\n\n`);
    }

    response.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
    send("retry: 2000\n\n");
    for (const { changes } of this.#sources) changes.on("change", onChange);
    const heartbeat = setInterval(send, heartbeatMs, ":\n\n");
    await once(response, "close", { signal: this.#signal }).catch(() => response.end());
    clearInterval(heartbeat);
    for (const { changes } of this.#sources) changes.off("change", onChange);
  }
}

function answer<Query>(
  schema: z.ZodType<Query>,
  query: string | undefined,
  response: ServerResponse,
  answerTo: (wanted: Query) => object,
): void {
  const given = [...new URLSearchParams(query)].filter(([, value]) => value !== "");
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (!error) return sendJson(response, 200, answerTo(data));
  const faults = error.issues.map(({ path, message }) => `The parameter \`${path.join()}\` is wrong. ${message}.`);
  return sendError(response, 400, faults.join(" "));
}

async function sendFile(path: string, response: ServerResponse): Promise<void> {
  const [file, type] = Object.hasOwn(pageFiles, path) ? (pageFiles[path] ?? []) : [];
  if (!file) return sendError(response, 404, "There is no such route.");
  // This runs from `dist/`.
  const content = await readFile(join(import.meta.dirname, "page", file));
  response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(content);
}
