import { isGreen } from "../../task/evidence.ts";
import type { FindingTest } from "../../task/finding.ts";
import type { CountedRun, RunnableCheck } from "../clean-run.ts";
import { casesIn, countAssertions } from "../diff/parse-test-cases.ts";
import { filesBlamedBy } from "../new-tests-on-old-code.ts";
import { missingImport, syntaxError } from "../output/load-errors.ts";
import { idOf, innermost } from "../results/compare-results.ts";
import type { TestResult } from "../runners/test-runner.ts";

/** What one run of a check says of a finding's test. */
export type TrialVerdict =
  /** `tests` are the file's own results, and none where the runner names no test. */
  | { status: "passed" | "failed"; tests: TestResult[] }
  /** The check is green, and does not say whether the test ran. */
  | { status: "green" }
  | { status: "absent" }
  | { status: "unknown"; why: string };

export const flaky = "The test is flaky: it both failed and passed on the same code.";
export const unloaded = "The test does not load or compile, or its process ends early.";
const skipped = "The test is skipped.";

// Such a hook or fixture may be another file's, and then the test itself has said nothing.
const failedHook = /"(?:before|after) (?:all|each)" hook|ERROR at (?:setup|teardown) of |'hookFailed'/;

/** Judges by the results of the file's own tests, of which there is at least one. */
export function judgeOwnResults(own: TestResult[], run: CountedRun, test: FindingTest): TrialVerdict {
  const tests = innermost(own);
  const failed = own.filter(({ status }) => status === "failed");
  // A plain script has one result, with no title. In any other file, that stands for a process that ended early.
  const written = casesIn(test.content).length;
  const isScript = own.length === 1 && written === 0;
  if (isScript && own[0]?.titles.length === 0 && countAssertions(test.content) === 0) {
    return { status: "unknown", why: "The file holds no test." };
  }
  const untitled = own.find(({ titles }) => titles.length === 0);
  if (untitled && !(isScript && (untitled.status === "passed" || run.output.includes("AssertionError")))) {
    return { status: "unknown", why: "The test's process ended before the test did." };
  }
  if (failed.length === 0) {
    if (own.length < written) return { status: "unknown", why: "Only a part of the test ran." };
    return tests.every(({ status }) => status === "passed")
      ? { status: "passed", tests: own }
      : { status: "unknown", why: skipped };
  }
  const passing = new Set(own.filter(({ status }) => status === "passed").map(idOf));
  if (failed.some((each) => passing.has(idOf(each)))) return { status: "unknown", why: flaky };
  if (failedHook.test(run.output))
    return { status: "unknown", why: "A hook or a fixture failed, and not the test itself." };
  return { status: "failed", tests: own };
}

/** Where a runner names no test, only the difference from the same tree without the file says anything about it. */
export function judgeByDifference(
  run: CountedRun,
  without: CountedRun,
  check: RunnableCheck,
  { path, content }: FindingTest,
): TrialVerdict {
  if (!isGreen(without)) {
    return { status: "unknown", why: "The check does not pass without the test either, and names no single tests." };
  }
  const isCounted = run.tests !== undefined && without.tests !== undefined;
  const ranMore = (run.tests ?? 0) > (without.tests ?? 0);
  if (isGreen(run)) {
    if (!isCounted) return { status: "green" };
    const ranAll = ranMore && (run.tests ?? 0) - (without.tests ?? 0) >= casesIn(content).length;
    return ranAll ? { status: "passed", tests: [] } : { status: "absent" };
  }
  if (missingImport.test(run.output) || syntaxError.test(run.output)) return { status: "unknown", why: unloaded };
  const isBlamed = filesBlamedBy(run, { check, change: without }, [path]).length > 0;
  const isNamed = run.output.includes(path.replace(/^.*\/|\.\w+$/g, ""));
  const hasRun = without.tests === undefined || ranMore;
  return run.result === "failed" && isBlamed && isNamed && hasRun
    ? { status: "failed", tests: [] }
    : { status: "absent" };
}
