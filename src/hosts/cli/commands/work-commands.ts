import { type Command, InvalidArgumentError, Option } from "commander";
import type { HostEnvironment } from "../../host-process.ts";
import type { AgentFlags } from "../run-flags.ts";
import type { RunFlags } from "../run.ts";
import type { Terminal } from "../terminal.ts";
import { addCommand, networkOption, terminalOf, withProfileOptions } from "./options.ts";

/** The commands that start work. Each loads its code only when it is given. */
export function addWorkCommands(program: Command, host: HostEnvironment): void {
  async function start(flags: AgentFlags, work: (terminal: Terminal) => Promise<number>): Promise<void> {
    if (!flags.bg) return void (process.exitCode = await work(await terminalOf(program, host)));
    const { detached, startInBackground } = await import("../background.ts");
    const isDetached = program.opts<{ detached?: boolean }>().detached;
    process.exitCode = await (isDetached ? work(detached(await terminalOf(program, host))) : startInBackground(flags));
  }

  program.commandsGroup("Start work:");
  const run = addCommand(program, "run", "do a task in a checkout of its own, and leave a branch and a report", [
    'aid run "Fix the rounding"',
    'aid run codex "Add request validation" --worktree feat/request-validation --bg',
    'aid run "Fix the rounding" --race --agents claude,codex',
    'aid run gemini "Summarize the design" --dir ../other --read-only -o summary.md',
  ]);
  withChangeOptions(run)
    .usage("[options] [agent] [brief...]")
    .argument("[brief...]", "what to do. An agent's name may come first, with the brief in quotes after it")
    .addOption(new Option("--file <path>", "read the brief from a file, or from stdin with -").conflicts("issue"))
    .option("--issue <number>", "take the brief from a GitHub issue", issueNumber)
    .addOption(new Option("--worktree <branch>", "the name of the task's new branch").conflicts(["readOnly", "plan"]))
    .option("--read-only", "answer, and change nothing")
    .option("--plan", "print a short plan, and change nothing")
    .option("-o, --output <file>", "also write the report to a file. With --read-only or --plan, write the answer")
    .action((words: string[], flags: RunFlags) =>
      start(flags, async (terminal) => (await import("../run.ts")).run(words, flags, terminal)),
    );

  const fix = addCommand(program, "fix <id> [request...]", "add a commit to a task's branch", [
    'aid fix t3f "Also handle the empty body"',
    "aid fix t3f --agents claude    # fixes what the audit found",
  ]);
  withChangeOptions(fix).action((id: string, words: string[], flags: AgentFlags) =>
    start(flags, async (terminal) => (await import("../fix-and-review.ts")).fix(id, words, flags, terminal)),
  );

  const reviews = [
    ["audit", "have agents give a verdict on a task, or on the current branch"],
    ["review", "have agents look for faults in a task, or in the current branch"],
  ] as const;
  for (const [kind, description] of reviews) {
    const examples = [`aid ${kind} t3f claude,codex`, `aid ${kind}    # the current branch`];
    withAgentOptions(addCommand(program, kind, description, examples), "the agents, which all work at the same time")
      .argument("[id]", "the task")
      .argument("[agents...]", "the same as --agents")
      .action((_id, _agents, flags: AgentFlags, { args }: Command) =>
        start(flags, async (terminal) => (await import("../fix-and-review.ts")).review(kind, args, flags, terminal)),
      );
  }

  addCommand(program, "verify", "run the checks on a branch and compare it with the default branch. No agent runs", [
    "aid verify my-branch",
  ])
    .argument("[ref]", "the branch or commit", "HEAD")
    .addOption(networkOption())
    .action((ref: string, flags: AgentFlags) =>
      start(flags, async (terminal) =>
        (await import("../judge-branch.ts")).judgeBranch("verify", ref, flags, terminal),
      ),
    );

  addCommand(program, "batch <file>", "run the tasks of a TOML file side by side, or resume them", [
    "aid batch tasks.toml",
  ])
    .addOption(networkOption())
    .action((file: string, flags: AgentFlags) =>
      start(flags, async (terminal) => (await import("../batch/batch.ts")).batch(file, flags, terminal)),
    );
}

function withAgentOptions(command: Command, aboutAgents: string): Command {
  return withProfileOptions(command)
    .option("--agents <names>", `${aboutAgents}, as in claude,codex`)
    .option("--bg", "print the task's id, and go on in the background")
    .addOption(networkOption());
}

function withChangeOptions(command: Command): Command {
  return withAgentOptions(command, "the agents to try, in order")
    .addOption(
      new Option("--race", "start the agents at once, and take the best change").conflicts(["readOnly", "plan"]),
    )
    .option("--no-race", "try the agents one after another, even if the configuration asks for a race")
    .option(
      "--verify [command]",
      "the command that checks the change, or false for no checks. With no value, aid runs the configured or detected checks",
    );
}

function issueNumber(text: string): number {
  if (/^#?[1-9]\d*$/.test(text.trim())) return Number(text.trim().replace("#", ""));
  throw new InvalidArgumentError("Use a number, such as 42.");
}
