import type { Git } from "../git/run-git.ts";
import { type Check, type Evidence, isBrokenByChange, isGreen, type TestList } from "../task/evidence.ts";
import { changedLinesOf } from "./changed-lines.ts";
import type { CheckedChange } from "./checked-change.ts";
import { mayRunTests } from "./ci-gates.ts";
import { type OldCodeRun, runNewTestsOnOldCode } from "./new-tests-on-old-code.ts";
import { prove } from "./red-then-green-proof.ts";
import { innermost, labelOf, testListOf } from "./results/compare-results.ts";
import { type LostTests, sortLostTests } from "./results/lost-tests.ts";
import { blame } from "./results/new-failures.ts";
import { ownTestsOf } from "./results/own-tests.ts";
import { checksThatRunFewer, findWeakenedFiles } from "./weakened-checks.ts";
import { findWeakenedTests } from "./weakened-tests.ts";

type Findings = Omit<Evidence, "waived" | "withheld">;

/** Works out what the checks' results are worth, with whatever further runs that takes. */
export async function judgeChange(change: CheckedChange, git: Git, wantsProof: boolean): Promise<Findings> {
  const checks: Check[] = [];
  for (const result of change.results) checks.push(await blame(result, change));
  const lost = sortLostTests(change);
  const fromDiff = {
    checks,
    weakened: [],
    editedTests: [...new Set(change.touched.map(({ path }) => path))],
    detectsTests: change.code.thatDetectsTests(),
    silencesLinters: change.code.thatSilencesLinters(),
  };
  // After a new failure, a runner may not have reached the rest, and further runs would only delay the repair.
  const failsAnew = checks.some((check) => isBrokenByChange({ ...check, failedAfter: undefined }));
  if (failsAnew) return { ...fromDiff, touchedTests: touchedTestsOf(change, []) };

  let running: Promise<OldCodeRun> | undefined;
  function onOldCode(): Promise<OldCodeRun> {
    return (running ??= runNewTestsOnOldCode(change));
  }
  const weakenedTests = await findWeakenedTests(change, lost, onOldCode);
  weakenedTests.stopped ??= testListOf(checksThatRunFewer(change));
  const weakened = await findWeakenedFiles(change, onOldCode);

  const isSound = weakened.length === 0 && !Object.values(weakenedTests).some(Boolean);
  const hasRun = change.results.some((result) => isGreen(result.change) || change.itemized.includes(result));
  const proof = wantsProof && isSound && hasRun ? await prove(change, onOldCode) : undefined;
  return {
    ...fromDiff,
    weakened,
    weakenedTests,
    touchedTests: touchedTestsOf(change, [...lost.removed, ...lost.goneWithCode]),
    ownTests: hasRun ? ownTestsOf(change, proof) : undefined,
    lacksTests: change.results.every(({ check, change: run }) => check.gate && !mayRunTests(check, run)) || undefined,
    proof,
    lines: await changedLinesOf(change, git),
  };
}

/** The text shows the cases, and only the results show a table's rows, doc tests and tests made from fixtures. */
function touchedTestsOf(change: CheckedChange, lost: LostTests["removed"]): { removed?: TestList; edited?: TestList } {
  const { touched, locate, onChange } = change;
  const titles = new Set(onChange.tests.map((test) => test.titles.at(-1)));
  const unwritten = innermost(lost).filter((test) => {
    const source = locate(test);
    return (!source?.before || source.after) && !titles.has(test.titles.at(-1)) && test.titles.length > 0;
  });
  function labels(isRemoved: boolean): string[] {
    const tests = touched.filter(({ after }) => (after === undefined) === isRemoved);
    return tests.map(({ path, title }) => (title === undefined ? path : `${path} › ${title}`));
  }
  return { removed: testListOf([...labels(true), ...unwritten.map(labelOf)]), edited: testListOf(labels(false)) };
}
