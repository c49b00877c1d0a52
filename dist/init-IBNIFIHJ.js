import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  actionsMayOpenPulls,
  letActionsOpenPulls,
  placeholderAction,
  planFor,
  secretNames,
  setSecret,
  workflowFor,
  workflowPath
} from "./chunk-JJ4QXRGI.js";
import {
  addLines,
  configFor,
  openPrompter,
  writeOrKeep
} from "./chunk-TAE5PMAQ.js";
import "./chunk-X3GF4NAA.js";
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import "./chunk-URSGYF6A.js";
import "./chunk-YBEAGVCW.js";
import {
  describeCommands
} from "./chunk-EYFAV64T.js";
import "./chunk-UNVUW2JX.js";
import "./chunk-JU4DOV6A.js";
import "./chunk-S4WPBWEP.js";
import {
  originOf,
  tokenIn
} from "./chunk-UJ5YW4SL.js";
import "./chunk-X4FKBPAY.js";
import "./chunk-LTEXNN7E.js";
import "./chunk-JRN26YDL.js";
import "./chunk-B4AQJEC3.js";
import "./chunk-QLQUWTYE.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import "./chunk-UHIRRWQV.js";
import "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-MXYYZSWS.js";
import "./chunk-CKTXNEH2.js";
import "./chunk-G5YCAH3S.js";
import "./chunk-6AW3IHMT.js";
import {
  pullCreationSetting
} from "./chunk-S3H7I76D.js";
import "./chunk-7ZO776BN.js";
import "./chunk-QESKMJ5Z.js";
import "./chunk-S64EUMOM.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-MDZLCGBX.js";
import {
  stringify
} from "./chunk-D5FZCN2F.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-ZH7G2PHY.js";
import "./chunk-PJY7SPVB.js";
import {
  print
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
import {
  problemOf
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/init/set-up-github.ts
async function remainingSteps(plan, terminal, prompter) {
  const { log, variables } = terminal;
  const repository = await originOf(terminal);
  const reachable = tokenIn(variables) ? repository : void 0;
  async function attempt(step) {
    try {
      return reachable && await step(reachable);
    } catch (error) {
      log.warn(problemOf(error).what);
      return void 0;
    }
  }
  async function offer(question, step) {
    return Boolean(
      reachable && await prompter.confirm(question) && await attempt((it) => step(it).then(() => true))
    );
  }
  function page(path) {
    return repository ? `: ${repository.url}/settings/${path}` : ".";
  }
  const steps = [];
  const present = await attempt(secretNames) ?? [];
  for (const name of plan.secrets.filter((each) => !present.includes(each))) {
    const value = plan.variables[name]?.trim();
    if (value && await offer(`Store your ${name} as a secret of ${repository?.fullName}?`, (it) => setSecret(it, name, value)))
      continue;
    steps.push(`Add the secret ${name} under Settings \u2192 Secrets and variables \u2192 Actions${page("secrets/actions/new")}`);
  }
  const mayOpenPulls = await attempt(actionsMayOpenPulls) || await offer("Let Actions create and approve pull requests?", letActionsOpenPulls);
  return [
    ...steps,
    !mayOpenPulls && `Turn on ${pullCreationSetting}${page("actions")}`,
    plan.commands.checks.length === 0 && plan.config.verify !== false && `Set \`verify\` in ${configPath} to your test command.`,
    plan.forApp && "Install your aid App on this repository.",
    "Commit these files, and push them to the default branch.",
    `Label an issue \`${plan.config.label}\`. The first time, you have to create that label on GitHub.`
  ].filter((step) => step !== false);
}

// src/hosts/cli/init/init.ts
async function init(flags, terminal) {
  var _stack = [];
  try {
    const { local, redactor } = terminal;
    const prompter = __using(_stack, openPrompter(flags.yes ?? flags.json ?? false));
    function tell(text) {
      if (!flags.json) print(text, redactor);
    }
    const plan = await planFor(flags, terminal, prompter);
    tell(
      `Agents: ${plan.routes.map(({ agent }) => agent).join(", ")}

${describeCommands(plan.commands, plan.config)}
`
    );
    const files = {
      [workflowPath]: await writeOrKeep(local.root, workflowPath, workflowFor(plan), prompter),
      // A configuration is the user's own from the moment that it exists.
      [configPath]: await writeOrKeep(local.root, configPath, configFor(plan)),
      ".gitignore": await addLines(local.root, ".gitignore", [".aidev/assets/", ".env.aidev", "*.aidev-backup"]),
      // Cursor skips what Git ignores, and the agent should see the attachments.
      ".cursorignore": await addLines(local.root, ".cursorignore", ["!.aidev/assets/", ".env.aidev"])
    };
    tell(inColumns(Object.entries(files).map(([path, fileResult]) => [fileResult, path])).join("\n"));
    const agents = plan.routes.map(({ agent }) => agent);
    const keptWorkflow = files[workflowPath] === "kept yours";
    const steps = [
      keptWorkflow && `Your ${workflowPath} is not what aid would write${plan.forApp ? ", so the App may not be able to dispatch it" : ""}. To replace it, run \`aid init\` without \`--yes\`.`,
      !keptWorkflow && plan.uses === placeholderAction && `In ${workflowPath}, replace ${placeholderAction} with your copy of aid.`,
      files[configPath] === "kept yours" && plan.config.agents && [...new Set(plan.config.agents)].join() !== agents.join() && `Set \`agents = ${JSON.stringify(agents)}\` in ${configPath}.`,
      ...files[configPath] === "kept yours" ? missingFromConfig(plan, flags) : [],
      ...plan.providers.trust,
      ...await remainingSteps(plan, terminal, prompter)
    ].filter((step) => step !== false && step !== void 0);
    if (flags.json) print(JSON.stringify({ agents, files, steps }), redactor);
    tell(`
What is left:
${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`);
    if (plan.commands.checks.length > 0)
      tell("\nTo see aid's evidence now, with no agent and no key, run `aid verify` on a branch that has a change.");
    if (files[configPath] === "wrote" && plan.network === "allow-list" && process.platform !== "linux")
      tell(`
This machine cannot close the network, so here \`aid run\` and \`aid verify\` need \`--network open\`.`);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function missingFromConfig({ config, providers, autoReview }, { network }) {
  const roles = Object.entries(providers.roles).filter(([name]) => !(name in config.sign_in));
  return [
    ...network && network !== config.network.mode ? [`Set \`mode = "${network}"\` under \`[network]\` in ${configPath}.`] : [],
    ...autoReview && !config.review.auto ? [`Set \`auto = true\` under \`[review]\` in ${configPath}.`] : [],
    ...roles.length > 0 ? [`Add this to ${configPath}:
${stringify({ sign_in: Object.fromEntries(roles) }).trim()}`] : []
  ];
}
export {
  init
};
