import { type ProblemDetails, problemOf, UsageProblem } from "../../task/problem.ts";
import { accessOf, orList, whereSecretsGo } from "../agent-keys.ts";
import { agentNamed, agentsIn } from "../agent-table.ts";
import type { Agent, AgentsConfig, AgentSelection, MachineKind } from "../agent.ts";
import { type Route, routesOf } from "../fallback-chain.ts";
import { findInstalledCli, isInstalledOnDemand, notInstalled } from "./find-installed-cli.ts";
import { maySignInItself } from "./own-sign-in.ts";

/** Every agent's route on this machine, the chain's first. Throws a `UsageProblem` for an unknown name. */
export async function detectRoutes(selection: AgentSelection): Promise<Route[]> {
  const { config, host } = selection;
  checkNames(config);
  const agents = agentsIn(config);
  const found = await Promise.all(
    agents.map(async (agent) => ({ agent, ...(await findInstalledCli(agent, selection)) })),
  );
  const loggedIn = found.filter(({ mayBeLoggedIn }) => mayBeLoggedIn).map(({ agent }) => agent.name);
  return routesOf(selection, loggedIn).map((route) => {
    const missing = found.find(({ agent, program }) => agent.name === route.agent && !program)?.agent;
    const canBeHad = !missing || isInstalledOnDemand(missing, host) || (host === "runner" && missing.custom);
    const lacks = route.lacks ?? faultInAccess(agentNamed(route.agent, config), selection);
    return { ...route, lacks: canBeHad ? lacks : (lacks ?? notInstalled(missing)) };
  });
}

// `routesOf` cannot judge values: an admit job knows only which variables are set.
function faultInAccess(agent: Agent, selection: AgentSelection): ProblemDetails | undefined {
  if (maySignInItself(agent, selection)) return undefined;
  try {
    accessOf(agent, selection);
    return undefined;
  } catch (error) {
    return problemOf(error);
  }
}

/** The names of the agents to try, in order. */
export async function chainOf(selection: AgentSelection): Promise<string[]> {
  const { config, host } = selection;
  checkNames(config);
  if (config.agents) return [...new Set(config.agents.map((name) => agentNamed(name, config).name))];
  const routes = host === "terminal" ? await detectRoutes(selection) : routesOf(selection);
  const chain = routes.filter(({ inChain }) => inChain).map(({ agent }) => agent);
  if (chain.length === 0) throw noAgent(host);
  return chain;
}

function checkNames(config: AgentsConfig): void {
  for (const name of config.agents ?? []) agentNamed(name, config);
  for (const [name, { command, model, models, model_flag }] of Object.entries(config.agent)) {
    const proper = agentNamed(name, config).name;
    if (proper !== name) {
      throw new UsageProblem(`\`[agent.${name}]\` uses an alias.`, `Call it \`[agent.${proper}]\`.`);
    }
    if (command && (model ?? models) && !model_flag) {
      throw new UsageProblem(
        `\`[agent.${name}]\` names a model, but not how to pass it to the agent's command.`,
        'Add the flag that takes the model, such as `model_flag = "--model"`.',
      );
    }
  }
}

function noAgent(host: MachineKind): UsageProblem {
  const keys = `${orList(["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"])} for claude, \`OPENAI_API_KEY\` for codex`;
  const orLogIn = host === "terminal" ? " Or install an agent's CLI and log in to it." : "";
  return new UsageProblem(
    "No agent has a key.",
    `Add one ${whereSecretsGo(host)}: ${keys}, or another from the manual's page on agents. For a cloud, name an agent such as \`claude-bedrock\` in \`agents\`.${orLogIn}`,
  );
}
