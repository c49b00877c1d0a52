import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Background, inBackground } from "../../process/in-background.ts";
import { pathOutside } from "../../process/find-program.ts";
import { isInside, realPath } from "../../process/paths.ts";
import { homeFolders } from "../../sandbox/mount-rules.ts";
import { Problem } from "../../task/problem.ts";
import type { Agent } from "../agent.ts";
import { inHome } from "../built-in/settings-edits.ts";
import type { AgentRunnerOptions } from "./agent-call.ts";
import { isInstalledOnDemand, notInstalled } from "./find-installed-cli.ts";
import { install, type InstalledCli, prefixName } from "./install-cli.ts";

/** The store of installed CLIs. Disposing stops the installs that still run. */
export interface CliCache extends AsyncDisposable {
  /** Gives an agent that is not on PATH. Throws a `Problem` if it cannot be installed here. */
  provide(agent: Agent): Promise<InstalledCli>;
  /** Starts the install that `provide` will wait for. It does nothing where set-up could then alter the CLI. */
  installEarly(agent: Agent): void;
}

const installTimeoutMs = 10 * 60_000;

/** Open it before any agent runs: what appears in the cache later, by another hand, is not trusted. */
export async function openCliCache(context: AgentRunnerOptions): Promise<CliCache> {
  const { host, config, variables, workspace, log, redactor, stopwatch } = context;
  const usersCache = variables.XDG_CACHE_HOME ?? inHome(variables, ".cache");
  const root = host === "terminal" ? usersCache : (variables.RUNNER_TOOL_CACHE ?? variables.RUNNER_TEMP);
  // Symlinks are followed now, before set-up could change one.
  const shared = root ? realPath(join(root, "aid-agents")) : undefined;
  const trusted = shared ? await readdir(shared).catch((): string[] => []) : [];
  const installs = new Map<string, Background<InstalledCli>>();

  async function cacheFor(prefix: string): Promise<string> {
    if (shared && (trusted.includes(prefix) || !existsSync(join(shared, prefix)))) return shared;
    return workspace.privateFolder("tools");
  }

  async function installFor(agent: Agent, signal: AbortSignal): Promise<InstalledCli> {
    if (!agent.install || !isInstalledOnDemand(agent, host)) {
      const { what, remedy } = notInstalled(agent);
      throw new Problem(what, remedy);
    }
    const { program } = agent;
    const chosen = config.agent[agent.name]?.version ?? config.agent[agent.basedOn ?? agent.name]?.version;
    const source = { ...agent.install, version: chosen ?? agent.install.version };
    // A name such as "latest" means another version tomorrow, so it is not kept.
    const isFixed = [source, agent.install].every(({ version }) => /^\d/.test(version));
    let timing: Disposable | undefined;
    return install({
      source,
      program,
      cache: isFixed ? await cacheFor(prefixName(program, source)) : await workspace.privateFolder("tools"),
      variables: { ...variables, PATH: pathOutside(workspace.path, variables.PATH) },
      timeoutMs: Math.min(installTimeoutMs, context.deadline - Date.now()),
      signal,
      redact: (text) => redactor.redact(text),
      onStart() {
        log.step(`Installing ${agent.name} ${source.version}`);
        timing = stopwatch.start("install");
      },
    }).finally(() => timing?.[Symbol.dispose]());
  }

  function installOnce(agent: Agent): Background<InstalledCli> {
    const started = installs.get(agent.name) ?? inBackground((signal) => installFor(agent, signal), context.signal);
    installs.set(agent.name, started);
    return started;
  }

  return {
    provide: (agent) => installOnce(agent).result,
    installEarly(agent) {
      if (!setUpCanWrite(shared, context)) installOnce(agent);
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([...installs.values()].map((each) => each[Symbol.asyncDispose]()));
    },
  };
}

/** In the sandbox, set-up writes only to the checkout and the home folders, unless it can reach Docker. */
function setUpCanWrite(cache: string | undefined, { workspace, variables, config }: AgentRunnerOptions): boolean {
  if (workspace.unsandboxed !== undefined || config.docker) return true;
  return cache !== undefined && [workspace.path, ...homeFolders(variables)].some((folder) => isInside(cache, folder));
}
