import { existsSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside, realPath } from "../process/paths.ts";
import { removeIfEmpty } from "../sandbox/create-missing-folders.ts";
import { bytePath, mergeTree, removeTree } from "./file-trees.ts";

const assets = ".aidev/assets";

export function isAsset(path: string): boolean {
  return isInside(path.toLowerCase(), assets);
}

/** Copies the assets from a folder that is laid out as the checkout is. A symlink in their way is replaced, and never followed. */
export function placeAssets(from: string, checkout: string): Promise<void> {
  return mergeTree(bytePath(from), bytePath(checkout));
}

/** Keeps the assets out of the agent's own `git status`. */
export function ignoreAssets(checkout: string): void {
  const folder = assetsIn(checkout);
  if (!folder) return;
  rmSync(join(folder, ".gitignore"), { force: true });
  writeFileSync(join(folder, ".gitignore"), "*\n");
}

export function removeAssets(checkout: string): void {
  const folder = assetsIn(checkout);
  if (!folder) return;
  removeTree(bytePath(folder));
  removeIfEmpty(dirname(folder));
}

/** Never a folder that a symlink leads to. */
function assetsIn(checkout: string): string | undefined {
  const folder = join(checkout, assets);
  return existsSync(folder) && realPath(folder) === folder ? folder : undefined;
}
