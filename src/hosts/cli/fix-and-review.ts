import type { CommandCommits } from "../../checks/detect/find-commands.ts";
import type { Config } from "../../config/config-schema.ts";
import { loadConfig, type Overrides } from "../../config/load-settings.ts";
import { filesIn } from "../../config/read-file.ts";
import { isProposal } from "../../task/outcome.ts";
import { Problem, UsageProblem } from "../../task/problem.ts";
import { type TaskKind, typeOf } from "../../task/task-types.ts";
import { cancelSignal } from "../host-process.ts";
import { missingFix } from "./decide/check-tip.ts";
import { briefOfIssue } from "./issue-brief.ts";
import { judgeBranch } from "./judge-branch.ts";
import { requireRunnable } from "./require-runnable.ts";
import { namesAgents, splitArguments } from "./run-arguments.ts";
import { type AgentFlags, overridesIn } from "./run-flags.ts";
import { idsMatching, lockTask } from "./tasks/find-task.ts";
import { printEnding } from "./tasks/print-task.ts";
import type { SavedTask } from "./tasks/saved-task.ts";
import { restoreTip } from "./tasks/task-branch.ts";
import { resultsOf } from "./tasks/task-status.ts";
import { newTask, workLocally } from "./tasks/work-locally.ts";
import type { Terminal } from "./terminal.ts";

const mendWhatIsOpen = "Finish the task, and mend what is still open: any findings and failing checks above.";

/** `aid fix`. Gives the exit code. */
export async function fix(
  id: string,
  words: readonly string[],
  flags: AgentFlags,
  terminal: Terminal,
): Promise<number> {
  const config = await loadConfig(filesIn(terminal.local.root));
  const { agents, brief, warning } = splitArguments(words, flags, config);
  if (warning) terminal.log.warn(warning);
  return addRun(id, "change", brief.trim() || mendWhatIsOpen, { ...flags, agents }, config, terminal);
}

/** `aid audit` and `aid review`, of a task or else of the current branch. Gives the exit code. */
export async function review(
  kind: "audit" | "review",
  words: readonly string[],
  flags: AgentFlags,
  terminal: Terminal,
): Promise<number> {
  const [first = "", ...rest] = words;
  const config = await loadConfig(filesIn(terminal.local.root));
  const hasId = first !== "" && (idsMatching(first, terminal).length > 0 || !namesAgents(first, config));
  const agents = [...(hasId ? rest : words), flags.agents].filter(Boolean).join();
  const named = { ...flags, agents };
  return hasId ? addRun(first, kind, undefined, named, config, terminal) : judgeBranch(kind, "HEAD", named, terminal);
}

/** Runs the work stage again, from the task's present commit and with all that its earlier runs said. */
async function addRun(
  id: string,
  kind: TaskKind,
  prompt: string | undefined,
  flags: AgentFlags,
  config: Config,
  terminal: Terminal,
): Promise<number> {
  const { local, log } = terminal;
  using locked = await lockTask(id, terminal);
  const saved = locked.task;
  const results = resultsOf(saved);
  if (results.length === 0)
    throw new Problem(
      `This version of aid cannot read the task ${saved.id}.`,
      "If a newer aid saved it, upgrade this one.",
    );
  const { issue, commits: fixed } = saved.file;
  const start = (await restoreTip(saved, local)) ?? saved.runs[0]?.start ?? fixed.base;
  const type = typeOf({ kind });
  if (!type.writesFiles && start === fixed.base)
    throw new UsageProblem(
      `The task ${saved.id} has no change to ${type.command}.`,
      `\`aid fix ${saved.id}\` asks for one.`,
    );
  const missing = type.writesFiles && (await missingFix(saved, start, local));
  if (missing) throw new Problem(`The task ${saved.id} cannot take another fix yet: ${missing.what}`, missing.remedy);

  const overrides = withEarlierOptions(overridesIn(flags), saved, type.writesFiles);
  await requireRunnable(type, overrides, terminal);
  const { github, ...fromIssue } = await briefOfIssue(issue, config, terminal);

  const commits: CommandCommits = { ...fixed, start, detectAt: fixed.base };
  const maker = results.findLast(({ change }) => change?.commit === start);
  const resumes = type.writesFiles && maker !== undefined && typeOf(maker).writesFiles && !isProposal(maker);
  const task = { ...newTask(saved.id, kind, commits), ...fromIssue, resumes };
  log.step(`Task ${saved.id}`);
  await workLocally(locked, { task, prompt, github, overrides }, terminal, cancelSignal());
  return printEnding(locked.task, flags, terminal);
}

/** The agents that made a change are not thereby its auditors. */
function withEarlierOptions(given: Overrides, { file: { options } }: SavedTask, keepsAgents: boolean): Overrides {
  return {
    ...given,
    agents: given.agents ?? (keepsAgents ? options.agents : undefined),
    verify: given.verify ?? options.verify,
    profile: { ...options.profile, ...given.profile },
  };
}
