import { accessOf } from "../../agents/agent-keys.ts";
import { agentNamed } from "../../agents/agent-table.ts";
import type { AgentSelection } from "../../agents/agent.ts";
import type { Route } from "../../agents/fallback-chain.ts";
import { detectRoutes } from "../../agents/runner/available-agents.ts";
import { findInstalledCli } from "../../agents/runner/find-installed-cli.ts";
import { commandsOfProject } from "../../checks/detect/find-commands.ts";
import { openProject } from "../../checks/detect/project-files.ts";
import { loadSettings } from "../../config/load-settings.ts";
import { filesIn } from "../../config/read-file.ts";
import { configPath } from "../../config/trigger-label.ts";
import { inColumns } from "../../markdown/columns.ts";
import { blocks } from "../../markdown/elements.ts";
import { describeCommands, withSources } from "./checks.ts";
import { diagnoseSandbox } from "./doctor/diagnose-machine.ts";
import { terminalConfigFor } from "./init/config-template.ts";
import { openPrompter } from "./init/prompter.ts";
import { addLines, writeOrKeep } from "./init/write-files.ts";
import { type JsonFlag, print, printJson, type Terminal } from "./terminal.ts";

interface FoundAgent {
  agent: string;
  canRun: boolean;
  /** Its key or its login, or else what it lacks. */
  access: string;
}

/** `aid setup`. It runs no agent and none of the repository's code, and needs no GitHub. */
export async function setup({ yes, json }: JsonFlag & { yes?: boolean }, terminal: Terminal): Promise<void> {
  const { local, redactor } = terminal;
  const settings = await loadSettings(filesIn(local.root), terminal.variables, {});
  const selection = { ...settings, host: "terminal" } as const;
  const routes = await detectRoutes(selection);
  const agents = (await Promise.all(routes.map((route) => describeAgent(route, selection)))).flat();
  const commands = await commandsOfProject(settings.config, await openProject(local.root));
  const sandbox = (await diagnoseSandbox(settings, terminal)).map((each) =>
    "remedy" in each ? `${each.what} ${each.remedy}` : each.what,
  );
  if (!json) {
    const found = [
      describeAgents(agents),
      describeCommands(commands, settings.config),
      `Sandbox: ${sandbox.join(" ")}`,
    ];
    print(blocks(...found), redactor);
  }

  const chain = routes.filter(({ inChain, lacks }) => inChain && !lacks);
  const config = await offerConfig(terminalConfigFor({ routes: chain, commands }), { yes, json }, terminal);
  if (json) return printJson({ agents, ...withSources(commands, settings.config), sandbox, config });
  const aboutConfig = {
    present: `Your ${configPath} stays as it is.`,
    written: `aid wrote ${configPath}.`,
    absent: `aid works without a configuration. To have ${configPath} written, run: aid setup --yes`,
  };
  const next =
    chain.length > 0 ? 'Next: aid run "Describe a change"' : "Next: install an agent, then run aid setup again.";
  print(`\n${aboutConfig[config]}\n${next}`, redactor);
}

/** Nothing for an agent that is neither installed nor asked for. */
async function describeAgent(
  { agent: name, cloud, inChain, lacks }: Route,
  selection: AgentSelection,
): Promise<FoundAgent[]> {
  const agent = agentNamed(name, selection.config);
  const { program, login } = await findInstalledCli(agent, selection);
  if (!inChain && (!program || (agent.install && "driver" in agent.install))) return [];
  if (lacks) return [{ agent: name, canRun: false, access: `${lacks.what} ${lacks.remedy}` }];
  const key = cloud ? undefined : accessOf(agent, selection).pool?.variable;
  const access = [
    cloud && `runs on ${cloud}`,
    key && `has a key in ${key}`,
    login && `is logged in (${login})`,
    agent.login &&
      `has no login that aid can see, though a keychain may hold one. To log in, run: ${agent.login.command}`,
  ];
  return [{ agent: name, canRun: true, access: access.find(Boolean) || "is your own command" }];
}

function describeAgents(agents: readonly FoundAgent[]): string {
  if (agents.length === 0)
    return "Agents: none is installed. To get one, run: npm install -g @anthropic-ai/claude-code (or @openai/codex)";
  const rows = agents.map(({ agent, canRun, access }) => [`  ${canRun ? "✓" : "✗"} ${agent}`, access]);
  return ["Agents:", ...inColumns(rows)].join("\n");
}

/** Only a person at a terminal is asked, so that a script or an agent is never kept waiting. */
async function offerConfig(
  text: string,
  { yes, json }: JsonFlag & { yes?: boolean },
  { local }: Terminal,
): Promise<"present" | "written" | "absent"> {
  if ((await filesIn(local.root)(configPath)) !== undefined) return "present";
  using prompter = openPrompter(Boolean(yes ?? json) || !process.stdin.isTTY);
  if (!yes && !(await prompter.confirm(`\nWrite these agents to ${configPath}?`))) return "absent";
  await writeOrKeep(local.root, configPath, text);
  await addLines(local.root, ".gitignore", [".env.aidev"]);
  return "written";
}
