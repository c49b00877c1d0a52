import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { writeAtomically } from "../../../process/temporary-files.ts";
import { digestOf } from "../../../task/digest.ts";
import { messageOf } from "../../../task/problem.ts";
import { repositoryFactsSchema } from "./repository-facts.ts";

const cachedSchema = z.object({
  installed: z.object({ installation: z.int(), fullName: z.string(), defaultBranch: z.string() }),
  facts: repositoryFactsSchema,
});
export type CachedRepository = z.infer<typeof cachedSchema>;

/** One file for each repository. Any of them may be deleted or damaged, which only costs reading that one again. */
export class IndexCache {
  readonly #folder: string;
  #warn: ((text: string) => void) | undefined;

  /** `identity` keeps apart what was read from another GitHub, or under another account. */
  constructor(parent: string, identity: unknown, warn: (text: string) => void) {
    this.#folder = join(parent, digestOf(identity).slice(0, 16));
    this.#warn = warn;
  }

  async *load(): AsyncGenerator<CachedRepository> {
    for (const name of await readdir(this.#folder).catch((): string[] => [])) {
      const cached = await readFile(join(this.#folder, name), "utf8")
        .then((text) => cachedSchema.parse(JSON.parse(text)))
        .catch(() => undefined);
      if (cached && this.#pathOf(cached.installed.fullName) === join(this.#folder, name)) yield cached;
    }
  }

  async save(cached: CachedRepository): Promise<void> {
    try {
      // It holds the titles of private repositories' issues.
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeAtomically(this.#pathOf(cached.installed.fullName), JSON.stringify(cached));
    } catch (error) {
      this.#warn?.(
        `The dashboard cannot write its cache, so the next start will read everything again. ${messageOf(error)}`,
      );
      this.#warn = undefined;
    }
  }

  async remove(fullName: string): Promise<void> {
    await rm(this.#pathOf(fullName), { force: true }).catch(() => undefined);
  }

  #pathOf(fullName: string): string {
    return join(this.#folder, `${encodeURIComponent(fullName)}.json`);
  }
}
