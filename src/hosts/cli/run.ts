import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { loadConfig } from "../../config/load-settings.ts";
import { filesIn } from "../../config/read-file.ts";
import { titleOf } from "../../task/branch-names.ts";
import { withoutMarkers } from "../../task/hidden-markers.ts";
import { messageOf, UsageProblem } from "../../task/problem.ts";
import { isResearch } from "../../task/profile.ts";
import type { Result } from "../../task/result.ts";
import { typeOf } from "../../task/task-types.ts";
import { cancelSignal } from "../host-process.ts";
import { briefOfIssue } from "./issue-brief.ts";
import { requireRunnable } from "./require-runnable.ts";
import { splitArguments } from "./run-arguments.ts";
import { type AgentFlags, overridesIn } from "./run-flags.ts";
import { LockedTask } from "./tasks/locked-task.ts";
import { printEnding, reportOfRun } from "./tasks/print-task.ts";
import { requireFreeBranch } from "./tasks/task-branch.ts";
import { newTask, randomId, redactBrief, warnIfUncommitted, workLocally } from "./tasks/work-locally.ts";
import { printAgentsText } from "./print-markdown.ts";
import { type Terminal, textOf } from "./terminal.ts";

export interface RunFlags extends AgentFlags {
  file?: string;
  issue?: number;
  worktree?: string;
  readOnly?: boolean;
  plan?: boolean;
  output?: string;
}

/** `aid run`. Gives the exit code. */
export async function run(words: readonly string[], flags: RunFlags, terminal: Terminal): Promise<number> {
  const { local, log, redactor } = terminal;
  // What can be refused is refused first, before a task is saved or any money is spent.
  const config = await loadConfig(filesIn(local.root), overridesIn(flags));
  const { agents, brief, warning } = splitArguments(words, flags, config);
  const prompt = await promptOf(brief, flags);
  const overrides = overridesIn({ ...flags, agents });
  const kind = flags.plan ? "plan" : flags.readOnly || isResearch(config.profile) ? "answer" : "change";
  await requireRunnable(typeOf({ kind }), overrides, terminal);
  await requireWritable(flags.output);
  if (flags.worktree !== undefined) await requireFreeBranch(flags.worktree, local);
  const { github, ...fromIssue } = await briefOfIssue(flags.issue, config, terminal);

  const commits = { start: local.head, base: local.head };
  using locked = LockedTask.create(local, String(flags.issue ?? randomId()), {
    title: prompt ? titleOf(redactBrief(prompt, redactor)) : `#${flags.issue}`,
    issue: flags.issue,
    commits: { base: local.head, config: local.head },
    options: { agents: overrides.agents, verify: overrides.verify, profile: overrides.profile },
    wantedBranch: flags.worktree,
  });
  const task = { ...newTask(locked.task.id, kind, commits), ...fromIssue };
  if (warning) log.warn(warning);
  await warnIfUncommitted(terminal);
  log.step(`Task ${task.id}`);

  async function writeOutput(): Promise<void> {
    const [saved] = locked.task.runs;
    if (!flags.output || !saved) return;
    const text = answerIn(saved.result)?.concat("\n") ?? withoutMarkers(reportOfRun(saved));
    await writeFile(flags.output, text).catch((error: unknown) =>
      log.warn(`\`${flags.output}\` was not written. ${messageOf(error)}`),
    );
  }
  const answer = answerIn(
    await workLocally(locked, { task, prompt, github, overrides, onReport: writeOutput }, terminal, cancelSignal()),
  );
  if (!answer || flags.json) return printEnding(locked.task, flags, terminal);
  printAgentsText(answer, redactor);
  return 0;
}

function answerIn(result: Result | undefined): string | undefined {
  const account = result?.account;
  return account?.kind === "answer" ? account.text : undefined;
}

async function promptOf(words: string, { file, issue, verify }: RunFlags): Promise<string | undefined> {
  if (file !== undefined && words) throw new UsageProblem("There is both a brief and `--file`.", "Give one of them.");
  const prompt = (file === undefined ? words : await textOf(file)).replaceAll("\r\n", "\n").trim();
  if (prompt || issue !== undefined) return prompt || undefined;
  const order =
    typeof verify === "string" ? " What follows `--verify` is its command, so put the brief before it." : "";
  throw new UsageProblem(
    "The brief is empty.",
    `Give one, as in \`aid run "Fix the rounding"\`, or use \`--file\` or \`--issue\`.${order}`,
  );
}

async function requireWritable(output: string | undefined): Promise<void> {
  await access(dirname(output ?? "."), output ? constants.W_OK : constants.F_OK).catch((error: unknown) => {
    throw new UsageProblem(`\`${output}\` cannot be written.`, "Name a file in a folder that exists.", {
      cause: error,
    });
  });
}
