import { whereSecretsGo } from "../../../agents/agent-keys.ts";
import { agentEnvironmentOf } from "../../../agents/filter-environment.ts";
import { agentNamed } from "../../../agents/agent-table.ts";
import { chainOf, detectRoutes } from "../../../agents/runner/available-agents.ts";
import { faultInSignIn, maySignInItself } from "../../../agents/runner/own-sign-in.ts";
import { commandsOfProject } from "../../../checks/detect/find-commands.ts";
import { openProject } from "../../../checks/detect/project-files.ts";
import { auditorsAndReviewers } from "../../../config/config-schema.ts";
import type { ReadFile, Settings } from "../../../config/load-settings.ts";
import { configPath } from "../../../config/trigger-label.ts";
import { code } from "../../../markdown/elements.ts";
import { counted } from "../../../markdown/format-values.ts";
import { loadMcp } from "../../../mcp/config/load-mcp-file.ts";
import { refuseGuardedVariables } from "../../../mcp/servers-for-agent.ts";
import { findProgram } from "../../../process/find-program.ts";
import { tryClosedNetwork } from "../../../sandbox/closed-network.ts";
import { cannotCloseNetwork, detectLocalSandbox } from "../local-sandbox.ts";
import { needsOf } from "../provider-needs.ts";
import type { Terminal } from "../terminal.ts";
import { type Diagnosis, ok, problem, warning } from "./diagnosis.ts";

export async function diagnoseAgents(settings: Settings): Promise<Diagnosis[]> {
  const selection = { ...settings, host: "terminal" } as const;
  const auditors = auditorsAndReviewers(settings.config).map((name) => agentNamed(name, settings.config).name);
  const wanted = [...(await chainOf(selection)), ...auditors];
  const routes = (await detectRoutes(selection)).filter(({ agent }) => wanted.includes(agent));
  // The chain goes on without an agent, as long as one is left.
  const report = routes.some(({ inChain, lacks }) => inChain && !lacks) ? warning : problem;
  return Promise.all(
    routes.map(async ({ agent: name, provider, cloud, model, lacks }) => {
      const agent = agentNamed(name, settings.config);
      const fault = lacks ?? (cloud === undefined ? undefined : await faultInSignIn(agent, selection));
      const route = `${provider}${cloud ? ` on ${cloud}` : ""}, ${model ?? "its default model"}`;
      if (!fault) return ok(`${name} can run (${route}).`);
      if (!lacks && maySignInItself(agent, selection))
        return warning(`${name} will sign in by itself, with no gateway. ${fault.what}`, fault.remedy);
      const role = needsOf(agent, settings)?.role;
      return role && role in settings.config.sign_in
        ? warning(
            `${name} can use \`[sign_in.${role}]\` only in a workflow, and cannot run here. ${fault.what}`,
            fault.remedy,
          )
        : report(`${name}: ${fault.what}`, withNoteOnSecrets(fault.remedy));
    }),
  );
}

/** A key that this machine lacks may be meant for the workflow alone. */
function withNoteOnSecrets(remedy: string): string {
  return remedy.includes(whereSecretsGo("terminal"))
    ? `${remedy} Only tasks on this machine need it here. If it is a secret on GitHub and you run tasks only there, ignore this.`
    : remedy;
}

export async function diagnoseMcp(read: ReadFile, settings: Settings): Promise<Diagnosis[]> {
  const mcp = await loadMcp(read, settings.variables);
  if (!mcp) return [ok("There is no MCP file, and none is needed.")];
  refuseGuardedVariables(mcp, agentEnvironmentOf(settings));
  const missing = mcp.servers.flatMap((server) =>
    "command" in server && !server.command.includes("/") && !findProgram(server.command, settings.variables)
      ? problem(`The server ${code(server.name)} runs ${code(server.command)}, which is not on PATH.`, "Install it.")
      : [],
  );
  return [
    ok(`${mcp.file} has ${counted(mcp.servers.length, "server")}.`),
    ...missing,
    ...mcp.warnings.map((text) => warning(text, `See ${mcp.file}.`)),
  ];
}

export async function diagnoseSandbox({ config }: Settings, terminal: Terminal): Promise<Diagnosis[]> {
  const isClosed = config.network.mode === "allow-list";
  if (config.sandbox === "off") {
    return [
      isClosed
        ? problem("`sandbox` is `off`, and a closed network needs it.", "Set it to `auto`.")
        : warning("`sandbox` is `off`, so agents can read all that you can.", "Set it to `auto`."),
    ];
  }

  const support = await detectLocalSandbox(terminal);
  if ("what" in support) {
    const { what, remedy } = isClosed ? cannotCloseNetwork(support) : support;
    return [(config.sandbox === "required" ? problem : warning)(what, remedy)];
  }
  if (isClosed)
    await tryClosedNetwork(support.programs.bwrap, { hosts: [], ports: config.network.ports }, terminal.variables);
  return [
    support.noOverlays
      ? warning(
          `bubblewrap works, but overlays do not (${support.noOverlays}), so aid copies the checkout and part of HOME.`,
          "Linux 5.11 or later has them.",
        )
      : ok("bubblewrap and overlays work."),
    ...(isClosed ? [ok("The network can be closed.")] : []),
  ];
}

export async function diagnoseChecks({ config, variables }: Settings, root: string): Promise<Diagnosis[]> {
  if (config.verify === false)
    return [warning("`verify` is `false`, so nothing is ever verified.", "Set it to your test command.")];
  const { setup, setupSources, checks, omitted } = await commandsOfProject(config, await openProject(root));
  if (checks.length === 0) {
    return [
      problem(
        "aid finds no checks, so every pull request would be an unverified draft.",
        `Set \`verify\` in ${configPath} to your test command.`,
      ),
    ];
  }

  function diagnose(kind: string, command: string, mayLack: boolean): Diagnosis {
    // Only a plain first word is known to be a program.
    const program = /^(?!cd |export |set |source |if |for )(?<name>[\w-]+)(?: |$)/.exec(command)?.groups?.name;
    if (!program || findProgram(program, variables)) return ok(`${kind}: ${code(command)}`);
    return (mayLack ? warning : problem)(
      `${kind}: ${code(command)} needs \`${program}\`, which is not on PATH.`,
      "Unless set-up installs it, install it on this machine, and in a workflow step before aid's.",
    );
  }
  // Set-up may install what a check runs, and a task goes on without a step of CI that cannot run.
  return [
    ...setup.map((command) => diagnose("Set-up", command, setupSources?.[command] !== undefined)),
    ...checks.map(({ command, gate }) =>
      diagnose("Check", command, setup.length > 0 || gate?.runsTests === false || gate?.fallback !== undefined),
    ),
    ...omitted.map(({ name, why }) =>
      warning(`aid leaves out ${code(name)}, because ${why}.`, "Your CI still runs it, and each report names it."),
    ),
  ];
}
