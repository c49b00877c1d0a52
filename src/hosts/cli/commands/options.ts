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

const profileEffects: Record<(typeof profileOptions)[number], string> = {
  difficulty: "how hard the task is, which picks the model",
  budget: "how dear a model may be",
  urgency: "how long aid waits for a busy provider",
  rigor: "how strictly the change is checked",
  kind: "the sort of work, by which aid advises on agents",
};

export function withProfileOptions(command: Command): Command {
  for (const name of profileOptions) {
    const description = `${profileEffects[name]}: ${choicesOf(name).join(", ")}`;
    command.addOption(new Option(`--${name} <value>`, description).helpGroup("Profile:"));
  }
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
