import { isGreen } from "../../task/evidence.ts";
import type { FindingTest } from "../../task/finding.ts";
import type { VerifierOptions } from "../check-shell.ts";
import { mayRunTests } from "../ci-gates.ts";
import type { CheckRunner, CountedRun, RunnableCheck } from "../clean-run.ts";
import type { CheckScripts } from "../detect/scripts-run-by-checks.ts";
import { testEditsOf } from "../diff/edited-tests.ts";
import { casesIn } from "../diff/parse-test-cases.ts";
import type { TreeEditor } from "../diff/tree-editor.ts";
import { hasResults, idOf } from "../results/compare-results.ts";
import { locatorFor } from "../results/locate-tests.ts";
import type { CheckResult } from "../run-checks.ts";
import type { ReportRequest, TestResult } from "../runners/test-runner.ts";
import { judgeByDifference, judgeOwnResults, type TrialVerdict, unloaded } from "./judge-trial.ts";

export interface TrialOptions extends VerifierOptions {
  head: string;
  checks: readonly RunnableCheck[];
  /** The checks' runs on the head, if it has been verified. */
  results: readonly CheckResult[] | undefined;
  checkScripts: CheckScripts;
  runner: CheckRunner;
  trees: TreeEditor;
}

interface PlannedTrial {
  test: FindingTest;
  check: RunnableCheck;
  /** The tree that the test is added to. */
  tree: string;
  /** Completes the sentence "Running the check with the test ...". */
  where: string;
  linesOf?: readonly string[];
}

/** One run of one check with a finding's test. */
export type Trial = TrialVerdict & { check: RunnableCheck; run: CountedRun };

const mostMsInAll = 15 * 60_000;
const leastMsForRun = 2 * 60_000;

/** Runs findings' tests, each time in a new fork and as narrowly as the runner allows. */
export class TestTrials {
  readonly options: TrialOptions;
  readonly #end: number;
  readonly #runsWithout = new Map<string, CountedRun>();

  constructor(options: TrialOptions) {
    this.options = options;
    this.#end = Math.min(options.deadline, Date.now() + mostMsInAll);
  }

  get hasTime(): boolean {
    return Date.now() < this.#end;
  }

  /** Tries the checks until the test fails in one. Otherwise gives the trial that says most, if any check may run tests. */
  async onHead(test: FindingTest, linesOf?: readonly string[]): Promise<Trial | undefined> {
    const { checks, head, results } = this.options;
    const candidates = results?.filter(({ check, change }) => mayRunTests(check, change)).map(({ check }) => check);
    const trials: Trial[] = [];
    for (const check of candidates ?? checks) {
      const trial = await this.run({ test, check, tree: head, where: "on the head", linesOf });
      if (trial.status === "failed" || trial.run.result === "timed-out") return trial;
      trials.push(trial);
    }
    const [best] = ["passed", "unknown", "green", "absent"].flatMap((wanted) =>
      trials.filter(({ status }) => status === wanted),
    );
    return best;
  }

  async run(planned: PlannedTrial): Promise<Trial> {
    const { test, check, tree, where, linesOf } = planned;
    const content = { mode: test.content.startsWith("#!") ? "100755" : "100644", text: test.content };
    const withTest = await this.options.trees.replaceFiles(tree, [{ path: test.path, content }]);
    const run = await this.#run(check, withTest, `with a reviewer's test ${where}`, { ...onlyOf(test), linesOf });
    return { ...(await this.#judge(run, planned)), check, run };
  }

  async #judge(run: CountedRun, { test, check, tree }: PlannedTrial): Promise<TrialVerdict> {
    if (run.result === "timed-out") return { status: "unknown", why: "The test ran out of time." };
    if (run.shortage) return { status: "unknown", why: "The test ran out of memory or disk space." };
    if (run.report.unloaded.includes(test.path)) return { status: "unknown", why: unloaded };
    const own = await this.#ownResults(run, test, check);
    if (own.length > 0) return judgeOwnResults(own, run, test);
    // Go, Cargo and JUnit name a package, a target or a class that does not compile, and not its file.
    const isCompiled = /\.(?:go|rs|java|kt)$/.test(test.path);
    if (isCompiled && run.report.unloaded.length > 0) return { status: "unknown", why: unloaded };
    if (hasResults(run.report)) return { status: "absent" };

    const without = await this.#runWithout(test, check, tree, {});
    // The check names its tests, so something else stopped it, such as a linter.
    return hasResults(without.report) ? { status: "absent" } : judgeByDifference(run, without, check, test);
  }

  async #ownResults({ report }: CountedRun, test: FindingTest, check: RunnableCheck): Promise<TestResult[]> {
    const locate = locatorFor(testEditsOf([{ path: test.path, after: { mode: "", id: "", text: test.content } }]));
    const located = report.tests.filter((each) => locate(each));
    if (located.every(({ file }) => file !== undefined)) return located;
    // A result with no file is known by its title, which one of the project's own tests may have too.
    const without = await this.#runWithout(test, check, this.options.head, onlyOf(test));
    if (without.result === "timed-out") return [];
    const others = new Set(without.report.tests.map(idOf));
    return located.filter((each) => !others.has(idOf(each)));
  }

  /** The check's run on the tree without the test's file, which the author may have committed. */
  async #runWithout(
    { path }: FindingTest,
    check: RunnableCheck,
    tree: string,
    request: ReportRequest,
  ): Promise<CountedRun> {
    const { head, trees } = this.options;
    const bare = await trees.replaceFiles(tree, [{ path, content: undefined }]);
    const known = bare === head ? this.#verifiedRunOf(check) : undefined;
    // A run that failed may have stopped before it reached every test.
    if (known && !known.isUnwatched && (isGreen(known) || !request.only)) return known;
    const key = JSON.stringify([check.command, bare, request]);
    const run = this.#runsWithout.get(key) ?? (await this.#run(check, bare, "without the reviewer's test", request));
    this.#runsWithout.set(key, run);
    return run;
  }

  #run(check: RunnableCheck, tree: string, where: string, request: ReportRequest): Promise<CountedRun> {
    const limitMs = Math.min(this.#end - Date.now(), timeLimitFor(this.#verifiedRunOf(check)?.seconds ?? 0));
    return this.options.runner.run({ check, tree, where, request, limitMs });
  }

  #verifiedRunOf(check: RunnableCheck): CheckResult["change"] | undefined {
    return this.options.results?.find((result) => result.check === check)?.change;
  }
}

/** In milliseconds. A test that hangs must leave time for the others. */
export function timeLimitFor(usualSeconds: number): number {
  return Math.max(leastMsForRun, 3 * usualSeconds * 1000);
}

function onlyOf({ path, content }: FindingTest): ReportRequest {
  return { only: { files: [path], titles: casesIn(content).map(({ title }) => title) } };
}
