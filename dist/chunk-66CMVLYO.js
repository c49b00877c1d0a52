import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  cannotCloseNetwork,
  detectLocalSandbox
} from "./chunk-4DSZGSJW.js";
import {
  needsOf
} from "./chunk-X3GF4NAA.js";
import {
  tryClosedNetwork
} from "./chunk-HBR2XCK6.js";
import {
  agentEnvironmentOf,
  loadMcp,
  refuseGuardedVariables
} from "./chunk-S67U6WM7.js";
import {
  chainOf,
  detectRoutes,
  faultInSignIn,
  findProgram,
  maySignInItself
} from "./chunk-URSGYF6A.js";
import {
  commandsOfProject
} from "./chunk-UNVUW2JX.js";
import {
  whereSecretsGo
} from "./chunk-B4AQJEC3.js";
import {
  agentNamed
} from "./chunk-QLQUWTYE.js";
import {
  auditorsAndReviewers
} from "./chunk-N46Z5Y25.js";
import {
  openProject
} from "./chunk-MDZLCGBX.js";
import {
  counted
} from "./chunk-GPSKS673.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import {
  code
} from "./chunk-V5O4CATJ.js";

// src/hosts/cli/doctor/diagnosis.ts
function ok(what) {
  return { level: "ok", what };
}
function warning(what, remedy) {
  return { level: "warning", what, remedy };
}
function problem(what, remedy) {
  return { level: "problem", what, remedy };
}

// src/hosts/cli/doctor/diagnose-machine.ts
async function diagnoseAgents(settings) {
  const selection = { ...settings, host: "terminal" };
  const auditors = auditorsAndReviewers(settings.config).map((name) => agentNamed(name, settings.config).name);
  const wanted = [...await chainOf(selection), ...auditors];
  const routes = (await detectRoutes(selection)).filter(({ agent }) => wanted.includes(agent));
  const report = routes.some(({ inChain, lacks }) => inChain && !lacks) ? warning : problem;
  return Promise.all(
    routes.map(async ({ agent: name, provider, cloud, model, lacks }) => {
      const agent = agentNamed(name, settings.config);
      const fault = lacks ?? (cloud === void 0 ? void 0 : await faultInSignIn(agent, selection));
      const route = `${provider}${cloud ? ` on ${cloud}` : ""}, ${model ?? "its default model"}`;
      if (!fault) return ok(`${name} can run (${route}).`);
      if (!lacks && maySignInItself(agent, selection))
        return warning(`${name} will sign in by itself, with no gateway. ${fault.what}`, fault.remedy);
      const role = needsOf(agent, settings)?.role;
      return role && role in settings.config.sign_in ? warning(
        `${name} can use \`[sign_in.${role}]\` only in a workflow, and cannot run here. ${fault.what}`,
        fault.remedy
      ) : report(`${name}: ${fault.what}`, withNoteOnSecrets(fault.remedy));
    })
  );
}
function withNoteOnSecrets(remedy) {
  return remedy.includes(whereSecretsGo("terminal")) ? `${remedy} Only tasks on this machine need it here. If it is a secret on GitHub and you run tasks only there, ignore this.` : remedy;
}
async function diagnoseMcp(read, settings) {
  const mcp = await loadMcp(read, settings.variables);
  if (!mcp) return [ok("There is no MCP file, and none is needed.")];
  refuseGuardedVariables(mcp, agentEnvironmentOf(settings));
  const missing = mcp.servers.flatMap(
    (server) => "command" in server && !server.command.includes("/") && !findProgram(server.command, settings.variables) ? problem(`The server ${code(server.name)} runs ${code(server.command)}, which is not on PATH.`, "Install it.") : []
  );
  return [
    ok(`${mcp.file} has ${counted(mcp.servers.length, "server")}.`),
    ...missing,
    ...mcp.warnings.map((text) => warning(text, `See ${mcp.file}.`))
  ];
}
async function diagnoseSandbox({ config }, terminal) {
  const isClosed = config.network.mode === "allow-list";
  if (config.sandbox === "off") {
    return [
      isClosed ? problem("`sandbox` is `off`, and a closed network needs it.", "Set it to `auto`.") : warning("`sandbox` is `off`, so agents can read all that you can.", "Set it to `auto`.")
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
    support.noOverlays ? warning(
      `bubblewrap works, but overlays do not (${support.noOverlays}), so aid copies the checkout and part of HOME.`,
      "Linux 5.11 or later has them."
    ) : ok("bubblewrap and overlays work."),
    ...isClosed ? [ok("The network can be closed.")] : []
  ];
}
async function diagnoseChecks({ config, variables }, root) {
  if (config.verify === false)
    return [warning("`verify` is `false`, so nothing is ever verified.", "Set it to your test command.")];
  const { setup, setupSources, checks, omitted } = await commandsOfProject(config, await openProject(root));
  if (checks.length === 0) {
    return [
      problem(
        "aid finds no checks, so every pull request would be an unverified draft.",
        `Set \`verify\` in ${configPath} to your test command.`
      )
    ];
  }
  function diagnose(kind, command, mayLack) {
    const program = /^(?!cd |export |set |source |if |for )(?<name>[\w-]+)(?: |$)/.exec(command)?.groups?.name;
    if (!program || findProgram(program, variables)) return ok(`${kind}: ${code(command)}`);
    return (mayLack ? warning : problem)(
      `${kind}: ${code(command)} needs \`${program}\`, which is not on PATH.`,
      "Unless set-up installs it, install it on this machine, and in a workflow step before aid's."
    );
  }
  return [
    ...setup.map((command) => diagnose("Set-up", command, setupSources?.[command] !== void 0)),
    ...checks.map(
      ({ command, gate }) => diagnose("Check", command, setup.length > 0 || gate?.runsTests === false || gate?.fallback !== void 0)
    ),
    ...omitted.map(
      ({ name, why }) => warning(`aid leaves out ${code(name)}, because ${why}.`, "Your CI still runs it, and each report names it.")
    )
  ];
}

export {
  ok,
  warning,
  problem,
  diagnoseAgents,
  diagnoseMcp,
  diagnoseSandbox,
  diagnoseChecks
};
