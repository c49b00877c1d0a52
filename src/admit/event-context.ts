import { type Config, configSchema } from "../config/config-schema.ts";
import { loadConfig, override } from "../config/load-settings.ts";
import { configPath, labelIn } from "../config/trigger-label.ts";
import type { Repository } from "../github/api-client.ts";
import { filesAt, headOf } from "../github/branches-and-files.ts";
import { Problem } from "../task/problem.ts";
import type { AdmitHost } from "./admit-host.ts";

/** One event in one repository, with that repository's configuration. */
export interface EventContext {
  host: AdmitHost;
  repository: Repository;
  defaultBranch: string;
  config: Config;
  /** The default branch's head, or why the configuration could not be had. The defaults then stand in for it. */
  configCommit: string | Problem;
}

/** Reaches the event's repository. Its configuration costs requests, so a handler asks for it last. */
export interface HandlerContext {
  host: AdmitHost;
  repository: Repository;
  eventContext: () => Promise<EventContext>;
}

/** For a caller that has loaded the configuration already. */
export function asHandlerContext(loaded: EventContext): HandlerContext {
  return { host: loaded.host, repository: loaded.repository, eventContext: async () => loaded };
}

/** Never fails on a bad configuration, so that aid can still say on the issue what is wrong. */
export async function loadEventContext(
  host: AdmitHost,
  repository: Repository,
  defaultBranch: string,
): Promise<EventContext> {
  const eventContext = { host, repository, defaultBranch };
  let toml = "";
  try {
    const configCommit = await headOf(repository, defaultBranch);
    const read = filesAt(repository, configCommit);
    toml = (await read(configPath)) ?? "";
    return { ...eventContext, configCommit, config: await loadConfig(read, host.overrides) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const config = override(configSchema.parse({ label: labelIn(toml) }), host.overrides);
    return { ...eventContext, configCommit: error, config };
  }
}

export function requireConfig({ configCommit }: EventContext): string {
  if (configCommit instanceof Problem) throw configCommit;
  return configCommit;
}

/** A job learns the login behind its token only from what happens. */
export function actingAs(eventContext: EventContext, account: string | undefined): EventContext {
  return { ...eventContext, host: { ...eventContext.host, account: eventContext.host.account ?? account } };
}
