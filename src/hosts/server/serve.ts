import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { pino } from "pino";
import { answeringErrors, createServer, listen, sendError, sendJson } from "../../http/http-server.ts";
import { messageOf, UsageProblem } from "../../task/problem.ts";
import { Dashboard } from "../dashboard/serve-dashboard.ts";
import { cancelSignal, type HostEnvironment } from "../host-process.ts";
import { type GitHubApp, openApp } from "./github-app.ts";
import { openTaskIndex } from "./open-task-index.ts";
import { RecoveryLoop } from "./recovery-loop.ts";
import { deliveryRouter } from "./route-deliveries.ts";
import { serverSettingsIn } from "./server-settings.ts";
import { answerWebhook } from "./verify-webhook.ts";
import { webTokenGate } from "./web-token-gate.ts";

// Most platforms kill a process thirty seconds after SIGTERM.
const longestDrainMs = 25_000;

/** `aid serve`: the admit stage as a webhook server. It runs no repository's code, and holds no model's key. */
export async function serve(hostEnvironment: HostEnvironment): Promise<void> {
  const { variables, redactor } = hostEnvironment;
  const settings = serverSettingsIn(variables);
  const log = pino(
    { level: settings.LOG_LEVEL, base: undefined },
    { write: (line) => process.stdout.write(redactor.redact(line)) },
  );
  const signal = cancelSignal();
  const app = await openApp(settings, hostEnvironment, log);
  await requireAccepted(app);

  const token = settings.AID_WEB_TOKEN;
  const taskIndex = token ? await openTaskIndex(app, settings, variables, signal) : undefined;
  const dashboard = token && taskIndex ? new Dashboard([taskIndex], webTokenGate(token), signal) : undefined;
  const recovery = new RecoveryLoop(app, taskIndex, settings.AID_RECOVERY_SECONDS * 1000, signal);
  const accept = deliveryRouter(app, taskIndex, recovery);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?")[0] ?? "";
    const { waiting, running } = app.queue;
    if (signal.aborted)
      return sendError(response.setHeader("connection", "close"), 503, "The server is shutting down.");
    if (request.method === "POST" && path === settings.WEBHOOK_PATH)
      return answerWebhook(request, response, settings.WEBHOOK_SECRET, accept);
    if (path === "/healthz" || path === "/ping") return sendJson(response, 200, { ok: true, waiting, running });
    return dashboard ? dashboard.serve(request, response) : sendError(response, 404, "There is no such route.");
  }

  function report(failure: string): string {
    log.warn(failure);
    return redactor.redact(failure);
  }
  const server = createServer({ requestTimeout: 30_000, keepAliveTimeout: 75_000 }, answeringErrors(route, report));
  const url = await listen(server, settings.PORT, settings.HOST);
  log.info({ url, web: taskIndex !== undefined }, `Listening on ${url}`);

  await Promise.race([recovery.run(), once(signal, "abort")]);
  log.info({ waiting: app.queue.waiting, running: app.queue.running }, "Draining.");
  server.close();
  await Promise.race([app.queue.drained(), delay(longestDrainMs, 0, { ref: false })]);
  log.info({ left: app.queue.waiting + app.queue.running }, "Stopped.");
  process.exit(0);
}

/** A wrong key ends the start. An outage does not, since recovery asks again. */
async function requireAccepted(app: GitHubApp): Promise<void> {
  await app.identify().catch((error: unknown) => {
    if (Object(error).status !== 401) return app.log.warn(`GitHub did not say who this App is. ${messageOf(error)}`);
    throw new UsageProblem(
      `GitHub refuses the App's credentials: ${messageOf(error)}`,
      "Check `APP_ID`, `PRIVATE_KEY` and this machine's clock.",
      { cause: error },
    );
  });
}
