import { randomBytes } from "node:crypto";
import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { loadSettings } from "../../config/load-settings.ts";
import { commandIn, namesIn, profileIn } from "../../config/parse-options.ts";
import { filesIn } from "../../config/read-file.ts";
import { withoutMarkers } from "../../task/hidden-markers.ts";
import { UsageProblem } from "../../task/problem.ts";
import { isResearch, type ProfileOption } from "../../task/profile.ts";
import { requireRaceSize } from "../../task/race.ts";
import { typeOf } from "../../task/task-types.ts";
import { cancelSignal } from "../host-process.ts";
import { type NetworkFlag, requireSandboxIfClosed } from "./local-sandbox.ts";
import { exitCodeOf, type FinishedTask, newTask, printReport, warnIfUncommitted, workLocally } from "./local-task.ts";
import { reserveId } from "./saved-tasks.ts";
import { print, type Terminal, textOf } from "./terminal.ts";

export interface RunFlags extends Partial<Record<ProfileOption, string>>, NetworkFlag {
  file?: string;
  issue?: number;
  agents?: string;
  race?: boolean;
  verify?: string;
  readOnly?: boolean;
  plan?: boolean;
  output?: string;
  json?: boolean;
}

/** `aid run`. Gives the exit code. */
export async function run(words: string, flags: RunFlags, terminal: Terminal): Promise<number> {
  const { local, variables, log } = terminal;
  // What can be refused is refused first, before a task is saved or any money is spent.
  const prompt = await promptOf(words, flags);
  const overrides = {
    agents: namesIn(flags.agents),
    race: flags.race,
    verify: commandIn(flags.verify),
    profile: profileIn(flags),
    networkMode: flags.network,
  };
  const { config } = await loadSettings(filesIn(local.root), variables, overrides);
  const kind = flags.plan ? "plan" : flags.readOnly || isResearch(config.profile) ? "answer" : "change";
  if (config.race && typeOf({ kind }).writesFiles) requireRaceSize(config.agents);
  await requireWritable(flags.output);
  await requireSandboxIfClosed(config, terminal);
  const { github, ...fromIssue } =
    flags.issue === undefined
      ? { github: undefined }
      : await (await import("./github-origin.ts")).freezeIssue(flags.issue, config.allowed_bots, terminal);

  // An id that starts with a digit would pass for an issue's.
  const id = reserveId(local, String(flags.issue ?? `t${randomBytes(3).toString("hex")}`));
  const task = { ...newTask(id, kind, local.head), ...fromIssue };
  await warnIfUncommitted(terminal);
  log.step(`Task ${task.id}`);

  const done = await workLocally(task, { prompt, github, overrides }, terminal, cancelSignal());
  await printResult(done, flags, terminal);
  return exitCodeOf(done.result);
}

async function printResult(done: FinishedTask, flags: RunFlags, terminal: Terminal): Promise<void> {
  const { result, report } = done;
  const answer = result.account?.kind === "answer" ? `${result.account.text}\n` : undefined;
  if (flags.output) await writeFile(flags.output, answer ?? withoutMarkers(report));
  if (answer && !flags.json) print(answer, terminal.redactor);
  else printReport(done, flags, terminal);
}

async function promptOf(words: string, { file, issue }: RunFlags): Promise<string | undefined> {
  if (file !== undefined && words) throw new UsageProblem("There is both a brief and `--file`.", "Give one of them.");
  const prompt = (file === undefined ? words : await textOf(file)).replaceAll("\r\n", "\n").trim();
  if (prompt || issue !== undefined) return prompt || undefined;
  throw new UsageProblem(
    "The brief is empty.",
    'Give one, as in `aid run "Fix the rounding"`, or use `--file` or `--issue`.',
  );
}

async function requireWritable(output: string | undefined): Promise<void> {
  await access(dirname(output ?? "."), output ? constants.W_OK : constants.F_OK).catch((error: unknown) => {
    throw new UsageProblem(`\`${output}\` cannot be written.`, "Name a file in a folder that exists.", {
      cause: error,
    });
  });
}
