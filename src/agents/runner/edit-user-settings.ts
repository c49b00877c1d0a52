import * as fs from "node:fs";
import { dirname } from "node:path";
import { isInside, realPath } from "../../process/paths.ts";
import { createMissingFolders } from "../../sandbox/create-missing-folders.ts";
import type { Log } from "../../task/log.ts";
import { messageOf, Problem } from "../../task/problem.ts";
import { backupSuffix } from "../../workspace/capture/capture-change.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { SettingsEdits } from "../cli-launch.ts";

// Calls that run side by side share an edit, and the last to end takes it back.
const inUse = new Map<string, { users: number; restore: (() => void) | undefined }>();

/** Changes the user's own files for a CLI that reads its settings nowhere else. Disposing puts them back. */
export async function editFiles(
  edits: SettingsEdits | undefined,
  { workspace, log }: { workspace: Pick<Workspace, "path" | "isRedirected" | "showEdit">; log: Log },
): Promise<AsyncDisposable> {
  const held: string[] = [];
  function release(): void {
    for (const file of held.reverse()) {
      const use = inUse.get(file);
      if (!use || --use.users > 0) continue;
      inUse.delete(file);
      use.restore?.();
    }
  }
  for (const [file, edit] of Object.entries(edits ?? {})) {
    // A link in the checkout is anyone's, as is one that set-up made, and aid stands outside the sandbox.
    if ((isInside(file, workspace.path) && realPath(file) !== file) || workspace.isRedirected(file)) continue;
    try {
      const shared = inUse.get(file);
      if (shared) amend(file, edit);
      const use = shared ?? { users: 0, restore: apply(file, edit, log) };
      if (!use.restore) continue;
      workspace.showEdit(file);
      use.users++;
      inUse.set(file, use);
      held.push(file);
    } catch (error) {
      release();
      if (error instanceof Problem) throw error;
      const what = `aid could not add its settings to \`${file}\`: ${messageOf(error)}.`;
      throw new Problem(what, "Mend that file, or move it away.", { cause: error });
    }
  }
  return { [Symbol.asyncDispose]: async () => release() };
}

function amend(file: string, edit: SettingsEdits[string]): void {
  const current = textOf(file);
  const edited = edit(current);
  if (edited !== undefined && edited !== current) fs.writeFileSync(file, edited, { mode: 0o600 });
}

/** Gives the way back, if anything changed. */
function apply(file: string, edit: SettingsEdits[string], log: Log): (() => void) | undefined {
  const backup = file + backupSuffix;
  const current = textOf(file);
  function putBack(): void {
    if (isThere(backup)) fs.renameSync(backup, file);
  }
  if (isThere(backup)) {
    // A killed run left it. If the file has changed since, only the user knows which of the two is right.
    if (edit(textOf(backup)) === current) return putBack;
    throw new Problem(
      `An earlier run left \`${backup}\`, and \`${file}\` has changed since.`,
      "Compare the two files. Keep the right one under the original name, and delete the backup.",
    );
  }

  const edited = edit(current);
  if (edited === undefined || edited === current) return undefined;
  if (!isThere(file)) return create(file, edited);
  // Renaming keeps the file's mode and times, and a link stays a link.
  fs.renameSync(file, backup);
  try {
    create(file, edited);
  } catch (error) {
    putBack();
    throw error;
  }
  log.warn(`aid adds to \`${file}\` while the agent runs, and meanwhile keeps yours as \`${backup}\`.`);
  return putBack;
}

function create(file: string, text: string): () => void {
  const folders = createMissingFolders([dirname(file)]);
  fs.writeFileSync(file, text, { flag: "wx", mode: 0o600 });
  return function remove() {
    fs.rmSync(file, { force: true, recursive: true });
    folders[Symbol.dispose]();
  };
}

function isThere(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function textOf(file: string): string | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
}
