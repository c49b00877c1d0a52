#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError,
  InvalidArgumentError,
  Option
} from "./chunk-ZH7G2PHY.js";
import {
  providerQuestions
} from "./chunk-PJY7SPVB.js";
import {
  openTerminal
} from "./chunk-NCZ2QZ4U.js";
import "./chunk-SIEJ74YZ.js";
import {
  printableLines,
  readHostEnvironment
} from "./chunk-ZXQEFV36.js";
import "./chunk-6M42UNU6.js";
import {
  showOptions
} from "./chunk-5U3NJUAB.js";
import {
  choicesOf
} from "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import {
  profileOptions
} from "./chunk-K3JTXEZC.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  problemOf
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-JHZTVN7N.js";
import "./chunk-5CPPGAXC.js";
import "./chunk-WSBANQQ7.js";

// package.json
var package_default = {
  name: "aid",
  version: "0.1.0",
  description: "Label an issue and get a pull request that carries its own proof.",
  license: "MIT",
  type: "module",
  engines: {
    node: ">=20.19"
  },
  bin: {
    aid: "dist/cli.js"
  },
  files: [
    "dist",
    "action.yml",
    "config.schema.json",
    "docs"
  ],
  scripts: {
    test: "vitest run --project quick",
    "test:sandbox": "vitest run --project sandbox",
    "test:scenarios": "vitest run --project scenarios",
    "test:faults": "vitest run --project faults",
    "test:agents": "tsx test/rig/clis.ts && test/rig/offline.sh vitest run --project agents",
    "test:toolchains": "vitest run --project toolchains",
    "test:registries": "test/rig/offline.sh vitest run --project registries",
    "test:workflows": "test/real/workflows/run.sh",
    "test:browser": "vitest run --project browser",
    "test:install": "vitest run --project install",
    demo: "tsx test/demo/main.ts",
    bench: "tsx test/bench/main.ts",
    typecheck: "tsc && tsc -p src/hosts/dashboard/page",
    docs: "tsx scripts/docs/main.ts",
    lint: "oxlint --type-aware && prettier --check .",
    format: "prettier --write .",
    bundle: "tsx scripts/bundle.ts"
  },
  allowScripts: {
    esbuild: true
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/expressions": "0.3.61",
    "@babel/parser": "7.29.21",
    "@jridgewell/trace-mapping": "0.3.31",
    "@modelcontextprotocol/sdk": "1.32.3",
    "@octokit/rest": "22.0.1",
    "@probot/get-private-key": "2.1.1",
    "@secretlint/secretlint-rule-preset-recommend": "12.0.0",
    "@smithy/eventstream-codec": "4.5.2",
    "@types/ini": "4.1.1",
    "@types/mdast": "4.0.4",
    "@types/node": "20.19.43",
    "@types/picomatch": "4.0.3",
    ajv: "8.20.0",
    "ajv-formats": "3.0.1",
    aws4fetch: "1.0.20",
    "axe-core": "4.14.1",
    commander: "14.0.3",
    diff: "8.0.2",
    diff2html: "3.8.16",
    dompurify: "3.5.2",
    dotenv: "16.6.1",
    esbuild: "0.28.2",
    execa: "9.6.1",
    "fast-check": "4.11.1",
    "fastest-levenshtein": "1.0.16",
    fflate: "0.8.4",
    "file-type": "21.3.4",
    "github-markdown-css": "5.9.0",
    htmlparser2: "10.1.0",
    ini: "5.0.0",
    "libsodium-wrappers": "0.8.4",
    marked: "18.4.2",
    "mdast-util-from-markdown": "2.1.0",
    "mdast-util-gfm-table": "2.0.1",
    "micromark-extension-gfm-table": "2.1.2",
    oxlint: "1.99.0",
    "oxlint-tsgolint": "7.1.2000",
    picomatch: "4.0.7",
    pino: "10.4.0",
    "playwright-core": "1.66.1",
    preact: "11.3.0",
    prettier: "3.10.3",
    probot: "14.3.2",
    "smol-toml": "1.9.1",
    "string-argv": "0.4.0",
    "strip-json-comments": "5.0.3",
    tsx: "4.23.16",
    typescript: "7.1.2",
    unbash: "6.0.6",
    undici: "6.29.2",
    vitest: "4.1.12",
    yaml: "2.9.1",
    zod: "4.6.7"
  }
};

// src/hosts/cli/commands/options.ts
function addCommand(program2, usage, description, examples) {
  return withExamples(program2.command(usage).description(description), examples).option("--json", "print JSON");
}
function withExamples(command, examples) {
  return command.addHelpText("after", `
Examples:
${examples.map((example) => `  ${example}`).join("\n")}`);
}
var profileEffects = {
  difficulty: "how hard the task is, which picks the model",
  budget: "how dear a model may be",
  urgency: "how long aid waits for a busy provider",
  rigor: "how strictly the change is checked",
  kind: "the sort of work, by which aid advises on agents"
};
function withProfileOptions(command) {
  for (const name of profileOptions) {
    const description = `${profileEffects[name]}: ${choicesOf(name).join(", ")}`;
    command.addOption(new Option(`--${name} <value>`, description).helpGroup("Profile:"));
  }
  return command;
}
function networkOption(description = "close (allow-list) or open the network for this command, whatever the configuration says") {
  return new Option("--network <mode>", description).choices(["allow-list", "open"]);
}
function terminalOf(program2, host, { needsCommit = true } = {}) {
  return openTerminal(host, { dir: program2.opts().dir, needsCommit });
}

// src/hosts/cli/commands/project-commands.ts
function addProjectCommands(program2, host) {
  function terminal() {
    return terminalOf(program2, host, { needsCommit: false });
  }
  program2.commandsGroup("Set up:");
  addCommand(program2, "setup", "find your agents and the checks, for work in a terminal", [
    "aid setup",
    "aid setup --yes"
  ]).option("-y, --yes", "write a configuration without asking, unless there is one").action(
    async (flags) => (await import("./setup-FNRQZSBJ.js")).setup(flags, await terminal())
  );
  const init = addCommand(program2, "init", "write the workflow and the configuration, for work on GitHub", [
    "aid init",
    "aid init --yes --agents claude,codex --uses acme/aid@v0"
  ]).option("-y, --yes", "ask nothing, and overwrite nothing").option("--app", "write the workflow for a repository that uses aid's GitHub App").option("--uses <owner/repo@ref>", "your copy of aid, which the workflow will run").option("--agents <names>", "the agents to try, in order, as in claude,codex").option(
    "--auto-review",
    "review each pull request by someone with write access, when it is opened and after each push"
  ).addOption(networkOption("close (allow-list, the default) or open the network in a new configuration")).action(async (flags) => (await import("./init-IBNIFIHJ.js")).init(flags, await terminal()));
  for (const { flag, question } of providerQuestions)
    init.addOption(new Option(`--${flag} <value>`, question.replace("The", "the")).helpGroup("Providers:"));
  addCommand(program2, "doctor", "check this repository and this machine, and say how to mend what is wrong", [
    "aid doctor"
  ]).action(async (flags) => {
    process.exitCode = await (await import("./doctor-T3M6M7YI.js")).doctor(flags, await terminal());
  });
  addCommand(program2, "checks", "print the set-up and the checks, where each came from, and what was left out", [
    "aid checks"
  ]).action(async (flags) => (await import("./checks-3CY3JC72.js")).showChecks(flags, await terminal()));
  withProfileOptions(
    addCommand(
      program2,
      "advise [brief...]",
      "show how each agent has done in this repository, and recommend an order for them",
      ['aid advise "Add request validation" --difficulty moderate']
    )
  ).action(
    async (words, flags) => (await import("./advise-HJLEUXDE.js")).advise({ ...flags, brief: words.join(" ") }, await terminalOf(program2, host))
  );
  addCommand(program2, "serve", "run the GitHub App's server", [
    "aid serve --register https://aid.example.com",
    "aid serve"
  ]).option("--register <url>", "register a new App for a server at this public address, and exit").option("--org <name>", "with --register: the organisation that owns the App").action(async ({ register: url, org, json }) => {
    if (url === void 0) await (await import("./serve-PZ7KJAHR.js")).serve(host);
    else await (await import("./register-app-ROTRH2H2.js")).register({ url, org, json }, host);
  });
}

// src/hosts/cli/commands/task-commands.ts
var aboutForce = "go ahead even if the commit is not verified, or an auditor says BLOCK";
function addTaskCommands(program2, host) {
  function terminal() {
    return terminalOf(program2, host, { needsCommit: false });
  }
  program2.commandsGroup("Follow tasks (any unique start of an id will do):");
  addCommand(program2, "list", "list this repository's tasks, and what they cost", ["aid list --json"]).action(
    async (flags) => (await import("./list-4W2HK4CY.js")).list(flags, await terminal())
  );
  addCommand(program2, "watch <id>", "show a task's steps as they happen. Ctrl-C leaves it running", [
    "aid watch t3f"
  ]).action(async (id, flags) => {
    process.exitCode = await (await import("./watch-E6TFSUMY.js")).watch(id, flags, await terminal());
  });
  addCommand(program2, "wait <ids...>", "wait for tasks, and exit with 0 only if all of them succeeded", [
    "aid wait t3f t9c && aid merge t3f"
  ]).action(async (ids, flags) => {
    process.exitCode = await (await import("./watch-E6TFSUMY.js")).wait(ids, flags, await terminal());
  });
  const show = addCommand(program2, "show", "print a task's report", [
    "aid show t3f --summary",
    "aid show t3f --diff | git apply"
  ]).argument("<id>", "the task").argument("[agent]", "with --diff after a race: the agent whose change to print").action(
    async (id, entrant, flags) => (await import("./show-NOWAKQ7G.js")).show(id, { ...flags, entrant }, await terminal())
  );
  for (const [name, description] of Object.entries(showOptions)) {
    const others = Object.keys(showOptions).filter((other) => other !== name);
    show.addOption(new Option(`--${name}`, description).conflicts(others));
  }
  show.option("--full", "with --output: the final message of every run and auditor");
  addCommand(program2, "stop <id>", "stop a task, and keep its work so far", ["aid stop t3f"]).action(
    async (id, flags) => (await import("./watch-E6TFSUMY.js")).stop(id, flags, await terminal())
  );
  addCommand(
    program2,
    "dashboard",
    "show this clone's tasks in a browser. If GH_TOKEN is set, also show the tasks on GitHub",
    ["aid dashboard", "GH_TOKEN=$(gh auth token) aid dashboard --port 4000"]
  ).option("--port <number>", "the port to listen on. Without it, aid picks a free one", portNumber).action(
    async (flags) => (await import("./dashboard-MBAU5HGM.js")).dashboard(flags, await terminal())
  );
  program2.commandsGroup("Decide:");
  addCommand(program2, "merge <id>", "bring a task's commit into the current branch", ["aid merge t3f"]).option("--force", aboutForce).action(
    async (id, flags) => (await import("./merge-JYNGHV5L.js")).merge(id, flags, await terminal())
  );
  addCommand(program2, "accept <id>", "record that you accept a task's present commit", ["aid accept t3f --merge"]).option("--merge", "also merge it").option("--force", aboutForce).action(
    async (id, flags) => (await import("./accept-or-reject-FEL47JEV.js")).accept(id, flags, await terminal())
  );
  addCommand(program2, "reject <id> [reason...]", "record that you reject a task's change, and keep its work", [
    'aid reject t3f "It changes the public API"'
  ]).action(
    async (id, words, flags) => (await import("./accept-or-reject-FEL47JEV.js")).reject(id, words, flags, await terminal())
  );
  addCommand(program2, "gc", "remove the branches and working files of tasks that are accepted and merged", [
    "aid gc",
    "aid gc --task t3f"
  ]).option("--task <id>", "only this task").action(
    async (flags) => (await import("./gc-MD2XO2XW.js")).gc(flags, await terminal())
  );
}
function portNumber(text) {
  if (/^\d+$/.test(text.trim()) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("Use a number, such as 4000.");
}

// src/hosts/cli/commands/work-commands.ts
function addWorkCommands(program2, host) {
  async function start(flags, work) {
    if (!flags.bg) return void (process.exitCode = await work(await terminalOf(program2, host)));
    const { detached, startInBackground } = await import("./background-FXBLE25W.js");
    const isDetached = program2.opts().detached;
    process.exitCode = await (isDetached ? work(detached(await terminalOf(program2, host))) : startInBackground(flags));
  }
  program2.commandsGroup("Start work:");
  const run = addCommand(program2, "run", "do a task in a checkout of its own, and leave a branch and a report", [
    'aid run "Fix the rounding"',
    'aid run codex "Add request validation" --worktree feat/request-validation --bg',
    'aid run "Fix the rounding" --race --agents claude,codex',
    'aid run gemini "Summarize the design" --dir ../other --read-only -o summary.md'
  ]);
  withChangeOptions(run).usage("[options] [agent] [brief...]").argument("[brief...]", "what to do. An agent's name may come first, with the brief in quotes after it").addOption(new Option("--file <path>", "read the brief from a file, or from stdin with -").conflicts("issue")).option("--issue <number>", "take the brief from a GitHub issue", issueNumber).addOption(new Option("--worktree <branch>", "the name of the task's new branch").conflicts(["readOnly", "plan"])).option("--read-only", "answer, and change nothing").option("--plan", "print a short plan, and change nothing").option("-o, --output <file>", "also write the report to a file. With --read-only or --plan, write the answer").action(
    (words, flags) => start(flags, async (terminal) => (await import("./run-RCGV3ZY6.js")).run(words, flags, terminal))
  );
  const fix = addCommand(program2, "fix <id> [request...]", "add a commit to a task's branch", [
    'aid fix t3f "Also handle the empty body"',
    "aid fix t3f --agents claude    # fixes what the audit found"
  ]);
  withChangeOptions(fix).action(
    (id, words, flags) => start(flags, async (terminal) => (await import("./fix-and-review-JAT4W5PU.js")).fix(id, words, flags, terminal))
  );
  const reviews = [
    ["audit", "have agents give a verdict on a task, or on the current branch"],
    ["review", "have agents look for faults in a task, or in the current branch"]
  ];
  for (const [kind, description] of reviews) {
    const examples = [`aid ${kind} t3f claude,codex`, `aid ${kind}    # the current branch`];
    withAgentOptions(addCommand(program2, kind, description, examples), "the agents, which all work at the same time").argument("[id]", "the task").argument("[agents...]", "the same as --agents").action(
      (_id, _agents, flags, { args }) => start(flags, async (terminal) => (await import("./fix-and-review-JAT4W5PU.js")).review(kind, args, flags, terminal))
    );
  }
  addCommand(program2, "verify", "run the checks on a branch and compare it with the default branch. No agent runs", [
    "aid verify my-branch"
  ]).argument("[ref]", "the branch or commit", "HEAD").addOption(networkOption()).action(
    (ref, flags) => start(
      flags,
      async (terminal) => (await import("./judge-branch-74ZICX67.js")).judgeBranch("verify", ref, flags, terminal)
    )
  );
  addCommand(program2, "batch <file>", "run the tasks of a TOML file side by side, or resume them", [
    "aid batch tasks.toml"
  ]).addOption(networkOption()).action(
    (file, flags) => start(flags, async (terminal) => (await import("./batch-MYO3NNET.js")).batch(file, flags, terminal))
  );
}
function withAgentOptions(command, aboutAgents) {
  return withProfileOptions(command).option("--agents <names>", `${aboutAgents}, as in claude,codex`).option("--bg", "print the task's id, and go on in the background").addOption(networkOption());
}
function withChangeOptions(command) {
  return withAgentOptions(command, "the agents to try, in order").addOption(
    new Option("--race", "start the agents at once, and take the best change").conflicts(["readOnly", "plan"])
  ).option("--no-race", "try the agents one after another, even if the configuration asks for a race").option(
    "--verify [command]",
    "the command that checks the change, or false for no checks. With no value, aid runs the configured or detected checks"
  );
}
function issueNumber(text) {
  if (/^#?[1-9]\d*$/.test(text.trim())) return Number(text.trim().replace("#", ""));
  throw new InvalidArgumentError("Use a number, such as 42.");
}

// src/hosts/cli/main.ts
var hostEnvironment = readHostEnvironment();
var program = new Command("aid").description(package_default.description).version(package_default.version).option("--dir <folder>", "the repository, in place of the current folder's").addOption(new Option("--detached").hideHelp()).configureHelp({ showGlobalOptions: true }).exitOverride();
withExamples(program, [
  "aid setup",
  'aid run codex "Add request validation" --bg',
  "aid list",
  'aid fix ID "Also handle the empty body"',
  "aid merge ID"
]);
for (const add of [addWorkCommands, addTaskCommands, addProjectCommands]) add(program, hostEnvironment);
for (const output of [process.stdout, process.stderr]) output.on("error", () => void 0);
program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const { what, remedy } = problemOf(error);
    console.error(printableLines(`aid: ${what} ${remedy}`, hostEnvironment.redactor).join("\n"));
    process.exitCode = error instanceof UsageProblem ? 2 : 1;
  }
});
