import { randomBytes, randomUUID } from "node:crypto";
import { accessSync, constants, mkdtempSync, realpathSync, statfsSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Linux's numbers for tmpfs and ramfs.
const inMemory = [0x01021994, 0x858458f6];

/** A new private folder, on a disk where there is one: Ubuntu 26.04 keeps `/tmp` in memory. */
export function makeScratchFolder(prefix: string, suits: (parent: string) => boolean = () => true): string {
  const onDisk = [tmpdir(), "/var/tmp"].filter(isWritableDisk).map((folder) => realpathSync(folder));
  return realpathSync(mkdtempSync(join(onDisk.find(suits) ?? onDisk[0] ?? tmpdir(), prefix)));
}

function isWritableDisk(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return !inMemory.includes(statfsSync(folder).type);
  } catch {
    return false;
  }
}

/** A reader finds the old file or the new one, whenever the process is killed. A symlink is replaced, not followed. */
export async function writeAtomically(path: string, text: string, { flush = false } = {}): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await writeFile(draft, text, { flag: "wx", flush });
  await rename(draft, path);
}

/** Keeps some of a folder's disk free for later. The file has no name, so the space also returns if the process dies. */
export async function reserveDisk(folder: string, bytes: number): Promise<AsyncDisposable> {
  const path = join(folder, `${randomUUID()}.tmp`);
  const file = await open(path, "wx");
  await rm(path);
  // A file system that compresses would set nothing aside for zeros.
  await file.writeFile(randomBytes(bytes));
  return { [Symbol.asyncDispose]: () => file.close() };
}
