import type { Config } from "../config/config-schema.ts";
import type { NetworkRules } from "../network/network-rules.ts";
import { isInside, realPath } from "../process/paths.ts";
import type { CommandAccess } from "../sandbox/sandbox.ts";
import type { Log } from "../task/log.ts";
import { diffBaseOf, startsAtOwnCode, type TaskCommits } from "../task/task.ts";
import type { Variables } from "../task/variables.ts";
import type { CheckoutSource, Workspace } from "../workspace/workspace.ts";

interface PolicySources {
  network: Config["network"];
  commits: TaskCommits;
  source: CheckoutSource;
  variables: Variables;
  log: Log;
}

/** What each of a task's commands may reach. An agent's call adds its gateway, its vendor and its MCP servers. */
export class NetworkPolicy {
  readonly #sources: PolicySources;
  #rules: NetworkRules;

  constructor(sources: PolicySources) {
    this.#sources = sources;
    this.#rules = { hosts: sources.network.allow, ports: sources.network.ports };
  }

  /** Call it before any command runs, since a command could write the settings that it reads. */
  async addRegistries(workspace: Workspace): Promise<void> {
    const { network, commits, source, variables, log } = this.#sources;
    if (network.mode === "open") return;
    const { findRegistries } = await import("../config/registries/find-registries.ts");
    const checkouts = [workspace.path, realPath(source.kind === "runner" ? source.checkout : source.repository)];
    function isTrusted(path: string): boolean {
      const isInCheckout = checkouts.some((folder) => isInside(path, folder) || isInside(realPath(path), folder));
      return !isInCheckout && !workspace.isRedirected(path);
    }
    const commit = commits.config ?? diffBaseOf(commits);
    const found = await findRegistries({ git: workspace.git, commit, variables, isTrusted });
    const hosts = [...new Set([...found.hosts, ...network.allow])];
    const ports = [...new Set([...found.ports, ...network.ports])];
    this.#rules = { hosts, ports };
    const open = [...hosts, ...ports.map((port) => `localhost:${port}`)];
    log.detail(`The network is closed${open.length > 0 ? `, except for ${open.join(", ")}` : ""}.`);
  }

  /** Undefined is an open network. */
  rulesFor({ purpose }: CommandAccess, isFirstSetUp: boolean): NetworkRules | undefined {
    const isExempt = isFirstSetUp && purpose === "setup" && startsAtOwnCode(this.#sources.commits);
    return this.#sources.network.mode === "open" || isExempt ? undefined : this.#rules;
  }
}
