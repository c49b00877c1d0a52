import { changedFiles } from "../../git/diff.ts";
import { sum } from "../../task/collections.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isTest } from "./classify-paths.ts";
import { linesOf, mayHoldInlineTests, splitInlineTests, without } from "./parse-test-cases.ts";
import { type FileDiff, TreeEditor } from "./tree-editor.ts";

/** The lines that differ between two trees, outside their tests. A binary file counts as one. */
export async function sizeWithoutTests(workspace: Workspace, from: string, to: string): Promise<number> {
  const files = (await changedFiles(workspace.git, from, to)).filter(({ path }) => !isTest(path));
  const lines = sum(files, ({ added = 1, removed = 0 }) => added + removed);
  const mixed = new Set(files.map(({ path }) => path).filter(mayHoldInlineTests));
  if (mixed.size === 0) return lines;
  const edits = await new TreeEditor(workspace).read(from, to, ({ path }) => (mixed.has(path) ? "needed" : undefined));
  return Math.max(0, lines - sum(edits, changedInlineTestLines));
}

function changedInlineTestLines({ path, before, after }: FileDiff): number {
  const [old = [], now = []] = [before, after].map((side) => linesOf(splitInlineTests(path, side?.text).tests));
  return without(old, now).length + without(now, old).length;
}
