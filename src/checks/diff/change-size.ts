import { sum } from "../../task/collections.ts";
import type { Change } from "../../task/result.ts";
import { isTest } from "./classify-paths.ts";
import type { TestEdit } from "./edited-tests.ts";
import { linesOf, without } from "./parse-test-cases.ts";

/** The lines that a change adds or removes outside its tests. A binary file counts as one. */
export function sizeWithoutTests({ files, checked }: Change): number {
  const product = files.filter(({ path }) => !isTest(path));
  const lines = sum(product, ({ added = 1, removed = 0 }) => added + removed);
  return Math.max(0, lines - (checked?.evidence.inlineTestLines ?? 0));
}

/** The changed lines of the tests that stand in source files. */
export function countInlineTestLines(testFiles: readonly TestEdit[]): number {
  const inline = testFiles.filter(({ edit }) => !isTest(edit.path));
  return sum(inline, ({ old, now }) => {
    const [before, after] = [linesOf(old), linesOf(now)];
    return without(before, after).length + without(after, before).length;
  });
}
