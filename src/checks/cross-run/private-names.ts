import { posix } from "node:path";
import type { Git } from "../../git/run-git.ts";
import type { CheckedChange } from "../checked-change.ts";
import { namesUsedBy } from "../diff/changed-code.ts";
import { isSource, isTest } from "../diff/classify-paths.ts";
import { inspectsRepository } from "../reproduce/refuse-test.ts";

/**
 * Makes the test of whether a test's code needs its author's own change, and not just the behaviour that was asked for:
 * it uses a name or a file that the author added, that `other` lacks and that the brief does not mention, or it reads
 * the source. In JavaScript and Python such a test often loads, and then fails.
 */
export async function privateUseTest(
  author: CheckedChange,
  other: CheckedChange,
  brief: string,
  git: Git,
): Promise<(code: string) => boolean> {
  const asked = new Set(brief.match(/\w+/g));
  const used = new Set(author.testFiles.flatMap(({ now }) => namesUsedBy(now)));
  const declared = author.code.newNames().filter((name) => used.has(name) && !asked.has(name));
  const names = new Set<string>();
  for (const name of declared) if (!(await knowsName(other, name, git))) names.add(name);

  const shared = new Set(other.edits.map(({ path }) => path));
  const files = author.edits
    .filter(({ path, before }) => !before && !isTest(path) && !shared.has(path))
    .map(({ path }) => posix.parse(path))
    .filter(({ base }) => !brief.includes(base));

  return (code) =>
    inspectsRepository(code) ||
    namesUsedBy(code).some((name) => names.has(name)) ||
    files.some(({ base, name }) => code.includes(base) || code.includes(`/${name}"`) || code.includes(`/${name}'`));
}

/** Whether its changed files or any of its tests hold the name. Elsewhere the same word most likely means another thing. */
async function knowsName({ tree, edits }: CheckedChange, name: string, git: Git): Promise<boolean> {
  const grep = ["grep", "--fixed-strings", "--word-regexp", "--files-with-matches", "-z", "-I", "-e", name, tree];
  const paths = (await git(grep, { accept: [1] })).split("\0").map((found) => found.slice(tree.length + 1));
  const changed = new Set(edits.map(({ path }) => path));
  return paths.some((path) => isSource(path) && (isTest(path) || changed.has(path)));
}
