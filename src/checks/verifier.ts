import { environmentFor } from "../agents/filter-environment.ts";
import type { Evidence } from "../task/evidence.ts";
import type { Finding, FindingTest } from "../task/finding.ts";
import type { Fork } from "../workspace/workspace.ts";
import { Baseline } from "./baseline.ts";
import { filesToCover } from "./changed-lines.ts";
import { Shell, type VerifierOptions } from "./check-shell.ts";
import { type CheckedChange, checkedChangeOf } from "./checked-change.ts";
import { CheckRunner } from "./clean-run.ts";
import { type CrossRun, type CrossRunRequest, crossRunTests } from "./cross-run/cross-run-tests.ts";
import type { CheckCommand } from "./detect/detect-commands.ts";
import { findCommands } from "./detect/find-commands.ts";
import { checkScriptsOf } from "./detect/scripts-run-by-checks.ts";
import { isProductSource } from "./diff/changed-code.ts";
import { holdsTests } from "./diff/edited-tests.ts";
import { configuresChecks } from "./diff/test-runner-edits.ts";
import { type FileDiff, TreeEditor } from "./diff/tree-editor.ts";
import { judgeChange } from "./judge-change.ts";
import { findNowPassing, reproduceFindings } from "./reproduce/reproduce-findings.ts";
import { TestTrials } from "./reproduce/test-trials.ts";
import { runChecks } from "./run-checks.ts";
import { Setup } from "./set-up.ts";

/** The set-up and check commands, fixed before any agent runs. */
export interface Verifier {
  readonly setup: readonly string[];
  readonly checks: readonly CheckCommand[];
  /** Runs before `workspace.freeze()`. Throws a `Problem` that holds the output and names what was withheld. */
  setUp(): Promise<void>;
  /** Call it before an agent's first turn. It checks the base meanwhile or, with `baseline = "first"`, before it returns. */
  startBaseline(baseTree: string): Promise<void>;
  /**
   * Runs the checks on exactly `tree`, and whatever else explains the result. `baseTree` is what the whole change is
   * measured against. Releases the workspace. Throws the signal's reason on a cancel. Call it for one tree at a time.
   * With `besideAgents` it makes no proof, and its evidence holds only until a call without that.
   */
  verify(tree: string, baseTree: string, options?: { besideAgents: boolean }): Promise<Evidence>;
  /** Runs the tests that each of these verified trees wrote on the others. The keys are the trees' authors. */
  crossRun(trees: ReadonlyMap<string, string>, request: CrossRunRequest): Promise<CrossRun>;
  /**
   * Runs the findings' tests, and gives the findings in their order, each that has a test with its `reproduction`. It is
   * quicker after `verify` of the same tree. Releases the workspace. Throws only on a cancel.
   */
  reproduce(findings: readonly Finding[], tree: string, baseTree: string): Promise<Finding[]>;
  /** Those earlier findings whose test runs and passes on `tree`. Releases the workspace. Throws only on a cancel. */
  nowPassing<Earlier extends { test?: FindingTest }>(findings: readonly Earlier[], tree: string): Promise<Earlier[]>;
  /** Resets a fork to `tree` for an agent's turn, and runs set-up again if that tree's manifests differ. */
  restore(tree: string, fork?: Fork): Promise<void>;
  /** Everything that set-up and checks printed, redacted and capped. */
  log(): string;
}

/** Takes the commands from the config, from the repository's CI, or from what the checkout shows. */
export async function openVerifier(options: VerifierOptions): Promise<Verifier> {
  const { config, workspace, task, log, signal } = options;
  const { commands, project } = await findCommands({ config, workspace, commits: task.commits });
  const { checks } = commands;
  const substitutes = checks.flatMap(({ gate }) => gate?.fallback?.check ?? []);
  const checkScripts = checkScriptsOf([...checks, ...substitutes], project);
  const shell = new Shell(options);
  const trees = new TreeEditor(workspace);
  const setup = new Setup(options, shell, trees, commands);
  const runner = new CheckRunner(options, shell, setup);
  let baseline: Baseline | undefined;
  const verified = new Map<string, CheckedChange>();

  function baselineOf(tree: string): Baseline {
    if (baseline?.tree !== tree) baseline = new Baseline(tree, runner, setup.failedSteps.length === 0);
    return baseline;
  }

  async function startBaseline(baseTree: string): Promise<void> {
    if (config.baseline === "first") await baselineOf(baseTree).finish(checks);
    // Without a sandbox, forks take turns, and the agent's comes first.
    else if (workspace.unsandboxed === undefined) baselineOf(baseTree).start(checks);
  }

  function importanceOf(edit: FileDiff): "needed" | "wanted" | undefined {
    if (holdsTests(edit) || configuresChecks(edit.path, checkScripts)) return "needed";
    return isProductSource(edit.path) ? "wanted" : undefined;
  }

  async function verify(tree: string, baseTree: string, { besideAgents = false } = {}): Promise<Evidence> {
    const failedSetup = setup.failedSteps.length > 0 ? setup.failedSteps : undefined;
    const common = { waived: config.verify === false, omittedGates: commands.omitted, failedSetup };
    if (checks.length === 0) return { ...common, checks: [], withheld: [], weakened: [], editedTests: [] };

    // The agent's turn is over, so the checks can take over its copies.
    await workspace.release();
    const edits = await trees.read(baseTree, tree, importanceOf);
    const linesOf = filesToCover(edits);
    baselineOf(baseTree).noteCompany(besideAgents ? "beside-agents" : "alone");
    const { results, omitted } = await runChecks(checks, { tree, linesOf, baseline: baselineOf(baseTree), runner });
    const change = checkedChangeOf({ tree, baseTree, results, edits, checkScripts, runner, trees });
    verified.set(tree, change);
    return {
      ...common,
      ...(await judgeChange(change, workspace.git, config.proof && !besideAgents)),
      withheld: environmentFor("verify", options).withheld,
      omittedGates: [...omitted, ...commands.omitted],
    };
  }

  async function trialsOn(tree: string): Promise<TestTrials> {
    await workspace.release();
    // A run beside the base's could fail over a port or a database.
    if (baseline?.isRunning) await baseline.finish(checks);
    const results = verified.get(tree)?.results;
    return new TestTrials({ ...options, head: tree, checks, results, checkScripts, runner, trees });
  }

  function crossRun(byAuthor: ReadonlyMap<string, string>, request: CrossRunRequest): Promise<CrossRun> {
    const changes = [...byAuthor].flatMap(([name, tree]) => {
      const change = verified.get(tree);
      return change ? { name, change } : [];
    });
    return crossRunTests(changes, { ...request, git: workspace.git, signal, deadline: options.deadline });
  }

  async function restore(tree: string, fork: Fork = workspace): Promise<void> {
    signal.throwIfAborted();
    await fork.reset(tree);
    if (await setup.runAgain(fork, tree)) log.warn("Set-up fails on the change so far.");
  }

  return {
    setup: commands.setup,
    checks,
    setUp: () => setup.runFirst(),
    startBaseline,
    verify,
    crossRun,
    reproduce: async (findings, tree, baseTree) => reproduceFindings(findings, baseTree, await trialsOn(tree)),
    nowPassing: async (findings, tree) => findNowPassing(findings, await trialsOn(tree)),
    restore,
    log: () => shell.log(),
  };
}
