import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  commandsOfProject
} from "./chunk-UNVUW2JX.js";
import {
  filesIn
} from "./chunk-JU4DOV6A.js";
import {
  loadSettings
} from "./chunk-UHIRRWQV.js";
import {
  openProject
} from "./chunk-MDZLCGBX.js";
import {
  configPath
} from "./chunk-7B3UNI26.js";
import {
  print
} from "./chunk-NCZ2QZ4U.js";
import {
  blocks,
  code
} from "./chunk-V5O4CATJ.js";

// src/hosts/cli/checks.ts
async function showChecks(flags, { local, variables, redactor }) {
  const { config } = await loadSettings(filesIn(local.root), variables, {});
  const commands = await commandsOfProject(config, await openProject(local.root));
  if (flags.json) console.log(JSON.stringify(withSources(commands, config)));
  else print(describeCommands(commands, config), redactor);
}
function describeCommands(commands, config) {
  const { setup, setupSources, checks, omitted, ignored } = withSources(commands, config);
  const noChecks = config.verify === false ? "`verify` is `false`" : `set \`verify\` in ${configPath} to your tests`;
  return blocks(
    section(
      "Set-up",
      setup.map((command, index) => entry(command, setupSources[index]))
    ) || "Set-up: none",
    section(
      "Checks",
      checks.map(({ command, source }) => entry(command, source))
    ) || `Checks: none (${noChecks})`,
    section("Left out", omitted.map(withReason)),
    section("Never run", ignored.map(withReason))
  );
}
function withSources(commands, config) {
  const { setup, setupSources, checks, omitted, ignored = [] } = commands;
  function sourceOf(key) {
    return config[key] === void 0 ? "detected" : configPath;
  }
  return {
    setup,
    setupSources: setup.map((command) => setupSources?.[command] ?? sourceOf("setup")),
    checks: checks.map(({ name, command, source = sourceOf("verify"), gate }) => ({
      name,
      command,
      source,
      fallback: gate?.fallback?.check.command
    })),
    omitted,
    ignored
  };
}
function withReason({ name, why, source }) {
  return `${entry(name, source)}, because ${why}`;
}
function entry(command, source = "detected") {
  return command.includes("\n") ? `A script (${source})
${command.replaceAll(/^/gm, "    ")}` : `${code(command)} (${source})`;
}
function section(title, entries) {
  if (entries.length === 0) return "";
  return entries.length === 1 ? `${title}: ${entries.join()}` : [`${title}:`, ...entries].join("\n  ");
}

export {
  showChecks,
  describeCommands,
  withSources
};
