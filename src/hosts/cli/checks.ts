import type { OmittedGate, ProjectCommands } from "../../checks/detect/detect-commands.ts";
import { commandsOfProject } from "../../checks/detect/find-commands.ts";
import { openProject } from "../../checks/detect/project-files.ts";
import type { Config } from "../../config/config-schema.ts";
import { loadSettings } from "../../config/load-settings.ts";
import { filesIn } from "../../config/read-file.ts";
import { configPath } from "../../config/trigger-label.ts";
import { blocks, code } from "../../markdown/elements.ts";
import { print, type Terminal } from "./terminal.ts";

/** `aid checks`. It reads the working tree, and runs none of the repository's code. */
export async function showChecks(flags: { json?: boolean }, { local, variables, redactor }: Terminal): Promise<void> {
  const { config } = await loadSettings(filesIn(local.root), variables, {});
  const commands = await commandsOfProject(config, await openProject(local.root));
  if (flags.json) console.log(JSON.stringify(withSources(commands, config)));
  else print(describeCommands(commands, config), redactor);
}

/** Set-up and checks, where each came from, and what was left out. */
export function describeCommands(commands: ProjectCommands, config: Config): string {
  const { setup, setupSources, checks, omitted, ignored } = withSources(commands, config);
  const noChecks = config.verify === false ? "`verify` is `false`" : `set \`verify\` in ${configPath} to your tests`;
  return blocks(
    section(
      "Set-up",
      setup.map((command, index) => entry(command, setupSources[index])),
    ) || "Set-up: none",
    section(
      "Checks",
      checks.map(({ command, source }) => entry(command, source)),
    ) || `Checks: none (${noChecks})`,
    section("Left out", omitted.map(withReason)),
    section("Never run", ignored.map(withReason)),
  );
}

interface CommandsWithSources {
  setup: string[];
  /** One for each command of `setup`. */
  setupSources: string[];
  checks: { name: string; command: string; source: string; fallback?: string }[];
  omitted: OmittedGate[];
  ignored: OmittedGate[];
}

export function withSources(commands: ProjectCommands, config: Config): CommandsWithSources {
  const { setup, setupSources, checks, omitted, ignored = [] } = commands;
  function sourceOf(key: "setup" | "verify"): string {
    return config[key] === undefined ? "detected" : configPath;
  }
  return {
    setup,
    setupSources: setup.map((command) => setupSources?.[command] ?? sourceOf("setup")),
    checks: checks.map(({ name, command, source = sourceOf("verify"), gate }) => ({
      name,
      command,
      source,
      fallback: gate?.fallback?.check.command,
    })),
    omitted,
    ignored,
  };
}

function withReason({ name, why, source }: OmittedGate): string {
  return `${entry(name, source)}, because ${why}`;
}

function entry(command: string, source = "detected"): string {
  return command.includes("\n")
    ? `A script (${source})\n${command.replaceAll(/^/gm, "    ")}`
    : `${code(command)} (${source})`;
}

function section(title: string, entries: readonly string[]): string {
  if (entries.length === 0) return "";
  return entries.length === 1 ? `${title}: ${entries.join()}` : [`${title}:`, ...entries].join("\n  ");
}
