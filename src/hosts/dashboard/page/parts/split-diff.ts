import { parse } from "diff2html";

export type ParsedFileDiff = ReturnType<typeof parse>[number];

// A terminal's task has Git's diff. For one on GitHub, each file is a line `--- NAME` and then its hunks or a remark.
const gitHeader = /\n(?=diff --git )/;
const shortHeader = /\n(?=--- [^\n]*\n[@(])/;

export function splitDiff(diff: string): string[] {
  return diff.split(diff.startsWith("--- ") ? shortHeader : gitHeader);
}

export function parseFileDiff(text: string): ParsedFileDiff | undefined {
  const { name, hunks } = /^--- (?<name>[^\n]*)\n(?<hunks>.*)/s.exec(text)?.groups ?? {};
  if (name === undefined) return parse(text)[0];
  const [file] = parse(`diff --git a/file b/file\n--- a/file\n+++ b/file\n${hunks}`);
  return file && { ...file, oldName: name, newName: name };
}
