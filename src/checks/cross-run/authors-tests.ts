import type { CrossRunTest } from "../../task/choose-winner.ts";
import { isGreen } from "../../task/evidence.ts";
import { type CheckedChange, testsAffectedBy } from "../checked-change.ts";
import { isSource } from "../diff/classify-paths.ts";
import { countAssertions, withoutComments } from "../diff/parse-test-cases.ts";
import { innermost, labelOf } from "../results/compare-results.ts";
import { ownResults } from "../results/own-tests.ts";
import type { CheckResult } from "../run-checks.ts";
import type { ReportRequest, TestResult } from "../runners/test-runner.ts";

/** An entrant's change, whose checks have run. */
export interface NamedChange {
  name: string;
  change: CheckedChange;
}

/** The tests that an entrant wrote and passes, and how to run just those. */
export interface AuthorsTests extends NamedChange {
  tests: WrittenTest[];
  checks: readonly CheckResult[];
  request: ReportRequest;
}

export interface WrittenTest extends CrossRunTest {
  results: Map<string, "passed" | "failed">;
  code: string;
  /** All that must load for it to run: its file, or where the runner names none, all of its author's tests. */
  surroundings: string;
  /** Missing where the runner names no test. Then all that the entrant wrote is one test. */
  named?: TestResult;
}

/** `startTree` is what the entrants were given. In a fix, its tests are part of each change and nobody's own. */
export async function testsWrittenBy({ name, change }: NamedChange, startTree: string): Promise<AuthorsTests> {
  const edited = new Set((await change.trees.diff(startTree, change.tree)).map(({ path }) => path));
  const files = change.testFiles.filter(({ edit }) => edit.after && edited.has(edit.path));
  const all = files.map(({ now }) => now).join("\n");
  const named = innermost(ownResults(change)).filter(({ status }) => status === "passed");
  if (named.length === 0) {
    // A check that names some tests may also run a plain script, of which it says nothing.
    const addsScript = files.some(
      ({ edit, now, fresh }) => !edit.before && isSource(edit.path) && fresh.length === 0 && countAssertions(now) > 0,
    );
    const checks = [...new Set([...change.opaque, ...(addsScript ? change.itemized : [])])].filter((result) =>
      isGreen(result.change),
    );
    const label = files.map(({ edit }) => edit.path).join(", ");
    const whole = { author: name, label, results: new Map(), code: all, surroundings: all };
    return { name, change, tests: files.length > 0 && checks.length > 0 ? [whole] : [], checks, request: {} };
  }

  const given = new Map<string, string>();
  for (const { edit } of startTree === change.baseTree ? [] : files)
    given.set(edit.path, withoutComments((await change.trees.textAt(startTree, edit.path))?.text ?? ""));
  const tests = named.flatMap((test): WrittenTest[] => {
    const { file, after } = change.locate(test) ?? {};
    const isOwn = file
      ? files.includes(file) && !(after && given.get(file.edit.path)?.includes(after.text))
      : files.length > 0;
    const texts = { code: after?.body ?? file?.now ?? "", surroundings: (test.file && file?.now) || all };
    return isOwn ? [{ author: name, label: labelOf(test), results: new Map(), ...texts, named: test }] : [];
  });
  const { results: checks, request } = testsAffectedBy(files, change);
  return { name, change, tests, checks, request };
}
