import { realpath } from "node:fs/promises";
import { cloudSettings, providerNamed } from "../../gateway/providers/provider-table.ts";
import type { Upstream } from "../../gateway/providers/provider.ts";
import { pathOutside } from "../../process/find-program.ts";
import type { Command } from "../../process/run-command.ts";
import { secretsIn } from "../../secrets/secret-variables.ts";
import { Problem } from "../../task/problem.ts";
import type { Variables } from "../../task/variables.ts";
import { accessOf, missingVariable } from "../agent-keys.ts";
import type { Agent } from "../agent.ts";
import { takesModelVariables } from "../choose-provider.ts";
import { usesCloud } from "../fallback-chain.ts";
import { environmentFor } from "../filter-environment.ts";
import type { AgentRunnerOptions } from "./agent-call.ts";
import type { CliCache } from "./cli-cache.ts";
import { findInstalledCli, type FoundCli } from "./find-installed-cli.ts";
import type { InstalledCli } from "./install-cli.ts";
import { needsOwnSignIn, pointersToSignIn } from "./own-sign-in.ts";

/** What an agent needs in order to run here. */
export interface AgentRuntime {
  /** What starts the CLI. */
  argv: Command["argv"];
  env: Variables;
  upstream: Upstream | undefined;
  /** The variable that its key comes from. */
  variable?: string;
  /** The key that the CLI holds itself. */
  key?: string;
  /** The CLI's own files, wherever they are installed. */
  readable: string[];
  /** The file that holds the user's login, when the CLI is to use that. */
  login?: string;
  /** With the user's login to a cloud. */
  signsInItself?: boolean;
}

/** Installs the CLI if need be. Throws a `Problem` that says what the agent lacks. */
export async function prepareRuntime(
  agent: Agent,
  tools: CliCache,
  context: AgentRunnerOptions,
): Promise<AgentRuntime> {
  const { variables } = context;
  const found = await findOutsideCheckout(agent, context);
  const lack = missingVariable(agent, context, found.mayBeLoggedIn);
  if (lack) throw new Problem(lack.what, lack.remedy);

  const signsInItself = await needsOwnSignIn(agent, context);
  const { pool, upstream } = signsInItself ? { pool: undefined, upstream: undefined } : accessOf(agent, context);
  // Only the gateway can rotate a pool.
  const held = pool && pool.variable !== upstream?.variable ? { [pool.variable]: pool.keys[0] } : {};
  if (context.untrustedHead && (!upstream || Object.keys(held).length > 0)) throw needsGateway();
  const { env: ordinary, withheld } = environmentFor("agent", context);
  if (!upstream) warnOfLostHeaders(agent, withheld, context);
  const isApplied = appliedByAid(agent, upstream, context);
  const env = {
    ...Object.fromEntries(Object.entries(ordinary).filter(([name]) => !isApplied(name))),
    ...(signsInItself && pointersToSignIn(variables)),
    ...ownSecrets(agent, held, context),
  };
  // A custom command is looked up as it starts: it may be the repository's own, or come from set-up.
  if (agent.custom) return { argv: [agent.program], env, upstream, readable: [] };

  const { argv, folder } = found.program ? await alreadyInstalled(found.program) : await tools.provide(agent);
  const variable = (upstream ?? pool)?.variable;
  const login = variable ? undefined : found.login;
  return { argv, env, upstream, variable, key: Object.values(held)[0], readable: [folder], login, signsInItself };
}

/** Whether the agent has its key, and `prepareRuntime` would have to get its CLI. */
export async function lacksOnlyCli(agent: Agent, context: AgentRunnerOptions): Promise<boolean> {
  if (agent.custom || missingVariable(agent, context, false)) return false;
  return (await findOutsideCheckout(agent, context)).program === undefined;
}

function findOutsideCheckout(agent: Agent, { host, variables, workspace }: AgentRunnerOptions): Promise<FoundCli> {
  const PATH = pathOutside(workspace.path, variables.PATH);
  return findInstalledCli(agent, { host, variables: { ...variables, PATH } });
}

function needsGateway(): Problem {
  return new Problem(
    "This pull request comes from a fork, so only an agent that works through aid's gateway and holds no key may read it.",
    "Use one such as `claude` or `codex`, with its key or its cloud.",
  );
}

/** Makes a test for the variables that aid has acted on, and that would mislead the CLI. */
function appliedByAid(
  agent: Agent,
  upstream: Upstream | undefined,
  context: AgentRunnerOptions,
): (name: string) => boolean {
  const forFederation = (upstream && agent.providerChoice?.vendor.signIn?.variables) ?? [];
  const names = [...agent.models.variables, ...Object.keys(upstream?.headerVariables ?? {}), ...forFederation];
  const forOtherProvider = takesModelVariables(agent, context) ? undefined : agent.models.aliasVariables;
  const hasProvider = agent.basedOn !== undefined || (upstream !== undefined && usesCloud(context));
  return (name) =>
    names.includes(name) || Boolean(forOtherProvider?.test(name)) || (hasProvider && cloudSettings(name));
}

function warnOfLostHeaders({ name, provider }: Agent, withheld: readonly string[], { log }: AgentRunnerOptions): void {
  const { headers = {} } = providerNamed(provider) ?? {};
  for (const variable of withheld.filter((each) => each in headers)) {
    log.warn(
      `\`${variable}\` holds a secret, and ${name} has no gateway to add it. To let ${name} hold it, list it in \`agent\` under \`[env]\`.`,
    );
  }
}

async function alreadyInstalled(program: string): Promise<InstalledCli> {
  return { argv: [program], folder: (await realpath(program)).replace(/(?<=\/node_modules)\/.*/, "") };
}

function ownSecrets(agent: Agent, key: Variables, { config, variables, redactor }: AgentRunnerOptions): Variables {
  const listed = Object.entries(variables).filter(([name]) => config.agent[agent.name]?.env.includes(name));
  const secrets = { ...Object.fromEntries(listed), ...key };
  for (const [name, value] of Object.entries(secrets)) {
    // The user has called it a secret, whatever its name.
    redactor.remember(secretsIn({ SECRET: value }).map((secret) => ({ ...secret, name })));
  }
  return secrets;
}
