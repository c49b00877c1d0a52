import { mkdir } from "node:fs/promises";
import { join, relative } from "node:path";
import * as z from "zod";
import { filesIn } from "../../../config/read-file.ts";
import { writeAtomically } from "../../../process/temporary-files.ts";
import { digestOf } from "../../../task/digest.ts";
import type { LocalRepository } from "../local-repository.ts";

const entrySchema = z.object({ id: z.string(), branch: z.string().optional(), digest: z.string() });
const savedBatchSchema = z.object({ version: z.literal(1), tasks: z.record(z.string(), entrySchema) });
type Entry = z.infer<typeof entrySchema>;

/** Which saved task did each task of one batch file. */
export interface SavedBatch {
  /** Starts the ids of its tasks. */
  id: string;
  entries: Record<string, Entry>;
  saveEntry(name: string, entry: Entry): Promise<void>;
  saveSummary(markdown: string): Promise<string>;
}

export async function openSavedBatch(local: LocalRepository, file: string): Promise<SavedBatch> {
  const id = `b${digestOf(relative(local.root, file)).slice(0, 6)}`;
  const folder = join(local.gitDirectory, "aid", "batches", id);
  const saved = await filesIn(folder)("ledger.json");
  const entries = saved === undefined ? {} : savedBatchSchema.parse(JSON.parse(saved)).tasks;
  await mkdir(folder, { recursive: true });

  // One write at a time, so that an older one never lands last.
  let saving = Promise.resolve();
  return {
    id,
    entries,
    saveEntry(name, entry) {
      entries[name] = entry;
      saving = saving.then(() =>
        writeAtomically(join(folder, "ledger.json"), JSON.stringify({ version: 1, tasks: entries })),
      );
      return saving;
    },
    async saveSummary(markdown) {
      await writeAtomically(join(folder, "summary.md"), `${markdown}\n`);
      return join(folder, "summary.md");
    },
  };
}
