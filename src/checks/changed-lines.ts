import { extname } from "node:path";
import { isBlob, withNewContent } from "../git/diff.ts";
import { eachLine } from "../git/each-line.ts";
import { hunkOf } from "../git/hunk-header.ts";
import type { Git } from "../git/run-git.ts";
import { sum } from "../task/collections.ts";
import type { ChangedLines } from "../task/evidence.ts";
import type { CheckedChange } from "./checked-change.ts";
import { isProductSource } from "./diff/changed-code.ts";
import type { FileDiff } from "./diff/tree-editor.ts";
import type { RunnerReport } from "./runners/test-runner.ts";

// Past this, the figure would say little, and the runners' command lines would grow too long.
const mostFiles = 200;
const mostMissedLines = 50;

/** The changed source files whose lines are worth counting. */
export function filesToCover(edits: readonly FileDiff[]): string[] {
  const paths = withNewContent(edits).flatMap(({ path, after }) =>
    isBlob(after) && isProductSource(path) ? path : [],
  );
  return paths.length <= mostFiles ? paths : [];
}

/** Which of the lines that the change wrote were run by a test. */
export async function changedLinesOf(change: CheckedChange, git: Git): Promise<ChangedLines | undefined> {
  const { onChange, itemized, opaque, edits } = change;
  // A runner that aid cannot see into may run the rest.
  if (
    onChange.lines.size === 0 ||
    opaque.some((result) => result.change.counts.sawRunner || result.check.gate?.runsTests)
  )
    return undefined;
  const written = await writtenLines(git, change, [...onChange.lines.keys()]);
  const files = edits.flatMap(({ path, before, after }) => {
    const lines = onChange.lines.get(path);
    const wrote = written.get(`${before?.id ?? ""}..${after?.id}`) ?? new Set();
    if (!lines || wrote.size === 0 || itemized.some((result) => mayHaveRunUnseen(path, result.change.report)))
      return [];
    const missed = lines.missed.filter((line) => wrote.has(line)).sort((a, b) => a - b);
    return { path, isLoaded: lines.isLoaded, ran: lines.ran.filter((line) => wrote.has(line)).length, missed };
  });

  const loaded = files.filter(({ isLoaded }) => isLoaded);
  const unloaded = files.filter(({ isLoaded }) => !isLoaded).map(({ path }) => path);
  const total = sum(loaded, ({ ran, missed }) => ran + missed.length);
  if (total + unloaded.length === 0) return undefined;
  const missed = loaded.flatMap(({ path, missed: lines }) =>
    lines.length > 0 ? { path, lines: lines.slice(0, mostMissedLines) } : [],
  );
  return { ran: sum(loaded, ({ ran }) => ran), total, missed, unloaded };
}

/** The check ran tests in the file's language, and could not say what they did with it. */
function mayHaveRunUnseen(path: string, { tests, lines }: RunnerReport): boolean {
  function languageOf(file: string): string {
    return extname(file).replace(/^\.[cm]?[jt]sx?$/, ".js");
  }
  return !lines.has(path) && tests.some(({ file }) => file !== undefined && languageOf(file) === languageOf(path));
}

/** The numbers of the added lines, by the two blobs of each file, since a patch quotes unusual paths. */
async function writtenLines(
  git: Git,
  { baseTree, tree }: CheckedChange,
  paths: readonly string[],
): Promise<Map<string, Set<number>>> {
  const written = new Map<string, Set<number>>();
  let lines = new Set<number>();
  function onLine(line: string): void {
    const blobs = /^index (?:0+|(?<before>\w+))\.\.(?<after>\w+)/.exec(line)?.groups;
    if (blobs) written.set(`${blobs.before ?? ""}..${blobs.after}`, (lines = new Set()));
    const hunk = hunkOf(line);
    if (hunk) for (let number = hunk.first; number <= hunk.last; number++) lines.add(number);
  }
  const options = [
    "-r",
    "--no-renames",
    "--no-ext-diff",
    "--no-textconv",
    "--text",
    "--unified=0",
    "--full-index",
    "--ignore-space-change",
  ];
  await git(["--literal-pathspecs", "diff-tree", ...options, baseTree, tree, "--", ...paths], {
    read: (output) => eachLine(output, onLine),
  });
  return written;
}
