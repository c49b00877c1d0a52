import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/process/temporary-files.ts
import { randomBytes, randomUUID } from "node:crypto";
import { accessSync, constants, mkdtempSync, realpathSync, statfsSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
var inMemory = [16914836, 2240043254];
function makeScratchFolder(prefix, suits = () => true) {
  const onDisk = [tmpdir(), "/var/tmp"].filter(isWritableDisk).map((folder) => realpathSync(folder));
  return realpathSync(mkdtempSync(join(onDisk.find(suits) ?? onDisk[0] ?? tmpdir(), prefix)));
}
function isWritableDisk(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return !inMemory.includes(statfsSync(folder).type);
  } catch {
    return false;
  }
}
async function writeAtomically(path, text, { flush = false } = {}) {
  const draft = `${path}.${randomUUID()}.tmp`;
  await writeFile(draft, text, { flag: "wx", flush });
  await rename(draft, path);
}
async function reserveDisk(folder, bytes) {
  const path = join(folder, `${randomUUID()}.tmp`);
  const file = await open(path, "wx");
  await rm(path);
  await file.writeFile(randomBytes(bytes));
  return { [Symbol.asyncDispose]: () => file.close() };
}

export {
  makeScratchFolder,
  writeAtomically,
  reserveDisk
};
