import { setTimeout as delay } from "node:timers/promises";
import { answeringErrors, createServer, listen } from "../../../http/http-server.ts";
import { messageOf } from "../../../task/problem.ts";
import { Dashboard } from "../../dashboard/serve-dashboard.ts";
import { cancelSignal } from "../../host-process.ts";
import { type JsonFlag, printJson, type Terminal } from "../terminal.ts";
import { localhostGate } from "./localhost-gate.ts";
import { originTasks } from "./origin-tasks.ts";
import { TerminalTasks } from "./terminal-tasks.ts";

const terminalEveryMs = 1000;
// No webhook reaches a laptop.
const gitHubEveryMs = 30_000;

/** `aid dashboard`. It serves until Ctrl-C. */
export async function dashboard({ port = 0, json }: JsonFlag & { port?: number }, terminal: Terminal): Promise<void> {
  const { log, redactor } = terminal;
  const signal = cancelSignal();
  const saved = new TerminalTasks(terminal);
  const [origin] = await Promise.all([originTasks(terminal, signal), saved.refresh()]);
  if (!origin) log.step("The page shows this clone's tasks. To add those of `origin` on GitHub, set `GH_TOKEN`.");

  const server = createServer();
  const url = await listen(server, port, "127.0.0.1", "Choose another `--port`.");
  const gate = localhostGate(url, (address) => (json ? printJson({ url: address }) : console.log(`Open ${address}`)));
  const page = new Dashboard(origin ? [saved, origin.index] : [saved], gate, signal);
  server.on(
    "request",
    answeringErrors(
      (request, response) => page.serve(request, response),
      (text) => redactor.redact(text),
    ),
  );

  origin?.refresh();
  setInterval(() => origin?.refresh(), gitHubEveryMs);
  while (await delay(terminalEveryMs, true, { signal }).catch(() => false))
    await saved.refresh().catch((error: unknown) => log.warn(messageOf(error)));
  process.exit(0);
}
