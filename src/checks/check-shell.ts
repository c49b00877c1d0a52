import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { environmentFor } from "../agents/filter-environment.ts";
import type { Config } from "../config/config-schema.ts";
import { Excerpt } from "../process/output-excerpt.ts";
import type { Exit } from "../process/run-command.ts";
import type { Stopwatch } from "../process/stopwatch.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { Log } from "../task/log.ts";
import { shortageIn } from "../task/out-of-disk-or-memory.ts";
import type { RefusalListener, SeenRefusal } from "../task/refusal.ts";
import { diffBaseOf, type TaskCommits } from "../task/task.ts";
import type { Variables } from "../task/variables.ts";
import type { Fork, Workspace } from "../workspace/workspace.ts";
import { FailureExcerpt } from "./output/failure-excerpt.ts";
import { readLines } from "./output/read-lines.ts";
import { TestCounts } from "./output/test-counts.ts";
import { testRunners } from "./runners/runner-table.ts";
import type { ReportRequest, RunnerReport } from "./runners/test-runner.ts";
import { joinReports, watchRunners } from "./runners/watch-runners.ts";

export interface VerifierOptions {
  task: { commits: TaskCommits };
  config: Config;
  /** Unfiltered: commands get only what `environmentFor` lets through. */
  variables: Variables;
  workspace: Workspace;
  redactor: Redactor;
  log: Log;
  stopwatch: Stopwatch;
  signal: AbortSignal;
  /** When commands must have ended, as `Date.now()` counts. */
  deadline: number;
  onRefused?: RefusalListener;
}

export interface ShellResult {
  exit: Exit;
  /** The part that matters, redacted, and how the command ended unless it succeeded. */
  output: string;
  counts: TestCounts;
  /** The lines near its start and end that speak of too little memory or disk, which even a passing run may print. */
  shortageLines: string[];
  report: RunnerReport;
  refused: SeenRefusal[];
}

export interface ShellCommand {
  purpose: "setup" | "verify";
  command: string;
  /** What the log calls it. */
  step: string;
  /** Keeps it out of the live log, which belongs to the agent that works meanwhile. */
  isQuiet?: boolean;
  /** Without it, the command runs with nothing of aid's added. */
  request?: ReportRequest;
  /** A time limit that is shorter than the usual one. */
  limitMs?: number;
}

const shownLines = 200;

/** Runs the lines of set-up and checks, and keeps what they print. */
export class Shell {
  readonly #options: VerifierOptions;
  readonly #bins: string[] = [];
  readonly #log = new Excerpt(200_000, 600_000);

  constructor(options: VerifierOptions) {
    this.#options = options;
  }

  /** Puts these folders of the checkout first on PATH. */
  addBins(bins: readonly string[]): void {
    this.#bins.push(...bins.map((bin) => resolve(this.#options.workspace.path, bin)));
  }

  async run(fork: Fork, { purpose, command, step, isQuiet, request, limitMs }: ShellCommand): Promise<ShellResult> {
    const { config, deadline, log, redactor, signal, stopwatch, task, workspace } = this.#options;
    signal.throwIfAborted();
    if (!isQuiet) log.step(step);
    // Set-up for the base's checks runs beside the agent, whose time it must not take.
    using _timing = stopwatch.start(purpose === "setup" && !isQuiet ? "setup" : "checks");

    const { env: inherited } = environmentFor(purpose, this.#options);
    const path = [...this.#bins, inherited.PATH ?? "/usr/bin:/bin"].join(delimiter);
    const plain = { ...inherited, PATH: path, CI: "true", AID_BASE_SHA: diffBaseOf(task.commits) };
    const folder = request && (await workspace.privateFolder("reports"));
    const watch = folder
      ? await watchRunners(testRunners, { ...request, fork, command, env: plain, folder, signal })
      : undefined;

    const [highlights, counts, excerpt] = [new FailureExcerpt(), new TestCounts(), new Excerpt(20_000, 60_000)];
    let count = 0;
    const lines = readLines(redactor, (line) => {
      highlights.add(line);
      counts.add(line);
      watch?.onLine(line);
      if (!isQuiet && count <= shownLines) log.detail(count++ < shownLines ? line : "[the rest is in the saved log]");
    });
    function onOutput(text: string): void {
      excerpt.add(text);
      lines.write(text);
    }

    const timeoutMs = Math.min(config.verify_timeout_minutes * 60_000, deadline - Date.now(), limitMs ?? Infinity);
    const exit: Exit =
      timeoutMs > 0
        ? await fork.run(
            { argv: argvFor(command, path), env: watch?.env ?? plain, timeoutMs, signal, onOutput },
            { purpose, writable: folder ? [folder] : [] },
          )
        : { how: "timed-out", seconds: 0 };
    lines.end();

    const ending = endingOf(exit);
    const printed = excerpt.text((text) => redactor.redact(text));
    this.#log.add(`== ${step}\n$ ${command}\n${printed}\n${ending}\n\n`);
    this.#options.onRefused?.(purpose, exit.refused ?? []);
    signal.throwIfAborted();
    const refused = (exit.refused ?? []).map((each) => ({ ...each, isNamed: printed.includes(each.host) }));
    const output = succeeded(exit) ? highlights.summary() : `${highlights.failures()}\n${ending}`;
    const shortageLines = printed.split(/\r?\n/).filter(shortageIn);
    const report = (await watch?.read()) ?? joinReports([]);
    return { exit, output: redactor.redact(output.trim()), counts, shortageLines, report, refused };
  }

  log(): string {
    return this.#log.text((text) => this.#options.redactor.redact(text));
  }
}

export function succeeded(exit: Exit): boolean {
  return exit.how === "exited" && exit.code === 0;
}

function argvFor(command: string, path: string): [string, ...string[]] {
  // One pipe keeps stdout and stderr in the order in which they were written.
  const script = `exec 2>&1; ${command}`;
  const hasBash = path.split(delimiter).some((folder) => existsSync(join(folder, "bash")));
  return hasBash ? ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script] : ["sh", "-ec", script];
}

function endingOf({ how, code, detail, seconds }: Exit): string {
  switch (how) {
    case "exited":
      return `[exit code ${code}]`;
    case "killed":
      return `[killed by ${detail}]`;
    case "timed-out":
      return `[out of time after ${seconds.toFixed(1)} s]`;
    case "not-started":
      return `[could not start: ${detail}]`;
    case "cancelled":
      return "[cancelled]";
  }
}
