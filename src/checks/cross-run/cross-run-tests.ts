import type { Git } from "../../git/run-git.ts";
import type { CrossRunTest } from "../../task/choose-winner.ts";
import { isGreen } from "../../task/evidence.ts";
import type { CountedRun } from "../clean-run.ts";
import { withTestsOf } from "../diff/swap-tests.ts";
import { missingImport } from "../output/load-errors.ts";
import { timeLimitFor } from "../reproduce/test-trials.ts";
import { fatesIn } from "../results/compare-results.ts";
import { type AuthorsTests, type NamedChange, testsWrittenBy, type WrittenTest } from "./authors-tests.ts";
import { type NameUse, nameUseOf } from "./private-names.ts";

export interface CrossRunRequest {
  /** A name that the task mentions is no author's own. */
  brief: string;
  /** What the entrants started from. */
  startTree: string;
}

interface CrossRunOptions extends CrossRunRequest {
  git: Git;
  signal: AbortSignal;
  deadline: number;
}

export interface CrossRun {
  tests: CrossRunTest[];
  /** False when a stop or the task's time limit cut it short. */
  isComplete: boolean;
}

/** What one run says of one test. A test is `lost` when the run failed without a word of it. */
type Fate = "passed" | "failed" | "lost" | "unloaded" | "unknown";

// A timer may fire a little before its time.
const timerSlackMs = 50;

/** Runs each change's new and changed tests on every other change. Call it while nothing else runs. */
export async function crossRunTests(changes: readonly NamedChange[], options: CrossRunOptions): Promise<CrossRun> {
  const authors = await Promise.all(changes.map((change) => testsWrittenBy(change, options.startTree)));
  const tests = authors.flatMap((author) => author.tests);
  try {
    // One change at a time, so that no test can reach another change's server.
    for (const target of changes) {
      const others = authors.filter((author) => author.name !== target.name && author.tests.length > 0);
      if (!(await tryOn(target, others, options))) return { tests, isComplete: false };
    }
  } catch (error) {
    if (!options.signal.aborted) throw error;
    return { tests, isComplete: false };
  }
  return { tests, isComplete: true };
}

/** Notes what the authors' tests do on one change. Gives false if the time ran out first. */
async function tryOn(
  target: NamedChange,
  authors: readonly AuthorsTests[],
  options: CrossRunOptions,
): Promise<boolean> {
  const running = authors.map((author) => runTests(author, target, ""));
  await Promise.allSettled(running);
  const sideBySide = await Promise.all(running);
  for (const [index, author] of authors.entries()) {
    if (sideBySide[index]?.every((fate) => fate === "passed")) {
      for (const test of author.tests) test.results.set(target.name, "passed");
      continue;
    }

    // The runs may have met at a port or in a database, and a test may be flaky.
    const fates = await runTests(author, target, " alone");
    if (Date.now() + timerSlackMs >= options.deadline) return false;
    const names = await nameUseOf(author.change, target.change, options.brief, options.git);
    for (const [place, test] of author.tests.entries()) {
      const result = resultOf(test, fates[place] ?? "unknown", names);
      if (result) test.results.set(target.name, result);
    }
  }
  return true;
}

/** Gives the fate of each of the author's tests, in their order. */
async function runTests(author: AuthorsTests, target: NamedChange, afterword: string): Promise<Fate[]> {
  const { runner, trees } = target.change;
  const isNamed = author.tests.some(({ named }) => named);
  // An exit code would blame the author's tests for an old test that the target has rightly rewritten.
  const tree = await trees.replaceFiles(target.change.tree, withTestsOf(author.change, target.change, !isNamed));
  const where = `with the tests of ${author.name} on the change of ${target.name}${afterword}`;
  const runs: CountedRun[] = [];
  for (const { check, change } of author.checks) {
    runs.push(await runner.run({ check, tree, where, request: author.request, limitMs: timeLimitFor(change.seconds) }));
  }
  if (runs.some(({ shortage }) => shortage)) return [];
  return isNamed ? fatesByName(author.tests, runs) : [fateByExitCode(runs, author, target)];
}

function fatesByName(tests: readonly WrittenTest[], runs: readonly CountedRun[]): Fate[] {
  const byRun = runs.map((run) => {
    const fateOf = fatesIn(run.report);
    return tests.map(({ named }): Fate => {
      const fate = named && fateOf(named);
      // A plain script has one result, with no title, whether it fails or does not load.
      if (fate === "passed" || (fate === "failed" && named?.titles[0])) return fate;
      if (fate === "skipped" || isGreen(run) || run.result === "could-not-start") return "unknown";
      // A runner that names no file reports a package or a target that does not compile.
      return missingImport.test(run.output) || (fate === "unloaded" && !named?.file) ? "unloaded" : "lost";
    });
  });
  const telling = ["passed", "failed", "unloaded", "lost"] as const;
  return tests.map((_, index) => telling.find((fate) => byRun.some((fates) => fates[index] === fate)) ?? "unknown");
}

function fateByExitCode(runs: readonly CountedRun[], author: AuthorsTests, target: NamedChange): Fate {
  if (runs.every(isGreen)) return "passed";
  const commands = new Set(author.checks.map(({ check }) => check.command));
  const failsAnyway = target.change.results.some(
    ({ check, change }) => commands.has(check.command) && !isGreen(change),
  );
  if (failsAnyway || runs.some(({ result }) => result === "could-not-start")) return "unknown";
  // The tests parse on their author's change, so a syntax error comes from the code under test.
  return runs.some(({ output }) => missingImport.test(output)) ? "unloaded" : "failed";
}

/** Nothing where the test may be at fault, and not the change. */
function resultOf({ code, surroundings }: WrittenTest, fate: Fate, names: NameUse): "passed" | "failed" | undefined {
  const blamesChange = {
    passed: false,
    unknown: false,
    failed: !names.isPrivate(code),
    // The change hangs on it, or ends the process.
    lost: !names.isPrivate(surroundings) && !names.addsDependencies,
    unloaded: !names.isPrivate(surroundings) && names.needsAskedName(surroundings),
  };
  return fate === "passed" ? fate : blamesChange[fate] ? "failed" : undefined;
}
