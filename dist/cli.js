#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError,
  InvalidArgumentError,
  Option,
  providerQuestions
} from "./chunk-E3P3FBNH.js";
import {
  openTerminal
} from "./chunk-SOQGZIAE.js";
import {
  printableLines,
  readHostEnvironment
} from "./chunk-JB3VBW4G.js";
import "./chunk-PPTDP4PQ.js";
import "./chunk-HFNJ4EJM.js";
import {
  showOptions
} from "./chunk-5U3NJUAB.js";
import {
  choicesOf
} from "./chunk-FLEJ2QSM.js";
import "./chunk-NPXRBTOW.js";
import "./chunk-3TUS464V.js";
import "./chunk-YDYGYT4I.js";
import "./chunk-T3OS5CRE.js";
import {
  profileOptions
} from "./chunk-6BZSWHTN.js";
import "./chunk-S64EUMOM.js";
import "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  UsageProblem,
  problemOf
} from "./chunk-UTQKII6W.js";
import "./chunk-V5O4CATJ.js";
import "./chunk-RMGGE4FS.js";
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
    commander: "14.0.3",
    diff: "8.0.2",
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

// src/hosts/cli/main.ts
var hostEnvironment = readHostEnvironment();
var program = new Command("aid").description(package_default.description).version(package_default.version).exitOverride();
withProfileOptions(program.command("run")).description("do a task in a checkout of its own, and leave a branch and a report").argument("[brief...]", "what to do").addOption(new Option("--file <path>", "read the brief from a file, or from stdin with -").conflicts("issue")).option("--issue <number>", "take the brief from a GitHub issue", issueNumber).option("--agents <names>", "the fallback order, as in claude,codex").addOption(new Option("--race", "start the agents at once, and take the best change").conflicts(["readOnly", "plan"])).option("--no-race", "use the fallback order, whatever the configuration says").option("--verify <command>", "the check command, or false for none").addOption(networkOption()).option("--read-only", "answer, and change nothing").option("--plan", "print a short plan, and change nothing").option("-o, --output <file>", "also write the answer, or else the report, to a file").option("--json", "print the result as one JSON object").action(async (words, flags) => {
  const { run } = await import("./run-GCH6S2FU.js");
  process.exitCode = await run(words.join(" "), flags, await openTerminal(hostEnvironment));
});
program.command("checks").description("print the set-up and the checks, where each came from, and what was left out").option("--json", "print them as one JSON object").action(async (flags) => {
  const { showChecks } = await import("./checks-DZZX5YPA.js");
  await showChecks(flags, await openTerminal(hostEnvironment, { needsCommit: false }));
});
program.command("verify").description("judge a branch against the default branch, with no agent").argument("[ref]", "the branch or commit", "HEAD").addOption(networkOption()).option("--json", "print the result as one JSON object").action(async (ref, flags) => {
  const { verifyBranch } = await import("./verify-branch-OQHMD4AQ.js");
  process.exitCode = await verifyBranch(ref, flags, await openTerminal(hostEnvironment));
});
var showCommand = program.command("show").description("print a saved task's report").argument("<id>", "the id that `aid run` printed").argument("[agent]", "with --diff after a race: the agent whose change to print").action(async (id, entrant, flags) => {
  const { show } = await import("./show-JCHQ6S4H.js");
  await show(id, { ...flags, entrant }, await openTerminal(hostEnvironment));
});
for (const [name, description] of Object.entries(showOptions)) {
  const others = Object.keys(showOptions).filter((other) => other !== name);
  showCommand.addOption(new Option(`--${name}`, description).conflicts(others));
}
withProfileOptions(program.command("advise")).description("show each agent's record in this repository, and the chain that it recommends").option("--json", "print the advice as one JSON object").action(async (flags) => {
  const { advise } = await import("./advise-USRZEUGB.js");
  await advise(flags, await openTerminal(hostEnvironment));
});
program.command("batch").description("run the tasks of a TOML file side by side, or resume them").argument("<file>", "the batch").addOption(networkOption()).option("--json", "print the results as one JSON object").action(async (file, flags) => {
  const { batch } = await import("./batch-5AOZYSNE.js");
  process.exitCode = await batch(file, flags, await openTerminal(hostEnvironment));
});
var initCommand = program.command("init").description("write the workflow and the configuration for this repository").option("-y, --yes", "ask nothing, and overwrite nothing").option("--app", "write the workflow that aid's GitHub App dispatches").option("--uses <owner/repo@ref>", "where the action lives").option("--agents <names>", "the fallback order, as in claude,codex").option("--auto-review", "review writers' pull requests when they are opened, and after each push").addOption(networkOption("the network's mode in a new configuration (default: allow-list)")).action(async (flags) => {
  const { init } = await import("./init-DZ657A3P.js");
  await init(flags, await openTerminal(hostEnvironment, { needsCommit: false }));
});
for (const { flag, question } of providerQuestions)
  initCommand.addOption(new Option(`--${flag} <value>`, question.replace("The", "the")).helpGroup("Providers:"));
program.command("doctor").description("check this repository and this machine, and say how to mend what is wrong").action(async () => {
  const { doctor } = await import("./doctor-BHMYH6LV.js");
  process.exitCode = await doctor(await openTerminal(hostEnvironment));
});
program.command("serve").description("run the GitHub App's server").option("--register <url>", "register a new App for a server at this public address, and exit").option("--org <name>", "with --register: the organisation that owns the App").action(async ({ register: url, org }) => {
  if (url === void 0) await (await import("./serve-XTTRZSAT.js")).serve(hostEnvironment);
  else await (await import("./register-app-3QEKR7SE.js")).register({ url, org }, hostEnvironment);
});
function withProfileOptions(command) {
  for (const name of profileOptions)
    command.addOption(new Option(`--${name} <value>`, choicesOf(name).join(", ")).helpGroup("Profile:"));
  return command;
}
function networkOption(description = "the network's mode, in place of the configuration's") {
  return new Option("--network <mode>", description).choices(["allow-list", "open"]);
}
function issueNumber(text) {
  if (/^#?[1-9]\d*$/.test(text.trim())) return Number(text.trim().replace("#", ""));
  throw new InvalidArgumentError("Use a number, such as 42.");
}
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
