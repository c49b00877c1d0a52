import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/git/lfs.ts
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
var longestLfsPointer = 1024;
function lfsObjectIn(pointer) {
  return /(?<=^oid sha256:)[0-9a-f]{64}$/m.exec(pointer.toString())?.[0];
}
async function matchesItsId(store, id) {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(lfsObjectPath(store, id))) hash.update(chunk);
  return hash.digest("hex") === id;
}
function lfsObjectPath(store, id) {
  return join(store, id.slice(0, 2), id.slice(2, 4), id);
}
async function copyLfsObjects(ids, fromStore, toStore) {
  for (const id of ids) {
    const target = lfsObjectPath(toStore, id);
    await mkdir(dirname(target), { recursive: true });
    await copyFile(lfsObjectPath(fromStore, id), target);
  }
}

export {
  longestLfsPointer,
  lfsObjectIn,
  matchesItsId,
  lfsObjectPath,
  copyLfsObjects
};
