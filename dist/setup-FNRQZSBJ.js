import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  addLines,
  openPrompter,
  terminalConfigFor,
  writeOrKeep
} from "./chunk-TAE5PMAQ.js";
import {
  diagnoseSandbox
} from "./chunk-66CMVLYO.js";
import "./chunk-4DSZGSJW.js";
import "./chunk-X3GF4NAA.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-HBR2XCK6.js";
import "./chunk-S67U6WM7.js";
import "./chunk-BAHDK5EZ.js";
import {
  detectRoutes,
  findInstalledCli
} from "./chunk-URSGYF6A.js";
import "./chunk-XUUZOQ5V.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import {
  describeCommands,
  withSources
} from "./chunk-EYFAV64T.js";
import {
  commandsOfProject
} from "./chunk-UNVUW2JX.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-S4WPBWEP.js";
import {
  accessOf
} from "./chunk-B4AQJEC3.js";
import {
  agentNamed
} from "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import {
  loadSettings
} from "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-SGR3ZGR7.js";
import {
  openProject
} from "./chunk-MDZLCGBX.js";
import "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import "./chunk-PJY7SPVB.js";
import {
  print,
  printJson
} from "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import "./chunk-UTQKII6W.js";
import {
  blocks
} from "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/setup.ts
async function setup({ yes, json }, terminal) {
  const { local, redactor } = terminal;
  const settings = await loadSettings(filesIn(local.root), terminal.variables, {});
  const selection = { ...settings, host: "terminal" };
  const routes = await detectRoutes(selection);
  const agents = (await Promise.all(routes.map((route) => describeAgent(route, selection)))).flat();
  const commands = await commandsOfProject(settings.config, await openProject(local.root));
  const sandbox = (await diagnoseSandbox(settings, terminal)).map(
    (each) => "remedy" in each ? `${each.what} ${each.remedy}` : each.what
  );
  if (!json) {
    const found = [
      describeAgents(agents),
      describeCommands(commands, settings.config),
      `Sandbox: ${sandbox.join(" ")}`
    ];
    print(blocks(...found), redactor);
  }
  const chain = routes.filter(({ inChain, lacks }) => inChain && !lacks);
  const config = await offerConfig(terminalConfigFor({ routes: chain, commands }), { yes, json }, terminal);
  if (json) return printJson({ agents, ...withSources(commands, settings.config), sandbox, config });
  const aboutConfig = {
    present: `Your ${configPath} stays as it is.`,
    written: `aid wrote ${configPath}.`,
    absent: `aid works without a configuration. To have ${configPath} written, run: aid setup --yes`
  };
  const next = chain.length > 0 ? 'Next: aid run "Describe a change"' : "Next: install an agent, then run aid setup again.";
  print(`
${aboutConfig[config]}
${next}`, redactor);
}
async function describeAgent({ agent: name, cloud, inChain, lacks }, selection) {
  const agent = agentNamed(name, selection.config);
  const { program, login } = await findInstalledCli(agent, selection);
  if (!inChain && (!program || agent.install && "driver" in agent.install)) return [];
  if (lacks) return [{ agent: name, canRun: false, access: `${lacks.what} ${lacks.remedy}` }];
  const key = cloud ? void 0 : accessOf(agent, selection).pool?.variable;
  const access = [
    cloud && `runs on ${cloud}`,
    key && `has a key in ${key}`,
    login && `is logged in (${login})`,
    agent.login && `has no login that aid can see, though a keychain may hold one. To log in, run: ${agent.login.command}`
  ];
  return [{ agent: name, canRun: true, access: access.find(Boolean) || "is your own command" }];
}
function describeAgents(agents) {
  if (agents.length === 0)
    return "Agents: none is installed. To get one, run: npm install -g @anthropic-ai/claude-code (or @openai/codex)";
  const rows = agents.map(({ agent, canRun, access }) => [`  ${canRun ? "\u2713" : "\u2717"} ${agent}`, access]);
  return ["Agents:", ...inColumns(rows)].join("\n");
}
async function offerConfig(text, { yes, json }, { local }) {
  var _stack = [];
  try {
    if (await filesIn(local.root)(configPath) !== void 0) return "present";
    const prompter = __using(_stack, openPrompter(Boolean(yes ?? json) || !process.stdin.isTTY));
    if (!yes && !await prompter.confirm(`
Write these agents to ${configPath}?`)) return "absent";
    await writeOrKeep(local.root, configPath, text);
    await addLines(local.root, ".gitignore", [".env.aidev"]);
    return "written";
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
export {
  setup
};
