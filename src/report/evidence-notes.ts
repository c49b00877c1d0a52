import { credentialVariables } from "../agents/agent-table.ts";
import { clip, code } from "../markdown/elements.ts";
import { codeList, testNames } from "../markdown/format-values.ts";
import { inline } from "../markdown/sanitize.ts";
import { groupedBy } from "../task/collections.ts";
import { type Check, type Evidence, shortageOf } from "../task/evidence.ts";
import { shortageRemedies } from "../task/out-of-disk-or-memory.ts";

type Note = string | false | undefined;

const mostReasons = 5;

/** What a reviewer should know of the checks beyond their results, most pressing first. */
export function evidenceNotes(evidence: Evidence): string[] {
  const notes = [
    ...aboutFailures(evidence.checks),
    ...aboutTests(evidence),
    ...aboutCi(evidence),
    ...aboutRuns(evidence),
  ];
  return [...new Set(notes)].filter((note) => typeof note === "string");
}

function aboutFailures(checks: readonly Check[]): Note[] {
  const shortage = shortageOf(checks);
  const notPassed = checks.filter(({ change }) => change.result !== "passed");
  return [
    shortage &&
      `The checks ran out of ${shortage}, so aid cannot tell whether the change is at fault. ${shortageRemedies[shortage]}`,
    ...notPassed.flatMap(({ name, base, newFailures, oldFailures }) => [
      newFailures && `These tests fail only with the change: ${testNames(newFailures)}.`,
      oldFailures && `These tests failed already on the base: ${testNames(oldFailures)}.`,
      base?.lacks && `${code(clip(name, 120))} needs ${inline(base.lacks.what)}. ${inline(base.lacks.remedy)}`,
    ]),
  ];
}

function aboutTests(evidence: Evidence): Note[] {
  const { weakened, weakenedTests = {}, detectsTests = [], silencesLinters = [], ownTests, editedTests } = evidence;
  const { stopped, dropped, loosened } = weakenedTests;
  // A result of an older release has the files, and not the tests.
  const { removed, edited } = evidence.touchedTests ?? {
    edited: editedTests.length > 0 && { names: editedTests, count: editedTests.length },
  };
  return [
    weakened.length > 0 &&
      `The checks pass only because of edits to ${codeList(weakened)}. With the base's version, they fail.`,
    stopped && `These tests passed on the base, and no longer run: ${testNames(stopped)}.`,
    dropped && `These tests fail with the change, and were removed with nothing in their place: ${testNames(dropped)}.`,
    loosened && `These tests were loosened to accept both the old and the new behaviour: ${testNames(loosened)}.`,
    detectsTests.length > 0 &&
      `The code in ${codeList(detectsTests)} now detects whether it is running under a test, so the tests may not show what users get.`,
    ownTests?.notRun &&
      `These new or edited tests prove nothing, since they were skipped or no check picks them up: ${testNames(ownTests.notRun)}.`,
    removed &&
      removed.count !== dropped?.count &&
      `Tests were removed: ${testNames(removed)}. Check that what they tested is meant to go.`,
    edited &&
      edited.count !== loosened?.count &&
      `Existing tests were edited: ${testNames(edited)}. Check that the new expectations are right.`,
    silencesLinters.length > 0 && `New comments silence a linter or a type checker in ${codeList(silencesLinters)}.`,
  ];
}

function aboutCi({ omittedGates = [], failedSetup }: Evidence): Note[] {
  const byReason = [...groupedBy(omittedGates, ({ why }) => why)];
  const rest = byReason.slice(mostReasons).flatMap(([, gates]) => gates.map(({ name }) => name));
  return [
    ...byReason.slice(0, mostReasons).map(([why, gates]) => {
      const names = [...new Set(gates.map(({ name }) => name))];
      const whose = gates.every(({ source }) => source) ? "CI also runs" : "The project also has";
      return `${whose} ${codeList(names)}. aid left ${names.length > 1 ? "each" : "it"} out because ${inline(why).replace(/\.?$/, ".")}`;
    }),
    rest.length > 0 && `aid did not run these CI checks either: ${codeList(rest, 10)}. \`aid checks\` says why.`,
    failedSetup &&
      `These set-up steps failed here, so aid went on with the set-up that it detects from the project's files: ${codeList(failedSetup, 3)}. If the checks need them, run them in a step before aid's.`,
  ];
}

function aboutRuns({ waived, checks, lacksTests, ...evidence }: Evidence): Note[] {
  const withheld = evidence.withheld.filter((name) => !credentialVariables.includes(name));
  const flaky = checks.filter((check) => check.flaky).map((check) => check.name);
  const unwatched = checks.filter((check) => check.passedUnwatched).map((check) => check.name);
  const notPassed = checks.filter(({ change }) => change.result !== "passed");
  return [
    flaky.length > 0 && `Flaky: ${codeList(flaky)} failed, and then passed on the same commit.`,
    unwatched.length > 0 &&
      `${codeList(unwatched)} failed twice with aid's test reporters and passed without them, so aid knows only its exit code. It may be flaky.`,
    !waived &&
      (checks.length === 0 || lacksTests) &&
      'Nothing has tested this. Set `verify = "…"` in `.aidev/config.toml` to your test command.',
    notPassed.some(({ change }) => change.result === "timed-out") &&
      "If the checks need longer, raise `verify_timeout_minutes`.",
    notPassed.some(({ change, base }) => change.result === "could-not-start" && !base?.lacks) &&
      "The output of the checks says why they could not start. If a tool is missing, install it in a step before aid's, or in `setup`.",
    notPassed.length > 0 &&
      withheld.length > 0 &&
      `The checks did not get ${codeList(withheld, 10)}, because aid withholds variables that look secret. To pass a variable on, list it under \`[env] verify\`.`,
  ];
}
