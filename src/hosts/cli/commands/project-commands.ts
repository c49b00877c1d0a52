import { type Command, Option } from "commander";
import type { HostEnvironment } from "../../host-process.ts";
import type { AdviseFlags } from "../advise.ts";
import type { InitFlags } from "../init/init-plan.ts";
import { providerQuestions } from "../init/provider-questions.ts";
import type { JsonFlag, Terminal } from "../terminal.ts";
import { addCommand, networkOption, terminalOf, withProfileOptions } from "./options.ts";

/** The commands that set a project up, or tell about it. Each loads its code only when it is given. */
export function addProjectCommands(program: Command, host: HostEnvironment): void {
  function terminal(): Promise<Terminal> {
    return terminalOf(program, host, { needsCommit: false });
  }

  program.commandsGroup("Set up:");
  addCommand(program, "setup", "find your agents and the checks, for work in a terminal", [
    "aid setup",
    "aid setup --yes",
  ])
    .option("-y, --yes", "write a configuration without asking, unless there is one")
    .action(async (flags: JsonFlag & { yes?: boolean }) =>
      (await import("../setup.ts")).setup(flags, await terminal()),
    );

  const init = addCommand(program, "init", "write the workflow and the configuration, for work on GitHub", [
    "aid init",
    "aid init --yes --agents claude,codex --uses acme/aid@v0",
  ])
    .option("-y, --yes", "ask nothing, and overwrite nothing")
    .option("--app", "write the workflow for a repository that uses aid's GitHub App")
    .option("--uses <owner/repo@ref>", "your copy of aid, which the workflow will run")
    .option("--agents <names>", "the agents to try, in order, as in claude,codex")
    .option(
      "--auto-review",
      "review each pull request by someone with write access, when it is opened and after each push",
    )
    .addOption(networkOption("close (allow-list, the default) or open the network in a new configuration"))
    .action(async (flags: InitFlags) => (await import("../init/init.ts")).init(flags, await terminal()));
  for (const { flag, question } of providerQuestions)
    init.addOption(new Option(`--${flag} <value>`, question.replace("The", "the")).helpGroup("Providers:"));

  addCommand(program, "doctor", "check this repository and this machine, and say how to mend what is wrong", [
    "aid doctor",
  ]).action(async (flags: JsonFlag) => {
    process.exitCode = await (await import("../doctor/doctor.ts")).doctor(flags, await terminal());
  });

  addCommand(program, "checks", "print the set-up and the checks, where each came from, and what was left out", [
    "aid checks",
  ]).action(async (flags: JsonFlag) => (await import("../checks.ts")).showChecks(flags, await terminal()));

  withProfileOptions(
    addCommand(
      program,
      "advise [brief...]",
      "show how each agent has done in this repository, and recommend an order for them",
      ['aid advise "Add request validation" --difficulty moderate'],
    ),
  ).action(async (words: string[], flags: AdviseFlags) =>
    (await import("../advise.ts")).advise({ ...flags, brief: words.join(" ") }, await terminalOf(program, host)),
  );

  addCommand(program, "serve", "run the GitHub App's server", [
    "aid serve --register https://aid.example.com",
    "aid serve",
  ])
    .option("--register <url>", "register a new App for a server at this public address, and exit")
    .option("--org <name>", "with --register: the organisation that owns the App")
    .action(async ({ register: url, org, json }: JsonFlag & { register?: string; org?: string }) => {
      if (url === undefined) await (await import("../../server/serve.ts")).serve(host);
      else await (await import("../../server/register-app.ts")).register({ url, org, json }, host);
    });
}
