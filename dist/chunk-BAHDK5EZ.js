import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/workspace/file-trees.ts
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
var longestTurnMs = 2;
var largestCopiedAtOnce = 2 ** 20;
var turnBeganMs = 0;
async function shareTime() {
  if (performance.now() - turnBeganMs < longestTurnMs) return;
  await nextTurn();
  turnBeganMs = performance.now();
}
function bytePath(path) {
  return Buffer.from(path).toString("latin1");
}
function readablePath(path) {
  return bytes(path).toString();
}
async function stampFiles(root) {
  const stamps = /* @__PURE__ */ new Map();
  async function walk(folder) {
    for (const name of byteNamesIn(`${root}/${folder}`)) {
      await shareTime();
      const path = folder + name;
      const stats = fs.lstatSync(bytes(`${root}/${path}`), { throwIfNoEntry: false });
      if (!stats) continue;
      const { mode, ino, size, ctimeMs } = stats;
      stamps.set(path, stats.isDirectory() ? `${mode}` : `${mode} ${ino} ${size} ${ctimeMs}`);
      if (stats.isDirectory()) await walk(`${path}/`);
    }
  }
  await walk("");
  return stamps;
}
function differences(before, after) {
  const changed = [...after.keys()].filter((path) => before.get(path) !== after.get(path));
  return [...changed, ...[...before.keys()].filter((path) => !after.has(path))];
}
async function putBack(root, original, before) {
  const changed = new Set(differences(before, await stampFiles(root)));
  for (const path of changed) {
    if (parentFoldersOf(path).some((parent) => changed.has(parent))) continue;
    await removeLargeTree(`${root}/${path}`);
    await copyTree(`${original}/${path}`, `${root}/${path}`);
  }
  return changed.size > 0 ? stampFiles(root) : before;
}
async function sizeWithin(root, most) {
  const total = { files: 0, bytes: 0 };
  async function fits(path) {
    await shareTime();
    const stats = fs.lstatSync(bytes(path), { throwIfNoEntry: false });
    total.files++;
    total.bytes += stats?.size ?? 0;
    if (total.files > most.files || total.bytes > most.bytes) return false;
    for (const name of stats?.isDirectory() ? byteNamesIn(path) : [])
      if (!await fits(`${path}/${name}`)) return false;
    return true;
  }
  return await fits(root) ? total : void 0;
}
function entriesOf(folder) {
  return isReadable(Buffer.from(`${folder}/.`)) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
}
function parentFoldersOf(path) {
  return [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index));
}
async function copyTree(from, to) {
  await shareTime();
  const [source, target] = [bytes(from), bytes(to)];
  const stats = fs.lstatSync(source, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    fs.mkdirSync(target);
    for (const name of byteNamesIn(from)) await copyTree(`${from}/${name}`, `${to}/${name}`);
    fs.chmodSync(target, stats.mode);
  } else if (stats?.isSymbolicLink()) {
    fs.symlinkSync(fs.readlinkSync(source, "buffer"), target);
  } else if (stats?.isFile() && isReadable(source)) {
    if (stats.size > largestCopiedAtOnce) await fs.promises.copyFile(source, target, fs.constants.COPYFILE_FICLONE);
    else fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
  } else {
    return;
  }
  fs.lutimesSync(target, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
}
async function mergeTree(from, to, how = "copy") {
  for (const name of byteNamesIn(from)) {
    const [source, target] = [`${from}/${name}`, `${to}/${name}`];
    if (await copyEntry(source, target, how)) await mergeTree(source, target, how);
  }
}
async function copyEntry(from, to, how = "copy") {
  await shareTime();
  const stats = fs.lstatSync(bytes(from));
  if (stats.isDirectory() && fs.lstatSync(bytes(to), { throwIfNoEntry: false })?.isDirectory()) return true;
  await removeLargeTree(to);
  if (stats.isDirectory()) fs.mkdirSync(bytes(to), stats.mode | 448);
  else if (how === "link" && stats.isFile()) fs.linkSync(bytes(from), bytes(to));
  else await copyTree(from, to);
  return stats.isDirectory();
}
function removeTree(path) {
  const stats = fs.lstatSync(bytes(path), { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) return fs.unlinkSync(bytes(path));
  if ((stats.mode & 448) !== 448) fs.chmodSync(bytes(path), 448);
  for (const name of byteNamesIn(path)) removeTree(`${path}/${name}`);
  fs.rmdirSync(bytes(path));
}
async function removeLargeTree(path) {
  await shareTime();
  const stats = fs.lstatSync(bytes(path), { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    if ((stats.mode & 448) !== 448) fs.chmodSync(bytes(path), 448);
    for (const name of byteNamesIn(path)) await removeLargeTree(`${path}/${name}`);
  }
  removeTree(path);
}
function discard(folder, PATH) {
  const env = { PATH };
  const args = ["-c", 'find "$0" -type d ! -perm -700 -exec chmod u+rwx {} ";"; rm -rf "$0"', folder];
  spawn("/bin/sh", args, { env, stdio: "ignore", detached: true }).on("error", () => removeTree(bytePath(folder)));
}
function byteNamesIn(folder) {
  return isReadable(bytes(`${folder}/.`)) ? fs.readdirSync(bytes(folder), "latin1") : [];
}
function isReadable(path) {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
function bytes(path) {
  return Buffer.from(path, "latin1");
}

export {
  shareTime,
  bytePath,
  readablePath,
  stampFiles,
  differences,
  putBack,
  sizeWithin,
  entriesOf,
  parentFoldersOf,
  copyTree,
  mergeTree,
  copyEntry,
  removeTree,
  removeLargeTree,
  discard,
  byteNamesIn
};
