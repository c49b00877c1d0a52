import type { Git } from "../../git/run-git.ts";
import { type LeftOut, mostNamed, type Oversized } from "../../task/changed-files.ts";
import { isAsset } from "../assets-folder.ts";
import { bytePath, type BytePath, readablePath } from "../file-trees.ts";
import { type IndexEdit, withIndexEdits } from "./agent-index.ts";
import { type FilterRules, type Filters, holdsRules } from "./filtered-files.ts";
import { splitGenerated } from "./generated-files.ts";
import { submodulesOf } from "./gitmodules.ts";
import { oversizedAmong, type OversizedGroup } from "./oversized-files.ts";
import {
  editedAmong,
  isPreexisting,
  isUnrecordable,
  isWithin,
  split,
  splitProtected,
  strayGitFolders,
} from "./select-changes.ts";
import { type Difference, updateIndex } from "./status-and-index.ts";
import type { Submodules } from "./submodule-changes.ts";
import type { WrittenFiles } from "./written-files.ts";

export interface Capture {
  /** The checkout's files as a tree in `git`, without assets and what `leftOut` names. */
  tree: string;
  /** The paths at which `tree` differs from the tree that the checkout was at. */
  recorded: string[];
  leftOut: LeftOut;
}

interface CaptureOptions {
  /** On the index that becomes the tree, with the files and without them. */
  git: Git;
  bare: Git;
  /** On the index of `rules.edited`, which is thrown away. */
  spare: Git;
  /** The tree that the checkout was at. */
  current: string;
  written: WrittenFiles;
  /** Paths that were there before any agent, and not in Git. */
  preexisting: ReadonlySet<string>;
  /** Credential files, which commands see empty and aid's Git does not. */
  hidden: ReadonlySet<string>;
  isProtected: (path: string) => boolean;
  submodules: Submodules;
  placed: ReadonlySet<BytePath>;
  filters: Filters;
  usesFilters: boolean;
  rules: FilterRules;
}

/** Ends the name under which a user's file waits while aid's edit of it is in place. */
export const backupSuffix = ".aidev-backup";

const longestPatch = 20_000;

/** Decides what belongs to the change, records that as a tree, and names the rest. */
export async function capture(
  found: readonly Difference[],
  edits: readonly IndexEdit[],
  options: CaptureOptions,
): Promise<Capture & { staged: BytePath[] }> {
  const { git, bare, written, submodules } = options;
  const real = found
    .filter((each) => isRealChange(each, written) && !isAidsOwn(each, options))
    .map((each) => withReplacedSubmodule(each, written));
  const shown = edits.filter(({ bytes }) => !isWithin(readablePath(bytes), options.hidden));
  const { differences, ...index } = await withIndexEdits(real, shown, options);
  const visible = differences.filter(({ path }) => !isAsset(path) && !isWithin(path, options.hidden));
  const [preexisting, own] = split(visible, (each) => isPreexisting(each, options.preexisting));
  const [unrecordable, recordable] = split(own, (each) => isUnrecordable(each, written));
  // These two come before the protected paths, whose contents go into a patch.
  const { publishable, filtered, oversized } = await withinFiltersAndLimits(recordable, options);
  const [refused, allowed] = splitProtected(publishable, options.isProtected);
  const [repositories, files] = split(allowed, ({ repository }) => repository);

  await record(git, files);
  const pointers =
    repositories.length > 0 || files.some(({ path }) => path === ".gitmodules")
      ? await submodules.record(repositories, { ...options, before: options.current, after: await treeOf(bare) })
      : { recorded: [], nested: [], omitted: [] };
  const tree = await treeOf(bare);
  const named = [...pointers.nested, ...pointers.omitted.map(({ path }) => path)];
  const outside = await splitGenerated(
    {
      untracked: [
        ...editedAmong(preexisting, written),
        ...index.preexisting.map(({ bytes }) => bytes).filter((path) => !isAsset(path)),
      ],
      inSubmodules: await submodules.editsInside(tree, git, written, named),
      repositories: pointers.nested.map(bytePath),
    },
    edits,
    options,
  );
  const strays = await strayGitFolders(git, written, async () => {
    const known = (await submodulesOf(bare)).map(({ name }) => name);
    return new Set([...known, ...pathsOf(differences.filter(({ repository }) => repository)), ...options.preexisting]);
  });

  const lists = {
    filtered: pathsOf(filtered),
    unrecordable: [...pathsOf(unrecordable), ...strays],
    stillTracked: pathsOf(index.stillTracked),
    inSubmodules: outside.inSubmodules,
    generated: outside.generated,
    oversized: oversized.map(summaryOf),
    submodules: pointers.omitted,
  };
  const used = Object.entries(lists).filter(([, list]) => list.length > 0);
  return {
    tree,
    recorded: [...pathsOf(files), ...pointers.recorded.map(readablePath)],
    staged: [...files.filter(({ staged }) => staged).map(({ bytes }) => bytes), ...pointers.recorded],
    leftOut: {
      protectedPaths: pathsOf(refused).sort().slice(0, mostNamed),
      protectedPatch: await patchOf(refused, tree, options),
      repositories: outside.repositories.slice(0, mostNamed),
      untracked: outside.untracked.slice(0, mostNamed),
      ...Object.fromEntries(used.map(([name, list]) => [name, list.slice(0, mostNamed)])),
    },
  };
}

/** A file that is unlocked, or was committed against its own line-ending rule, looks changed for ever. */
function isRealChange({ kind, repository, bytes }: Difference, { touched }: WrittenFiles): boolean {
  return kind !== "changed" || repository || touched.has(bytes);
}

/** While an agent works in another fork, the real checkout may hold settings that aid wrote for it. */
function isAidsOwn({ kind, path, bytes }: Difference, { written, isProtected }: CaptureOptions): boolean {
  return kind === "untracked" && (path.endsWith(backupSuffix) || (!written.touched.has(bytes) && isProtected(path)));
}

/** Git still calls it a submodule when a file has taken its place. */
function withReplacedSubmodule(difference: Difference, written: WrittenFiles): Difference {
  const isFile = difference.repository && written.stat(difference.bytes)?.isDirectory() === false;
  return isFile ? { ...difference, repository: false } : difference;
}

async function withinFiltersAndLimits(
  all: readonly Difference[],
  { filters, usesFilters, rules, spare, written }: CaptureOptions,
): Promise<{ publishable: Difference[]; filtered: Difference[]; oversized: OversizedGroup[] }> {
  const files = all.filter(({ repository }) => !repository);
  const hasRules = usesFilters || files.some(holdsRules);
  await record(spare, files.filter(holdsRules));
  const inLfs = await filters.inLfs(rules.edited, hasRules ? files.map(({ bytes }) => bytes) : []);
  const oversized = oversizedAmong(files, written, ({ bytes }) => inLfs.has(bytes));
  const tooLarge = new Set(oversized.flatMap((group) => group.files));
  const fitting = files.filter((file) => !tooLarge.has(file));
  const filtered = new Set(hasRules ? await filters.refusedAmong(fitting, rules, written) : []);
  return {
    publishable: all.filter((each) => !tooLarge.has(each) && !filtered.has(each)),
    // A tool may write an unlocked file again as it was.
    filtered: [...filtered].filter(({ bytes, staged }) => staged || !written.isSameAs(bytes)),
    oversized,
  };
}

async function record(git: Git, differences: readonly Difference[]): Promise<void> {
  const [deleted, written] = split(differences, ({ kind }) => kind === "deleted");
  await updateIndex(git, ["--force-remove"], deleted);
  for (const [executable, flags] of [
    [undefined, []],
    [true, ["--chmod=+x"]],
    [false, ["--chmod=-x"]],
  ] as const) {
    const files = written.filter((file) => file.executable === executable);
    await updateIndex(git, ["--add", "--replace", ...flags], files);
  }
}

function treeOf(bare: Git): Promise<string> {
  // A partial clone lacks the contents of files that it has not checked out.
  return bare(["write-tree", "--missing-ok"]);
}

async function patchOf(refused: readonly Difference[], tree: string, { git, bare }: CaptureOptions): Promise<string> {
  const files = refused.filter(({ repository }) => !repository);
  if (files.length === 0) return "";
  await record(git, files);
  const settings = ["-c", "core.bigFileThreshold=1m", "-c", "core.quotePath=false"];
  const patch = await bare([...settings, "diff-tree", "--patch", tree, await treeOf(bare)]);
  if (patch.length <= longestPatch) return `${patch}\n`;
  // The cut falls between lines, so it leaves no piece of a token that the redactor would miss.
  return `${patch.slice(0, patch.lastIndexOf("\n", longestPatch))}\n[the rest of this patch is cut]\n`;
}

function summaryOf({ name, files, bytes }: OversizedGroup): Oversized {
  return { path: name, files: files.length, bytes, isNew: files.every(({ kind }) => kind !== "changed") };
}

function pathsOf(differences: readonly Difference[]): string[] {
  return differences.map(({ path }) => path);
}
