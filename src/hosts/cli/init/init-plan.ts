import { accessOf, credentialsOf } from "../../../agents/agent-keys.ts";
import { agentNamed, agentsIn } from "../../../agents/agent-table.ts";
import type { Agent } from "../../../agents/agent.ts";
import { modelOf } from "../../../agents/choose-model.ts";
import { type Route, routesOf } from "../../../agents/fallback-chain.ts";
import { detectRoutes } from "../../../agents/runner/available-agents.ts";
import type { ProjectCommands } from "../../../checks/detect/detect-commands.ts";
import { commandsOfProject } from "../../../checks/detect/find-commands.ts";
import { openProject, type Project } from "../../../checks/detect/project-files.ts";
import { auditorsAndReviewers, type Config } from "../../../config/config-schema.ts";
import { loadSettings, type Settings } from "../../../config/load-settings.ts";
import { namesIn } from "../../../config/parse-options.ts";
import { filesIn } from "../../../config/read-file.ts";
import { configPath } from "../../../config/trigger-label.ts";
import { clouds, credentialsAt, providerNamed, providers } from "../../../gateway/providers/provider-table.ts";
import type { Provider } from "../../../gateway/providers/provider.ts";
import { checkKeys, keysIn, upstreamAt } from "../../../gateway/upstream-from-variables.ts";
import { workflowFile } from "../../../github/workflow-runs.ts";
import { code } from "../../../markdown/elements.ts";
import { UsageProblem } from "../../../task/problem.ts";
import type { Variables } from "../../../task/variables.ts";
import type { NetworkFlag } from "../local-sandbox.ts";
import { needsOf } from "../provider-needs.ts";
import type { Terminal } from "../terminal.ts";
import { planProviders, type ProviderPlan } from "./plan-providers.ts";
import type { Prompter } from "./prompter.ts";

export interface InitFlags extends NetworkFlag {
  yes?: boolean;
  json?: boolean;
  app?: boolean;
  uses?: string;
  agents?: string;
  autoReview?: boolean;
}

/** What `aid init` has found out or been told. */
export interface InitPlan {
  forApp: boolean;
  /** Where the action lives. */
  uses: string;
  routes: Route[];
  /** The repository secrets that the agents need. */
  secrets: string[];
  providers: ProviderPlan;
  /** For a new configuration. */
  network: Config["network"]["mode"];
  /** Whether pull requests are reviewed without anyone asking. */
  autoReview: boolean;
  config: Config;
  /** Those of the environment and of `.env.aidev`. */
  variables: Variables;
  project: Project;
  commands: ProjectCommands;
}

export const workflowPath = `.github/workflows/${workflowFile}`;

/** aid has no address of its own that every user shares: each organisation runs the copy that it has reviewed. */
export const placeholderAction = "YOUR_ORG/aid@v0";

export async function planFor(
  flags: InitFlags,
  { local, variables: environment }: Terminal,
  prompter: Prompter,
): Promise<InitPlan> {
  const read = filesIn(local.root);
  const { config, variables } = await loadSettings(read, environment, {});
  const earlier = (await read(workflowPath)) ?? "";
  const found = await detectRoutes({ host: "terminal", config, variables });
  const usable = found.filter(({ inChain }) => inChain).map(({ agent }) => agent);

  const agents = namesIn(flags.agents ?? config.agents?.join() ?? (await askForAgents(usable, config, prompter)));
  const routes = routesOf({
    host: "runner",
    config: { ...config, agents: agents?.map((name) => agentNamed(name, config).name) },
    variables,
  }).filter(({ inChain }) => inChain);
  const home = /uses: (?<home>\S+\/aid@\S+|\S+(?=.*\s+with:\s+stage:))/.exec(earlier)?.groups?.home;
  const uses = (flags.uses ?? home ?? (await prompter.ask("Where the action lives:", placeholderAction))).trim();
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(uses)) {
    throw new UsageProblem(
      `${code(uses)} does not name an action.`,
      "Write it as `OWNER/REPO@REF`, as in `acme/aid@v0`.",
    );
  }

  const project = await openProject(local.root);
  const used = [...routes.map(({ agent }) => agent), ...auditorsAndReviewers(config)].map((name) =>
    agentNamed(name, config),
  );
  const providerPlan = await planProviders(used, { config, variables, flags, workflow: earlier, prompter });
  const planned = {
    config: { ...config, sign_in: providerPlan.roles },
    variables: { ...variables, ...providerPlan.settings },
  };
  const secrets = used.flatMap((agent) => secretsOf(agent, planned)).filter((name) => !(name in providerPlan.settings));
  // A configuration that exists has answered this.
  const autoReview =
    flags.autoReview ??
    ((await read(configPath)) === undefined
      ? await prompter.confirm("Review writers' pull requests automatically? Each push then costs a call to an agent.")
      : config.review.auto);
  return {
    autoReview,
    forApp: flags.app ?? (earlier.includes("fromJSON(inputs.ticket).commits") && !earlier.includes("stage: admit")),
    uses,
    routes,
    secrets: [...new Set(secrets)],
    providers: providerPlan,
    network: flags.network ?? "allow-list",
    config,
    variables,
    project,
    commands: await commandsOfProject(config, project),
  };
}

function askForAgents(usable: readonly string[], config: Config, prompter: Prompter): Promise<string> {
  const names = agentsIn(config).flatMap(({ name, basedOn }) => (basedOn ? name : []));
  prompter.explain(`For a cloud, or to sign in to the vendor with no key, use one of these: ${names.join(", ")}.`);
  return prompter.ask("Agents, in fallback order:", usable.join() || "claude");
}

/** Of an agent's ways to get a key, the one that the user has, or else the usual one, with the settings that go with it. */
function secretsOf(agent: Agent, { config, variables }: Settings): string[] {
  const own = config.agent[agent.name]?.env ?? [];
  const needs = needsOf(agent, { config, variables });
  const hasRole = needs && config.sign_in[needs.role] !== undefined;
  if (needs && (hasRole || needs.provider.cloud)) return [...secretsAt(needs.provider, !hasRole, variables), ...own];
  // This throws for a value that cannot work, before it is stored as a secret.
  const { pool, upstream } = accessOf(agent, { host: "terminal", config, variables });
  const keys = credentialsOf(agent, modelOf(agent, { config, variables }));
  const key = pool?.variable ?? keys.find((each) => each.endsWith("_API_KEY")) ?? keys[0];
  const api =
    Object.values<Provider>(providers).find((each) => key && credentialsAt(each).includes(key)) ??
    (key ? providerNamed(agent.provider) : undefined);
  // A key that is meant for a proxy must not go to the provider.
  const settings = api ? settingsAt(api, variables) : [];
  return [key ?? [], settings, Object.keys(upstream?.headerVariables ?? {}), own].flat();
}

/** For a cloud, or for a vendor at which the job signs in. */
function secretsAt(provider: Provider, needsKey: boolean, variables: Variables): string[] {
  // Vertex's only key is a token that lasts an hour.
  if (needsKey && provider === clouds.vertex) {
    throw new UsageProblem(
      "Vertex AI has no API keys, so the job must sign in.",
      "Name a workload identity provider with `--google-provider`.",
    );
  }
  // These throw for a value that cannot work, before it is written or stored.
  upstreamAt(provider, { ...variables, [provider.key]: "key" });
  const pool = needsKey ? keysIn(variables, [provider.key]) : undefined;
  if (pool) checkKeys(pool);
  return [...(needsKey ? [provider.key] : []), ...settingsAt(provider, variables)];
}

function settingsAt({ urlVariable, headers = {} }: Provider, variables: Variables): string[] {
  return [urlVariable, ...Object.keys(headers)].filter((name) => variables[name]);
}
