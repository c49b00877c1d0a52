import type { ChangedFile } from "../task/changed-files.ts";
import { ByteReader } from "./byte-reader.ts";
import { eachLine } from "./each-line.ts";
import type { Git } from "./run-git.ts";
import { readBlobs } from "./stream-blobs.ts";

/** One side of a changed path. */
export interface FileVersion {
  mode: string;
  id: string;
}

export interface FileEdit {
  path: string;
  before?: FileVersion;
  after?: FileVersion;
}

/** The mode of an entry in a tree that points at another repository's commit. */
export const submoduleMode = "160000";

// The repository's own attributes must not decide what the guards see.
const diffTree = ["diff-tree", "-r", "--no-renames", "--no-ext-diff", "--no-textconv"];
// Git's own test for a binary file is a null among this many bytes.
const sniffedBytes = 8000;

/** The paths that differ, without reading any file. It gives up, and gives what it has, once `isEnough` says so. */
export async function editsBetween(
  git: Git,
  from: string,
  to: string,
  { withFolders = false, isEnough }: { withFolders?: boolean; isEnough?: (edit: FileEdit) => boolean } = {},
): Promise<FileEdit[]> {
  const edits: FileEdit[] = [];
  async function read(output: AsyncIterable<Buffer>): Promise<void> {
    const reader = new ByteReader(output);
    for (let field; (field = await reader.until("\0"));) {
      const edit = editOf(field, await reader.until("\0"));
      edits.push(edit);
      if (isEnough?.(edit)) return;
    }
  }
  await git([...diffTree, "-z", ...(withFolders ? ["-t"] : []), from, to], { read });
  return edits;
}

/** A file or a symlink, and not a folder or a submodule. */
export function isBlob(version: FileVersion | undefined): version is FileVersion {
  return version !== undefined && /^1[02]0/.test(version.mode);
}

/** The edits that bring content of their own, and do not only move a file or change its mode. */
export function withNewContent(edits: readonly FileEdit[]): (FileEdit & { after: FileVersion })[] {
  const old = new Set(edits.map(({ before }) => before?.id));
  return edits.filter(
    (edit): edit is FileEdit & { after: FileVersion } => isBlob(edit.after) && !old.has(edit.after.id),
  );
}

/** Git reads no file of over 4 MB for this, so such a file has its lines counted only when it is new. */
export async function changedFiles(git: Git, from: string, to: string): Promise<ChangedFile[]> {
  const edits: FileEdit[] = [];
  const counts: (number | undefined)[][] = [];
  async function read(output: AsyncIterable<Buffer>): Promise<void> {
    const reader = new ByteReader(output);
    // All the edits come first, and then their numbers in the same order.
    for (let field; (field = await reader.until("\0"));) {
      if (field.startsWith(":")) edits.push(editOf(field, await reader.until("\0")));
      else counts.push(field.startsWith("-") ? [] : field.split("\t", 2).map(Number));
    }
  }
  await git([...diffTree, "-z", "--raw", "--numstat", from, to], { read });

  const uncounted = new Set(edits.filter(({ before }, index) => !before && counts[index]?.length === 0));
  const ids = withNewContent(edits).flatMap((edit) => (uncounted.has(edit) ? edit.after.id : []));
  const newFiles = new Map<string | undefined, number[]>();
  await readBlobs(git, ids, async ({ id, content }) => {
    const lines = await countLines(content);
    if (lines !== undefined) newFiles.set(id, [lines, 0]);
  });
  return edits.map(({ path, before, after }, index) => {
    const [added, removed] = (before ? undefined : newFiles.get(after?.id)) ?? counts[index] ?? [];
    return { path, status: before ? (after ? "modified" : "deleted") : "added", added, removed };
  });
}

/** Has Git write the whole patch to a file, binary files included. */
export async function writePatch(git: Git, from: string, to: string, file: string): Promise<void> {
  await git([...diffTree, "--patch", "--binary", `--output=${file}`, from, to]);
}

/** Streams the patch as text, until `onText` gives "stop". */
export async function readPatch(
  git: Git,
  from: string,
  to: string,
  onText: (text: string) => "stop" | void,
): Promise<void> {
  const decoder = new TextDecoder();
  async function read(output: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of output) if (onText(decoder.decode(chunk, { stream: true })) === "stop") return;
  }
  await git([...diffTree, "--patch", from, to], { read });
}

/**
 * Streams the patch file by file, with renames found. A file comes under its new path, and without its patch if that
 * has more than `longest` characters.
 */
export async function readFilePatches(
  git: Git,
  { from, to, context = 3, longest }: { from: string; to: string; context?: number; longest: number },
  onFile: (path: string, patch: string | undefined) => void,
): Promise<void> {
  const diff = [...diffTree, "--find-renames"];
  // The names come apart from the patch, whose headers quote them.
  const paths = (await git([...diff, "-z", "--name-only", from, to])).split("\0").values();
  let [header, patch] = ["", ""];
  function endFile(): void {
    if (header) onFile(paths.next().value ?? "", patch.length > longest ? undefined : patch);
  }
  function onLine(line: string): void {
    // A file that became a symlink has its header twice.
    if (line.startsWith("diff --git ") && line !== header) {
      endFile();
      [header, patch] = [line, ""];
    }
    if (patch.length <= longest) patch += `${line}\n`;
  }
  await git([...diff, `--unified=${context}`, from, to], { read: (output) => eachLine(output, onLine) });
  endFile();
}

function editOf(field: string, path = ""): FileEdit {
  const [oldMode, mode, oldId, id] = field.slice(1).split(" ");
  return { path, before: versionOf(oldMode, oldId), after: versionOf(mode, id) };
}

function versionOf(mode = "", id = ""): FileVersion | undefined {
  return Number(mode) === 0 ? undefined : { mode, id };
}

/** Undefined for a binary file. */
async function countLines(content: AsyncIterable<Buffer>): Promise<number | undefined> {
  let [lines, size, endsLine] = [0, 0, true];
  for await (const chunk of content) {
    if (size < sniffedBytes && chunk.subarray(0, sniffedBytes - size).includes(0)) return undefined;
    size += chunk.length;
    for (let at = 0; at < chunk.length; at++) if (chunk[at] === 10) lines++;
    endsLine = chunk.at(-1) === 10;
  }
  return endsLine ? lines : lines + 1;
}
