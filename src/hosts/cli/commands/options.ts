import { type Command, Option } from "commander";
import { choicesOf } from "../../../config/parse-options.ts";
import { profileOptions } from "../../../task/profile.ts";
import type { HostEnvironment } from "../../host-process.ts";
import { openTerminal, type Terminal } from "../terminal.ts";

/** A command that takes `--json`, and whose help ends in these examples. */
export function addCommand(program: Command, usage: string, description: string, examples: readonly string[]): Command {
  return withExamples(program.command(usage).description(description), examples).option("--json", "print JSON");
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

export function withProfileOptions(command: Command): Command {
  for (const name of profileOptions)
    command.addOption(new Option(`--${name} <value>`, choicesOf(name).join(", ")).helpGroup("Profile:"));
  return command;
}

export function networkOption(
  description = "close (allow-list) or open the network for this command, whatever the configuration says",
): Option {
  return new Option("--network <mode>", description).choices(["allow-list", "open"]);
}

/** The terminal of the repository that the command line names. */
export function terminalOf(program: Command, host: HostEnvironment, { needsCommit = true } = {}): Promise<Terminal> {
  return openTerminal(host, { dir: program.opts<{ dir?: string }>().dir, needsCommit });
}
