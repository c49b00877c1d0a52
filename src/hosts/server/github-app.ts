import { AsyncLocalStorage } from "node:async_hooks";
import type { Logger } from "pino";
import * as z from "zod";
import type { AdmitDecision, AdmitHost } from "../../admit/admit-host.ts";
import { type EventContext, loadEventContext } from "../../admit/event-context.ts";
import { openProbot, receive } from "../../admit/probot-app.ts";
import { type GitHubClient, openRepository, type Repository, withRetryHook } from "../../github/api-client.ts";
import { readReply } from "../../github/api-errors.ts";
import { siteIn } from "../../github/server-url.ts";
import { workflowFile } from "../../github/workflow-runs.ts";
import { briefRetries, withRetries } from "../../http/retry-budget.ts";
import { messageOf } from "../../task/problem.ts";
import { pendingRun } from "../../task/ticket.ts";
import type { HostEnvironment } from "../host-process.ts";
import { FairQueue } from "./fair-queue.ts";
import type { ServerSettings } from "./server-settings.ts";

/** A repository that the App is installed on. */
export interface InstalledRepository {
  installation: number;
  fullName: string;
  defaultBranch: string;
}

/** The GitHub App, as the parts of the server share it. */
export interface GitHubApp {
  host: AdmitHost;
  log: Logger;
  queue: FairQueue;
  /** Queues work whose log lines name what it is about. Gives false when the queue is full. */
  enqueue(installation: number, about: object, work: () => Promise<unknown>): boolean;
  /** Signed in as an installation, or without one as the App itself. */
  client(installation?: number): Promise<GitHubClient>;
  repository(installed: InstalledRepository): Promise<Repository>;
  eventContext(installed: InstalledRepository): Promise<EventContext>;
  receive(event: { id: string; name: string; payload: unknown }): Promise<void>;
  /** Learns the login that the App acts under. */
  identify(): Promise<void>;
}

export async function openApp(
  settings: ServerSettings,
  { variables, redactor }: HostEnvironment,
  log: Logger,
): Promise<GitHubApp> {
  const logs = new AsyncLocalStorage<Logger>();
  const queue = new FairQueue((error) => log.error(messageOf(error)));
  const site = queue.observing(await siteIn(variables));
  const host: AdmitHost = {
    site,
    run: pendingRun,
    workflow: workflowFile,
    overrides: {},
    readOnly: false,
    redact: (text) => redactor.redact(text),
    onDecision: (decision) => logDecision(decision, logs.getStore() ?? log),
  };
  const probot = await openProbot(host, { appId: settings.APP_ID, privateKey: settings.privateKey });

  async function client(installation?: number): Promise<GitHubClient> {
    return withRetryHook(await probot.auth(installation), site);
  }
  async function repository({ installation, fullName }: InstalledRepository): Promise<Repository> {
    return openRepository(await client(installation), site, fullName, host.redact);
  }

  return {
    host,
    log,
    queue,
    enqueue(installation, about, work) {
      return queue.add(installation, async () => {
        const child = log.child({ installation, ...about });
        // A long wait would hold a place in the queue, and recovery finds what an outage left undone.
        const policy = { ...briefRetries, log: (text: string) => child.info(text) };
        await logs.run(child, () => withRetries(policy, work)).catch((error: unknown) => child.error(messageOf(error)));
      });
    },
    client,
    repository,
    eventContext: async (installed) => loadEventContext(host, await repository(installed), installed.defaultBranch),
    receive: (event) => receive(probot, event),
    async identify() {
      if (host.account) return;
      const { data } = await (await client()).rest.apps.getAuthenticated();
      host.account = `${readReply(z.object({ slug: z.string() }), data, "the App's name").slug}[bot]`;
    },
  };
}

function logDecision(decision: AdmitDecision, log: Logger): void {
  if (decision.outcome === "skipped") log.debug(decision.reason);
  else if (decision.outcome === "failed") log.error({ remedy: decision.problem.remedy }, decision.problem.what);
  else log.info({ kind: decision.ticket.kind, thread: decision.ticket.thread?.number }, "Dispatched a task.");
}
