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
} from "./chunk-KCTUTRGG.js";
import {
  originOf,
  tokenIn
} from "./chunk-2754ZOMF.js";
import "./chunk-IRXHTK5Z.js";
import "./chunk-PLOQXZG5.js";
import "./chunk-YBEAGVCW.js";
import {
  describeCommands
} from "./chunk-VJSVNZL6.js";
import "./chunk-IEKUBRCK.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import "./chunk-Z7OT4RAY.js";
import "./chunk-IKKPEN6Z.js";
import "./chunk-WIV7THPZ.js";
import "./chunk-JTDDYFVJ.js";
import "./chunk-TW63EVLM.js";
import "./chunk-OLTOGGHU.js";
import "./chunk-GVJFDWT7.js";
import "./chunk-GKXA5UU2.js";
import "./chunk-5YA2AEF4.js";
import {
  pullCreationSetting
} from "./chunk-S3H7I76D.js";
import "./chunk-PXDG77Z6.js";
import "./chunk-NV6VVPW2.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-OA6C6FFB.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-MDZLCGBX.js";
import {
  stringify
} from "./chunk-D5FZCN2F.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import "./chunk-E3P3FBNH.js";
import {
  inColumns,
  print
} from "./chunk-SOQGZIAE.js";
import "./chunk-JB3VBW4G.js";
import "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import {
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  problemOf
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
import "./chunk-HJASKVR5.js";
import "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/hosts/cli/init/config-template.ts
function configFor({ routes, commands, network, providers, autoReview }) {
  return `# aid reads this file from the default branch. Every key is optional.

# The fallback order. The next agent takes over when one fails.
agents = [${routes.map(({ agent }) => JSON.stringify(agent)).join(", ")}]

${aboutCommands(commands)}

# A limit for one task, in US dollars.
# max_cost_usd = 20

# Paths that no agent may change, beside workflows and aid's own settings.
# protected = ["infra/**"]

# \`/aid review\` works on any pull request. \`auto\` also reviews writers' pull requests unasked.
[review]
auto = ${autoReview}

# With "allow-list", agents and checks reach only their model, your package registries and what you list here.
# That needs aid's sandbox, and so Linux. "open" limits nothing.
[network]
mode = "${network}"
# allow = ["api.example.com"]
# ports = [5432]
${providers.trust.length > 0 ? `
# Who the work job signs in as. None of this is secret.
${stringify({ sign_in: providers.roles }).trim()}
` : ""}`;
}
function aboutCommands({ checks, setupAgain }) {
  if (checks.some(({ source }) => source)) {
    return `# aid takes set-up and checks from your workflows, and \`aid checks\` shows them. A \`verify\` here replaces them all.
# setup = "make deps"
# verify = "make test"`;
  }
  const lines = checks.map(({ command }) => command);
  const setup = setupAgain.map((command) => command.startsWith("cd ") ? `(${command})` : command);
  return `# ${lines.length > 0 ? "aid detects these. Set them to override that." : "aid found no checks. Until you set `verify`, every pull request is an unverified draft."}
# setup = ${JSON.stringify(setup.join(" && ") || false)}
# verify = ${JSON.stringify(lines.length > 1 ? lines : lines[0] ?? "make test")}`;
}

// src/hosts/cli/init/prompter.ts
import { createInterface } from "node:readline";
function openPrompter(isUnattended) {
  const reader = isUnattended ? void 0 : createInterface({ input: process.stdin, output: process.stdout });
  const lines = reader?.[Symbol.asyncIterator]();
  reader?.on("SIGINT", () => process.exit(130));
  async function answerTo(question) {
    if (!reader || !lines) return "";
    reader.setPrompt(question);
    if (process.stdin.isTTY) reader.prompt();
    else process.stdout.write(`${question}
`);
    const line = await lines.next();
    if (!line.done) return line.value.trim();
    throw new UsageProblem("`aid init` has a question, and its input has ended.", "In a script, use `aid init --yes`.");
  }
  return {
    ask: async (question, suggestion) => await answerTo(suggestion ? `${question} [${suggestion}] ` : `${question} `) || suggestion,
    explain(text) {
      if (reader) process.stdout.write(`${text}
`);
    },
    confirm: async (question) => /^y(?:es)?$/i.test(await answerTo(`${question} [y/N] `)),
    [Symbol.dispose]: () => reader?.close()
  };
}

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
    `Label an issue \`${plan.config.label}\`.`
  ].filter((step) => step !== false);
}

// src/hosts/cli/init/write-files.ts
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
async function writeOrKeep(root, path, text, prompter) {
  const present = await filesIn(root)(path);
  if (present !== void 0 && withPlainLineEnds(present) === text) return "unchanged";
  if (present !== void 0 && !await prompter?.confirm(`${path} differs from what aid would write. Replace it?`))
    return "kept yours";
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeFile(join(root, path), text);
  return "wrote";
}
async function addLines(root, path, lines) {
  const present = await filesIn(root)(path);
  const known = present?.split("\n").map((line) => line.trim()) ?? [];
  const missing = lines.filter((line) => !known.includes(line));
  if (missing.length === 0) return "unchanged";
  const end = present?.includes("\r\n") ? "\r\n" : "\n";
  const gap = present && !present.endsWith("\n") ? end : "";
  await appendFile(join(root, path), gap + missing.map((line) => line + end).join(""));
  return present === void 0 ? "wrote" : "updated";
}

// src/hosts/cli/init/init.ts
async function init(flags, terminal) {
  var _stack = [];
  try {
    const { local, redactor } = terminal;
    const prompter = __using(_stack, openPrompter(flags.yes ?? false));
    const plan = await planFor(flags, terminal, prompter);
    print(
      `Agents: ${plan.routes.map(({ agent }) => agent).join(", ")}

${describeCommands(plan.commands, plan.config)}
`,
      redactor
    );
    const files = {
      [workflowPath]: await writeOrKeep(local.root, workflowPath, workflowFor(plan), prompter),
      // A configuration is the user's own from the moment that it exists.
      [configPath]: await writeOrKeep(local.root, configPath, configFor(plan)),
      ".gitignore": await addLines(local.root, ".gitignore", [".aidev/assets/", ".env.aidev", "*.aidev-backup"]),
      // Cursor skips what Git ignores, and the agent should see the attachments.
      ".cursorignore": await addLines(local.root, ".cursorignore", ["!.aidev/assets/", ".env.aidev"])
    };
    print(inColumns(Object.entries(files).map(([path, fileResult]) => [fileResult, path])).join("\n"), redactor);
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
    print(`
What is left:
${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`, redactor);
    if (plan.commands.checks.length > 0)
      print(
        "\nTo see aid's evidence now, with no agent and no key, run `aid verify` on a branch that has a change.",
        redactor
      );
    if (files[configPath] === "wrote" && plan.network === "allow-list" && process.platform !== "linux")
      print(
        `
This machine cannot close the network, so here \`aid run\` and \`aid verify\` need \`--network open\`.`,
        redactor
      );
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
