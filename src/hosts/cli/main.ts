#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { problemOf, UsageProblem } from "../../task/problem.ts";
import { printableLines, readHostEnvironment } from "../host-process.ts";
import { addProjectCommands } from "./commands/project-commands.ts";
import { addTaskCommands } from "./commands/task-commands.ts";
import { addWorkCommands } from "./commands/work-commands.ts";
import { withExamples } from "./commands/options.ts";
import "../configure-zod.ts";

const hostEnvironment = readHostEnvironment();
const program = new Command("aid")
  .description(manifest.description)
  .version(manifest.version)
  .option("--dir <folder>", "the repository, in place of the current folder's")
  // `--bg` gives this to the process that it starts.
  .addOption(new Option("--detached").hideHelp())
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();
withExamples(program, [
  "aid setup",
  'aid run codex "Add request validation" --bg',
  "aid list",
  'aid fix ID "Also handle the empty body"',
  "aid merge ID",
]);

for (const add of [addWorkCommands, addTaskCommands, addProjectCommands]) add(program, hostEnvironment);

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
