#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { choicesOf } from "../../config/parse-options.ts";
import { problemOf, UsageProblem } from "../../task/problem.ts";
import { profileOptions } from "../../task/profile.ts";
import { showOptions } from "../../task/show-options.ts";
import { printableLines, readHostEnvironment } from "../host-process.ts";
import type { AdviseFlags } from "./advise.ts";
import type { InitFlags } from "./init/init-plan.ts";
import { providerQuestions } from "./init/provider-questions.ts";
import type { NetworkFlag } from "./local-sandbox.ts";
import type { RunFlags } from "./run.ts";
import type { ShowFlags } from "./show.ts";
import { openTerminal } from "./terminal.ts";
import "../configure-zod.ts";

const hostEnvironment = readHostEnvironment();
const program = new Command("aid").description(manifest.description).version(manifest.version).exitOverride();

withProfileOptions(program.command("run"))
  .description("do a task in a checkout of its own, and leave a branch and a report")
  .argument("[brief...]", "what to do")
  .addOption(new Option("--file <path>", "read the brief from a file, or from stdin with -").conflicts("issue"))
  .option("--issue <number>", "take the brief from a GitHub issue", issueNumber)
  .option("--agents <names>", "the fallback order, as in claude,codex")
  .addOption(new Option("--race", "start the agents at once, and take the best change").conflicts(["readOnly", "plan"]))
  .option("--no-race", "use the fallback order, whatever the configuration says")
  .option("--verify <command>", "the check command, or false for none")
  .addOption(networkOption())
  .option("--read-only", "answer, and change nothing")
  .option("--plan", "print a short plan, and change nothing")
  .option("-o, --output <file>", "also write the answer, or else the report, to a file")
  .option("--json", "print the result as one JSON object")
  .action(async (words: string[], flags: RunFlags) => {
    const { run } = await import("./run.ts");
    process.exitCode = await run(words.join(" "), flags, await openTerminal(hostEnvironment));
  });

program
  .command("checks")
  .description("print the set-up and the checks, where each came from, and what was left out")
  .option("--json", "print them as one JSON object")
  .action(async (flags: { json?: boolean }) => {
    const { showChecks } = await import("./checks.ts");
    await showChecks(flags, await openTerminal(hostEnvironment, { needsCommit: false }));
  });

program
  .command("verify")
  .description("judge a branch against the default branch, with no agent")
  .argument("[ref]", "the branch or commit", "HEAD")
  .addOption(networkOption())
  .option("--json", "print the result as one JSON object")
  .action(async (ref: string, flags: NetworkFlag & { json?: boolean }) => {
    const { verifyBranch } = await import("./verify-branch.ts");
    process.exitCode = await verifyBranch(ref, flags, await openTerminal(hostEnvironment));
  });

const showCommand = program
  .command("show")
  .description("print a saved task's report")
  .argument("<id>", "the id that `aid run` printed")
  .argument("[agent]", "with --diff after a race: the agent whose change to print")
  .action(async (id: string, entrant: string | undefined, flags: ShowFlags) => {
    const { show } = await import("./show.ts");
    await show(id, { ...flags, entrant }, await openTerminal(hostEnvironment));
  });
for (const [name, description] of Object.entries(showOptions)) {
  const others = Object.keys(showOptions).filter((other) => other !== name);
  showCommand.addOption(new Option(`--${name}`, description).conflicts(others));
}

withProfileOptions(program.command("advise"))
  .description("show each agent's record in this repository, and the chain that it recommends")
  .option("--json", "print the advice as one JSON object")
  .action(async (flags: AdviseFlags) => {
    const { advise } = await import("./advise.ts");
    await advise(flags, await openTerminal(hostEnvironment));
  });

program
  .command("batch")
  .description("run the tasks of a TOML file side by side, or resume them")
  .argument("<file>", "the batch")
  .addOption(networkOption())
  .option("--json", "print the results as one JSON object")
  .action(async (file: string, flags: NetworkFlag & { json?: boolean }) => {
    const { batch } = await import("./batch/batch.ts");
    process.exitCode = await batch(file, flags, await openTerminal(hostEnvironment));
  });

const initCommand = program
  .command("init")
  .description("write the workflow and the configuration for this repository")
  .option("-y, --yes", "ask nothing, and overwrite nothing")
  .option("--app", "write the workflow that aid's GitHub App dispatches")
  .option("--uses <owner/repo@ref>", "where the action lives")
  .option("--agents <names>", "the fallback order, as in claude,codex")
  .option("--auto-review", "review writers' pull requests when they are opened, and after each push")
  .addOption(networkOption("the network's mode in a new configuration (default: allow-list)"))
  .action(async (flags: InitFlags) => {
    const { init } = await import("./init/init.ts");
    await init(flags, await openTerminal(hostEnvironment, { needsCommit: false }));
  });
for (const { flag, question } of providerQuestions)
  initCommand.addOption(new Option(`--${flag} <value>`, question.replace("The", "the")).helpGroup("Providers:"));

program
  .command("doctor")
  .description("check this repository and this machine, and say how to mend what is wrong")
  .action(async () => {
    const { doctor } = await import("./doctor/doctor.ts");
    process.exitCode = await doctor(await openTerminal(hostEnvironment));
  });

program
  .command("serve")
  .description("run the GitHub App's server")
  .option("--register <url>", "register a new App for a server at this public address, and exit")
  .option("--org <name>", "with --register: the organisation that owns the App")
  .action(async ({ register: url, org }: { register?: string; org?: string }) => {
    if (url === undefined) await (await import("../server/serve.ts")).serve(hostEnvironment);
    else await (await import("../server/register-app.ts")).register({ url, org }, hostEnvironment);
  });

function withProfileOptions(command: Command): Command {
  for (const name of profileOptions)
    command.addOption(new Option(`--${name} <value>`, choicesOf(name).join(", ")).helpGroup("Profile:"));
  return command;
}

function networkOption(description = "the network's mode, in place of the configuration's"): Option {
  return new Option("--network <mode>", description).choices(["allow-list", "open"]);
}

function issueNumber(text: string): number {
  if (/^#?[1-9]\d*$/.test(text.trim())) return Number(text.trim().replace("#", ""));
  throw new InvalidArgumentError("Use a number, such as 42.");
}

// `head` closes its pipe early, Ctrl-C also ends a `tee`, and a terminal may be closed. The work must still be saved.
for (const output of [process.stdout, process.stderr]) output.on("error", () => undefined);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const { what, remedy } = problemOf(error);
    console.error(printableLines(`aid: ${what} ${remedy}`, hostEnvironment.redactor).join("\n"));
    process.exitCode = error instanceof UsageProblem ? 2 : 1;
  }
});
