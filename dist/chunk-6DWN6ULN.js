import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ByteReader,
  readBlobs
} from "./chunk-S4WPBWEP.js";

// src/git/each-line.ts
async function eachLine(output, onLine) {
  const decoder = new TextDecoder();
  let pending = "";
  for await (const chunk of output) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  }
}

// src/git/diff.ts
var submoduleMode = "160000";
var diffTree = ["diff-tree", "-r", "--no-renames", "--no-ext-diff", "--no-textconv"];
var sniffedBytes = 8e3;
async function editsBetween(git, from, to, { withFolders = false, isEnough } = {}) {
  const edits = [];
  async function read(output) {
    const reader = new ByteReader(output);
    for (let field; field = await reader.until("\0"); ) {
      const edit = editOf(field, await reader.until("\0"));
      edits.push(edit);
      if (isEnough?.(edit)) return;
    }
  }
  await git([...diffTree, "-z", ...withFolders ? ["-t"] : [], from, to], { read });
  return edits;
}
function isBlob(version) {
  return version !== void 0 && /^1[02]0/.test(version.mode);
}
function withNewContent(edits) {
  const old = new Set(edits.map(({ before }) => before?.id));
  return edits.filter(
    (edit) => isBlob(edit.after) && !old.has(edit.after.id)
  );
}
async function changedFiles(git, from, to) {
  const edits = [];
  const counts = [];
  async function read(output) {
    const reader = new ByteReader(output);
    for (let field; field = await reader.until("\0"); ) {
      if (field.startsWith(":")) edits.push(editOf(field, await reader.until("\0")));
      else counts.push(field.startsWith("-") ? [] : field.split("	", 2).map(Number));
    }
  }
  await git([...diffTree, "-z", "--raw", "--numstat", from, to], { read });
  const uncounted = new Set(edits.filter(({ before }, index) => !before && counts[index]?.length === 0));
  const ids = withNewContent(edits).flatMap((edit) => uncounted.has(edit) ? edit.after.id : []);
  const newFiles = /* @__PURE__ */ new Map();
  await readBlobs(git, ids, async ({ id, content }) => {
    const lines = await countLines(content);
    if (lines !== void 0) newFiles.set(id, [lines, 0]);
  });
  return edits.map(({ path, before, after }, index) => {
    const [added, removed] = (before ? void 0 : newFiles.get(after?.id)) ?? counts[index] ?? [];
    return { path, status: before ? after ? "modified" : "deleted" : "added", added, removed };
  });
}
async function writePatch(git, from, to, file) {
  await git([...diffTree, "--patch", "--binary", `--output=${file}`, from, to]);
}
async function readPatch(git, from, to, onText) {
  const decoder = new TextDecoder();
  async function read(output) {
    for await (const chunk of output) if (onText(decoder.decode(chunk, { stream: true })) === "stop") return;
  }
  await git([...diffTree, "--patch", from, to], { read });
}
async function readFilePatches(git, { from, to, context = 3, longest }, onFile) {
  const diff = [...diffTree, "--find-renames"];
  const paths = (await git([...diff, "-z", "--name-only", from, to])).split("\0").values();
  let [header, patch] = ["", ""];
  function endFile() {
    if (header) onFile(paths.next().value ?? "", patch.length > longest ? void 0 : patch);
  }
  function onLine(line) {
    if (line.startsWith("diff --git ") && line !== header) {
      endFile();
      [header, patch] = [line, ""];
    }
    if (patch.length <= longest) patch += `${line}
`;
  }
  await git([...diff, `--unified=${context}`, from, to], { read: (output) => eachLine(output, onLine) });
  endFile();
}
function editOf(field, path = "") {
  const [oldMode, mode, oldId, id] = field.slice(1).split(" ");
  return { path, before: versionOf(oldMode, oldId), after: versionOf(mode, id) };
}
function versionOf(mode = "", id = "") {
  return Number(mode) === 0 ? void 0 : { mode, id };
}
async function countLines(content) {
  let [lines, size, endsLine] = [0, 0, true];
  for await (const chunk of content) {
    if (size < sniffedBytes && chunk.subarray(0, sniffedBytes - size).includes(0)) return void 0;
    size += chunk.length;
    for (let at = 0; at < chunk.length; at++) if (chunk[at] === 10) lines++;
    endsLine = chunk.at(-1) === 10;
  }
  return endsLine ? lines : lines + 1;
}

export {
  eachLine,
  submoduleMode,
  editsBetween,
  isBlob,
  withNewContent,
  changedFiles,
  writePatch,
  readPatch,
  readFilePatches
};
