import { html } from "diff2html";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { grouped } from "../../../../markdown/format-values.ts";
import { type ParsedFileDiff, parseFileDiff } from "./split-diff.ts";

const longestFile = 500_000;
const longestLine = 2000;
const linesAtOnce = 500;
// Matching lines and words takes quadratic time.
const options = { drawFileList: false, matching: "none", maxLineLengthHighlight: 300, wrapLines: true } as const;

export function FileDiff({ text, startsOpen }: { text: string; startsOpen: boolean }): VNode {
  const file = useMemo(() => parseFileDiff(text.slice(0, longestFile)), [text]);
  const [isOpen, setIsOpen] = useState(startsOpen);
  if (!file) return <pre class="card empty">{text.slice(0, longestLine)}</pre>;
  const isCut = text.length > longestFile;
  return (
    <details class="card" open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        <code>{nameOf(file)}</code> <span class="faint">{notesOn(file, isCut)}</span>
      </summary>
      {isOpen && <FileLines file={file} isCut={isCut} />}
    </details>
  );
}

function FileLines({ file, isCut }: { file: ParsedFileDiff; isCut: boolean }): VNode {
  const [parts, setParts] = useState(1);
  if (file.addedLines + file.deletedLines === 0)
    return <p class="empty">It has no changed lines, is binary, or is too large to show.</p>;
  const hasMore = file.blocks.reduce((count, { lines }) => count + lines.length, 0) > parts * linesAtOnce;
  return (
    <>
      {Array.from({ length: parts }, (_, part) => (
        <LineRange file={file} start={part * linesAtOnce} />
      ))}
      {hasMore && (
        <button class="more" onClick={() => setParts(parts + 1)}>
          Show more lines
        </button>
      )}
      {isCut && <p class="empty">This file's change is too large to show whole. Read it with Git.</p>}
    </>
  );
}

function LineRange({ file, start }: { file: ParsedFileDiff; start: number }): VNode {
  // diff2html escapes the text that it is given.
  const markup = useMemo(() => html([{ ...file, blocks: blocksFrom(file, start) }], options), [file, start]);
  return <div dangerouslySetInnerHTML={{ __html: markup }} />;
}

function blocksFrom({ blocks }: ParsedFileDiff, start: number): ParsedFileDiff["blocks"] {
  let before = 0;
  return blocks.flatMap((block) => {
    const from = start - before;
    before += block.lines.length;
    const lines = block.lines
      .slice(Math.max(0, from), Math.max(0, from + linesAtOnce))
      .map((line) => ({ ...line, content: shortened(line.content) }));
    return lines.length > 0 ? [{ ...block, lines }] : [];
  });
}

function shortened(line: string): string {
  const extra = line.length - longestLine;
  return extra > 0 ? `${line.slice(0, longestLine)} … (${grouped(extra)} more characters)` : line;
}

function nameOf({ oldName, newName, isDeleted, isRename, isCopy }: ParsedFileDiff): string {
  if (isRename || isCopy) return `${oldName} → ${newName}`;
  return isDeleted ? oldName : newName;
}

function notesOn(file: ParsedFileDiff, isCut: boolean): string {
  const { isNew, isDeleted, isBinary, newMode, addedLines, deletedLines } = file;
  const size = isCut
    ? "very large"
    : addedLines + deletedLines > 0 && `+${grouped(addedLines)} −${grouped(deletedLines)}`;
  const notes = [isNew && "new", isDeleted && "deleted", isBinary && "binary", newMode && `mode ${newMode}`, size];
  return notes.filter(Boolean).join(", ");
}
