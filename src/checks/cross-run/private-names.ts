import { posix } from "node:path";
import type { Git } from "../../git/run-git.ts";
import type { CheckedChange } from "../checked-change.ts";
import { namesUsedBy } from "../diff/changed-code.ts";
import { isManifest, isSource, isTest } from "../diff/classify-paths.ts";
import { inspectsRepository } from "../reproduce/refuse-test.ts";

/** Tells whose fault it is that an author's test does not pass on another change. */
export interface NameUse {
  /**
   * The code needs its author's own change, and not just the behaviour that was asked for. It uses a name or a file that
   * only the author added and that the brief does not mention, or it reads the source.
   */
  isPrivate: (code: string) => boolean;
  /** The code uses a name that the brief asks for, and that the other change lacks. */
  needsAskedName: (code: string) => boolean;
  /** The author's tests may need a package that the other change does not install. */
  addsDependencies: boolean;
}

export async function nameUseOf(
  author: CheckedChange,
  other: CheckedChange,
  brief: string,
  git: Git,
): Promise<NameUse> {
  const asked = new Set(brief.match(/\w+/g));
  const used = new Set(author.testFiles.flatMap(({ now }) => namesUsedBy(now)));
  const lacked = new Set<string>();
  for (const name of author.code.newNames())
    if (used.has(name) && !(await knowsName(other, name, git))) lacked.add(name);

  const shared = new Set(other.edits.map(({ path }) => path));
  const files = author.edits
    .filter(({ path, before }) => !before && !isTest(path) && !shared.has(path))
    .map(({ path }) => posix.parse(path))
    .filter(({ base }) => !brief.includes(base));

  return {
    isPrivate: (code) =>
      inspectsRepository(code) ||
      namesUsedBy(code).some((name) => lacked.has(name) && !asked.has(name)) ||
      files.some(({ base, name }) => [base, `/${name}"`, `/${name}'`].some((mention) => code.includes(mention))),
    needsAskedName: (code) => namesUsedBy(code).some((name) => lacked.has(name) && asked.has(name)),
    addsDependencies: author.edits.some(({ path }) => isManifest(path)),
  };
}

/** Whether its changed files or any of its tests hold the name. Elsewhere the same word most likely means another thing. */
async function knowsName({ tree, edits }: CheckedChange, name: string, git: Git): Promise<boolean> {
  const grep = ["grep", "--fixed-strings", "--word-regexp", "--files-with-matches", "-z", "-I", "-e", name, tree];
  const paths = (await git(grep, { accept: [1] })).split("\0").map((found) => found.slice(tree.length + 1));
  const changed = new Set(edits.map(({ path }) => path));
  return paths.some((path) => isSource(path) && (isTest(path) || changed.has(path)));
}
