import type { Git } from "../../git/run-git.ts";
import type { CrossRunTest } from "../../task/choose-winner.ts";
import { isGreen } from "../../task/evidence.ts";
import { type CheckedChange, testsAffectedBy } from "../checked-change.ts";
import type { CountedRun } from "../clean-run.ts";
import { withTestsOf } from "../diff/swap-tests.ts";
import { loadError } from "../reproduce/judge-trial.ts";
import { timeLimitFor } from "../reproduce/test-trials.ts";
import { fatesIn, innermost, labelOf } from "../results/compare-results.ts";
import { ownResults } from "../results/own-tests.ts";
import type { CheckResult } from "../run-checks.ts";
import type { ReportRequest, TestResult } from "../runners/test-runner.ts";
import { privateUseTest } from "./private-names.ts";

/** An entrant's change, whose checks have run. */
export interface NamedChange {
  name: string;
  change: CheckedChange;
}

interface CrossRunOptions {
  /** A name that the task mentions is no author's own. */
  brief: string;
  git: Git;
  deadline: number;
}

/** The tests that a change wrote and passes, and how to run just those. */
interface AuthorsTests extends NamedChange {
  tests: WrittenTest[];
  checks: readonly CheckResult[];
  request: ReportRequest;
}

interface WrittenTest extends CrossRunTest {
  results: Map<string, "passed" | "failed">;
  code: string;
  /** Missing where the runner names no test. Then all that the change wrote is one test. */
  named?: TestResult;
}

/** Runs each change's new and changed tests on every other change. Call it while nothing else runs. */
export async function crossRunTests(
  changes: readonly NamedChange[],
  options: CrossRunOptions,
): Promise<CrossRunTest[]> {
  const authors = changes.map(testsOf).filter(({ tests }) => tests.length > 0);
  const inDoubt: [AuthorsTests, NamedChange][] = [];
  const runs = changes.map(async (target) => {
    for (const author of authors.filter(({ name }) => name !== target.name)) {
      if (!(await tryOn(target, author, options, ""))) inDoubt.push([author, target]);
    }
  });
  await Promise.allSettled(runs);
  await Promise.all(runs);
  // Those ran side by side, and may have met at a port or in a database.
  for (const [author, target] of inDoubt) await tryOn(target, author, options, " alone");
  return authors.flatMap(({ tests }) => tests);
}

function testsOf({ name, change }: NamedChange): AuthorsTests {
  const files = change.testFiles.filter(({ edit }) => edit.after);
  const named = innermost(ownResults(change)).filter(({ status }) => status === "passed");
  function written(label: string, code: string, test?: TestResult): WrittenTest {
    return { author: name, label, results: new Map(), code, named: test };
  }

  if (named.length > 0) {
    const { results: checks, request } = testsAffectedBy(files, change);
    const tests = named.map((test) => {
      const source = change.locate(test);
      return written(labelOf(test), source?.after?.body ?? source?.file.now ?? "", test);
    });
    return { name, change, tests, checks, request };
  }
  const checks = change.opaque.filter((result) => isGreen(result.change));
  const whole = written(files.map(({ edit }) => edit.path).join(", "), files.map(({ now }) => now).join("\n"));
  return { name, change, tests: files.length > 0 && checks.length > 0 ? [whole] : [], checks, request: {} };
}

/** Notes what each of the author's tests does on the target. Gives whether they all pass. */
async function tryOn(
  target: NamedChange,
  author: AuthorsTests,
  { brief, git, deadline }: CrossRunOptions,
  manner: "" | " alone",
): Promise<boolean> {
  const { runner, trees } = target.change;
  const tree = await trees.replaceFiles(target.change.tree, withTestsOf(author.change, target.change));
  const where = `with the tests of ${author.name} on the change of ${target.name}${manner}`;
  const runs: CountedRun[] = [];
  for (const { check, change } of author.checks) {
    runs.push(await runner.run({ check, tree, where, request: author.request, limitMs: timeLimitFor(change.seconds) }));
  }

  const resultOf = author.tests[0]?.named ? resultsByName(runs) : resultByExitCode(runs, author, target);
  const passesAll = author.tests.every((test) => resultOf(test) === "passed");
  if (!passesAll && !manner) return false;
  // The task's own time ran out, which says nothing of the change.
  if (!passesAll && Date.now() + 50 >= deadline) return false;
  const isPrivate = passesAll ? undefined : await privateUseTest(author.change, target.change, brief, git);
  for (const test of author.tests) {
    const result = resultOf(test);
    if (result === "passed" || (result && !isPrivate?.(test.code))) test.results.set(target.name, result);
  }
  return passesAll;
}

type ResultOf = (test: WrittenTest) => "passed" | "failed" | undefined;

function resultsByName(runs: readonly CountedRun[]): ResultOf {
  const fates = runs.map((run) => ({ run, fateOf: fatesIn(run.report) }));
  return function resultOf({ named }) {
    if (!named) return undefined;
    const results = fates.map(({ run, fateOf }) => {
      const fate = fateOf(named);
      // A plain script has one result, with no title, whether it fails or does not load.
      if (fate === "failed") return run.shortage || (!named.titles[0] && loadError.test(run.output)) ? undefined : fate;
      if (fate === "passed") return fate;
      // The test ends in time on its author's change, so this one hangs on it.
      return run.result === "timed-out" ? "failed" : undefined;
    });
    return results.find((result) => result === "passed") ?? results.find(Boolean);
  };
}

function resultByExitCode(runs: readonly CountedRun[], author: AuthorsTests, target: NamedChange): ResultOf {
  const commands = new Set(author.checks.map(({ check }) => check.command));
  const failsAnyway = target.change.results.some(
    ({ check, change }) => commands.has(check.command) && !isGreen(change),
  );
  const isInDoubt = failsAnyway || runs.some((run) => run.shortage ?? loadError.test(run.output));
  const fails = runs.some(({ result }) => result === "failed" || result === "timed-out");
  return () => (runs.every(isGreen) ? "passed" : fails && !isInDoubt ? "failed" : undefined);
}
