import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runCommand
} from "./chunk-YBEAGVCW.js";
import {
  accessOf,
  orList,
  routesOf,
  whereSecretsGo
} from "./chunk-B4AQJEC3.js";
import {
  agentNamed,
  agentsIn,
  cloudOf,
  cloudVariables
} from "./chunk-QLQUWTYE.js";
import {
  looksSecret
} from "./chunk-O25WI6FU.js";
import {
  UsageProblem,
  problemOf
} from "./chunk-UTQKII6W.js";

// src/agents/runner/find-installed-cli.ts
import { existsSync } from "node:fs";
import { isAbsolute as isAbsolute2 } from "node:path";

// src/process/find-program.ts
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join, relative } from "node:path";
function findProgram(name, variables) {
  return programFolders(variables).map((folder) => join(folder, name)).find(isProgram);
}
function programFolders(variables) {
  return (variables.PATH ?? "/usr/bin:/bin").split(delimiter).filter((folder) => isAbsolute(folder));
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function pathOutside(checkout, path = "") {
  return path.split(delimiter).filter((folder) => isAbsolute(folder) && /^\.\.(?:\/|$)/.test(relative(checkout, folder))).join(delimiter);
}

// src/agents/runner/find-installed-cli.ts
var helpTimeoutMs = 1e4;
async function findInstalledCli(agent, { host, variables }) {
  const program = await programOf(agent, variables.PATH ?? "");
  const file = agent.login?.file(variables);
  const login = file && existsSync(file) ? file : void 0;
  const mayBeLoggedIn = Boolean(program && agent.login && (login ?? host === "terminal"));
  return { program, login, mayBeLoggedIn };
}
function isInstalledOnDemand({ install }, host) {
  return install !== void 0 && (host === "runner" || "driver" in install);
}
function notInstalled({ name, program, install, custom }) {
  const command = install && ("package" in install ? `npm install -g ${install.package}` : install.command);
  const how = custom ? `, or correct \`command\` under \`[agent.${name}]\`` : command && ` with \`${command}\``;
  const what = program === name ? "It is not on PATH." : `Its program, \`${program}\`, is not on PATH.`;
  return { what, remedy: `Install it${how ?? ""}.` };
}
async function programOf({ program, sharedName }, path) {
  if (program.includes("/")) return !isAbsolute2(program) || isProgram(program) ? program : void 0;
  const found = findProgram(program, { PATH: path });
  if (found || !sharedName) return found;
  for (const folder of path.split(":")) {
    const namesake = findProgram(sharedName.program, { PATH: folder });
    if (namesake && sharedName.help.test(await helpOf(namesake, path))) return namesake;
  }
  return void 0;
}
async function helpOf(program, PATH) {
  let help = "";
  await runCommand({
    argv: [program, "--help"],
    cwd: "/",
    env: { PATH },
    timeoutMs: helpTimeoutMs,
    signal: new AbortController().signal,
    onOutput: (text) => help = (help + text).slice(0, 1e5)
  });
  return help;
}

// src/agents/runner/own-sign-in.ts
var signInTimeoutMs = 3e4;
function maySignInItself(agent, selection) {
  return selection.host === "terminal" && !agent.basedOn && cloudOf(agent, selection)?.cloud?.selectedBy !== void 0;
}
async function needsOwnSignIn(agent, context) {
  const fault = maySignInItself(agent, context) && await faultInSignIn(agent, context, context.signal);
  if (fault) context.log.warn(`${fault.what} So ${agent.name} signs in by itself, with no gateway. ${fault.remedy}`);
  return Boolean(fault);
}
async function faultInSignIn(agent, selection, cancel) {
  const { trySignIn } = await import("./try-sign-in-SEFQTHOJ.js");
  const signal = AbortSignal.any([AbortSignal.timeout(signInTimeoutMs), ...cancel ? [cancel] : []]);
  try {
    const { upstream } = accessOf(agent, selection);
    return upstream && await trySignIn(upstream, selection.variables, signal);
  } catch (error) {
    return problemOf(error);
  }
}
function pointersToSignIn(variables) {
  return Object.fromEntries(
    Object.entries(variables).filter(([name, value]) => cloudVariables.includes(name) && !looksSecret(name, value))
  );
}

// src/agents/runner/available-agents.ts
async function detectRoutes(selection) {
  const { config, host } = selection;
  checkNames(config);
  const agents = agentsIn(config);
  const found = await Promise.all(
    agents.map(async (agent) => ({ agent, ...await findInstalledCli(agent, selection) }))
  );
  const loggedIn = found.filter(({ mayBeLoggedIn }) => mayBeLoggedIn).map(({ agent }) => agent.name);
  return routesOf(selection, loggedIn).map((route) => {
    const missing = found.find(({ agent, program }) => agent.name === route.agent && !program)?.agent;
    const canBeHad = !missing || isInstalledOnDemand(missing, host) || host === "runner" && missing.custom;
    const lacks = route.lacks ?? faultInAccess(agentNamed(route.agent, config), selection);
    return { ...route, lacks: canBeHad ? lacks : lacks ?? notInstalled(missing) };
  });
}
function faultInAccess(agent, selection) {
  if (maySignInItself(agent, selection)) return void 0;
  try {
    accessOf(agent, selection);
    return void 0;
  } catch (error) {
    return problemOf(error);
  }
}
async function chainOf(selection) {
  const { config, host } = selection;
  checkNames(config);
  if (config.agents) return [...new Set(config.agents.map((name) => agentNamed(name, config).name))];
  const routes = host === "terminal" ? await detectRoutes(selection) : routesOf(selection);
  const chain = routes.filter(({ inChain }) => inChain).map(({ agent }) => agent);
  if (chain.length === 0) throw noAgent(host);
  return chain;
}
function checkNames(config) {
  for (const name of config.agents ?? []) agentNamed(name, config);
  for (const [name, { command, model, models, model_flag }] of Object.entries(config.agent)) {
    const proper = agentNamed(name, config).name;
    if (proper !== name) {
      throw new UsageProblem(`\`[agent.${name}]\` uses an alias.`, `Call it \`[agent.${proper}]\`.`);
    }
    if (command && (model ?? models) && !model_flag) {
      throw new UsageProblem(
        `\`[agent.${name}]\` names a model, but not how to pass it to the agent's command.`,
        'Add the flag that takes the model, such as `model_flag = "--model"`.'
      );
    }
  }
}
function noAgent(host) {
  const keys = `${orList(["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"])} for claude, \`OPENAI_API_KEY\` for codex`;
  const orLogIn = host === "terminal" ? " Or install an agent's CLI and log in to it." : "";
  return new UsageProblem(
    "No agent has a key.",
    `Add one ${whereSecretsGo(host)}: ${keys}, or another from the manual's page on agents. For a cloud, name an agent such as \`claude-bedrock\` in \`agents\`.${orLogIn}`
  );
}

export {
  findProgram,
  programFolders,
  pathOutside,
  findInstalledCli,
  isInstalledOnDemand,
  notInstalled,
  maySignInItself,
  needsOwnSignIn,
  faultInSignIn,
  pointersToSignIn,
  detectRoutes,
  chainOf
};
