import { type Command, InvalidArgumentError, Option } from "commander";
import { showOptions } from "../../../task/show-options.ts";
import type { HostEnvironment } from "../../host-process.ts";
import type { DecisionFlags } from "../decide/merge.ts";
import type { ShowFlags } from "../show.ts";
import type { JsonFlag, Terminal } from "../terminal.ts";
import { addCommand, terminalOf } from "./options.ts";

const aboutForce = "go ahead even if the commit is not verified, or an auditor says BLOCK";

/** The commands that follow saved tasks, and decide on them. Each loads its code only when it is given. */
export function addTaskCommands(program: Command, host: HostEnvironment): void {
  function terminal(): Promise<Terminal> {
    return terminalOf(program, host, { needsCommit: false });
  }

  program.commandsGroup("Follow tasks (any unique start of an id will do):");
  addCommand(program, "list", "list this repository's tasks, and what they cost", ["aid list --json"]).action(
    async (flags: JsonFlag) => (await import("../list.ts")).list(flags, await terminal()),
  );

  addCommand(program, "watch <id>", "show a task's steps as they happen. Ctrl-C leaves it running", [
    "aid watch t3f",
  ]).action(async (id: string, flags: JsonFlag) => {
    process.exitCode = await (await import("../watch.ts")).watch(id, flags, await terminal());
  });

  addCommand(program, "wait <ids...>", "wait for tasks, and exit with 0 only if all of them succeeded", [
    "aid wait t3f t9c && aid merge t3f",
  ]).action(async (ids: string[], flags: JsonFlag) => {
    process.exitCode = await (await import("../watch.ts")).wait(ids, flags, await terminal());
  });

  const show = addCommand(program, "show", "print a task's report", [
    "aid show t3f --summary",
    "aid show t3f --diff | git apply",
  ])
    .argument("<id>", "the task")
    .argument("[agent]", "with --diff after a race: the agent whose change to print")
    .action(async (id: string, entrant: string | undefined, flags: ShowFlags) =>
      (await import("../show.ts")).show(id, { ...flags, entrant }, await terminal()),
    );
  for (const [name, description] of Object.entries(showOptions)) {
    const others = Object.keys(showOptions).filter((other) => other !== name);
    show.addOption(new Option(`--${name}`, description).conflicts(others));
  }
  show.option("--full", "with --output: the final message of every run and auditor");

  addCommand(program, "stop <id>", "stop a task, and keep its work so far", ["aid stop t3f"]).action(
    async (id: string, flags: JsonFlag) => (await import("../watch.ts")).stop(id, flags, await terminal()),
  );

  addCommand(
    program,
    "dashboard",
    "show this clone's tasks in a browser. If GH_TOKEN is set, also show the tasks on GitHub",
    ["aid dashboard", "GH_TOKEN=$(gh auth token) aid dashboard --port 4000"],
  )
    .option("--port <number>", "the port to listen on. Without it, aid picks a free one", portNumber)
    .action(async (flags: JsonFlag & { port?: number }) =>
      (await import("../dashboard/dashboard.ts")).dashboard(flags, await terminal()),
    );

  program.commandsGroup("Decide:");
  addCommand(program, "merge <id>", "bring a task's commit into the current branch", ["aid merge t3f"])
    .option("--force", aboutForce)
    .action(async (id: string, flags: DecisionFlags) =>
      (await import("../decide/merge.ts")).merge(id, flags, await terminal()),
    );

  addCommand(program, "accept <id>", "record that you accept a task's present commit", ["aid accept t3f --merge"])
    .option("--merge", "also merge it")
    .option("--force", aboutForce)
    .action(async (id: string, flags: DecisionFlags) =>
      (await import("../decide/accept-or-reject.ts")).accept(id, flags, await terminal()),
    );

  addCommand(program, "reject <id> [reason...]", "record that you reject a task's change, and keep its work", [
    'aid reject t3f "It changes the public API"',
  ]).action(async (id: string, words: string[], flags: JsonFlag) =>
    (await import("../decide/accept-or-reject.ts")).reject(id, words, flags, await terminal()),
  );

  addCommand(program, "gc", "remove the branches and working files of tasks that are accepted and merged", [
    "aid gc",
    "aid gc --task t3f",
  ])
    .option("--task <id>", "only this task")
    .action(async (flags: JsonFlag & { task?: string }) =>
      (await import("../decide/gc.ts")).gc(flags, await terminal()),
    );
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("Use a number, such as 4000.");
}
