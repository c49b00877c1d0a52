import { isTest } from "./classify-paths.ts";
import type { TestEdit } from "./edited-tests.ts";
import { splitInlineTests } from "./parse-test-cases.ts";
import type { FileDiff, FileReplacement } from "./tree-editor.ts";

/** For the base's tree: its file with the change's tests, and none of the change's code. */
export function withNewTests({ edit: { path, before, after }, now }: TestEdit): FileReplacement[] {
  if (isTest(path)) return [{ path, content: after }];
  // Nothing on the base declares a new module, so its tests would be left out silently and seem to pass.
  if (!before || !after || now === "") return [];
  return [{ path, content: { mode: after.mode, text: `${splitInlineTests(path, before.text).code}\n${now}` } }];
}

/** For the change's tree: its file with the base's tests. */
export function withOldTests({ edit: { path, before, after }, old }: TestEdit): FileReplacement[] {
  if (isTest(path)) return [{ path, content: before }];
  if (!before || !after) return [];
  return [{ path, content: { mode: after.mode, text: `${splitInlineTests(path, after.text).code}\n${old}` } }];
}

/** For the target's tree: its code with the author's tests, beside or in place of those that it wrote itself. */
export function withTestsOf(
  author: { testFiles: readonly TestEdit[] },
  target: { testFiles: readonly TestEdit[]; edits: readonly FileDiff[] },
  keepsOwn: boolean,
): FileReplacement[] {
  const edits = new Map(target.edits.map((edit) => [edit.path, edit]));
  const authors = author.testFiles.flatMap((file) => {
    const own = edits.get(file.edit.path);
    return withNewTests(own ? { ...file, edit: { ...file.edit, before: own.after } } : file);
  });
  const all = [...(keepsOwn ? [] : target.testFiles.flatMap(withOldTests)), ...authors];
  return [...new Map(all.map((replacement) => [replacement.path, replacement])).values()];
}
