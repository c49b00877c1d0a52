import * as z from "zod";
import type { TaskPage, TaskView } from "./api-types.ts";
import type { TaskEntry, TaskSource } from "./task-source.ts";

const list = z
  .string()
  .transform((text) => text.toLowerCase().match(/[^\s,]+/g) ?? undefined)
  .optional();

export const taskQuerySchema = z.object({
  q: z.string().max(500).default(""),
  outcome: list,
  state: list,
  repository: list,
  agent: list,
  /** Without it, every task comes at once. */
  limit: z.coerce.number().int().min(1).max(1000).optional(),
  cursor: z
    .string()
    .regex(/^[\w-]*$/)
    .optional(),
});
type TaskQuery = z.infer<typeof taskQuerySchema>;

interface ListedTask extends TaskEntry {
  /** Orders the tasks, and is the cursor. */
  key: string;
  words: string;
}

/** The tasks of all sources, newest first. */
export class TaskList {
  readonly #sources: readonly TaskSource[];
  readonly #listed = new WeakMap<TaskEntry, ListedTask>();
  #from: (readonly TaskEntry[])[] = [];
  #all: ListedTask[] = [];

  constructor(sources: readonly TaskSource[]) {
    this.#sources = sources;
  }

  all(): readonly ListedTask[] {
    const now = this.#sources.map((source) => source.entries());
    if (now.every((entries, index) => entries === this.#from[index])) return this.#all;
    this.#from = now;
    const listed = now.flatMap((entries) => entries.map((entry) => this.#listedOf(entry)));
    return (this.#all = listed.sort((one, other) => (one.key < other.key ? 1 : -1)));
  }

  /** A cursor names a place in the order, so a task that starts meanwhile shifts no page. */
  search({ q, outcome, state, repository, agent, limit, cursor }: TaskQuery): TaskPage {
    const words = folded(q).match(/\S+/g) ?? [];
    const matches = this.all().filter(
      ({ view, attempts, words: text }) =>
        isAmong(view.outcome, outcome) &&
        isAmong(view.state, state) &&
        isAmong(view.repository, repository) &&
        (isAmong(view.agent, agent) || attempts.some((attempt) => isAmong(attempt.agent, agent))) &&
        words.every((word) => text.includes(word)),
    );
    const after = Buffer.from(cursor ?? "", "base64url").toString();
    const rest = after ? matches.filter(({ key }) => key < after) : matches;
    const page = rest.slice(0, limit);
    const next = page.length < rest.length ? Buffer.from(page.at(-1)?.key ?? "").toString("base64url") : undefined;
    return { tasks: page.map(({ view }) => view), total: matches.length, next };
  }

  #listedOf(entry: TaskEntry): ListedTask {
    const listed = this.#listed.get(entry) ?? { ...entry, key: keyOf(entry.view), words: wordsIn(entry.view) };
    this.#listed.set(entry, listed);
    return listed;
  }
}

function keyOf({ startedAt, id }: TaskView): string {
  return `${new Date(startedAt).toISOString()} ${id.replace(/\d+$/, (digits) => digits.padStart(16, "0"))}`;
}

function wordsIn({ id, title, repository, number, pullRequest, agent, kind }: TaskView): string {
  const numbers = [number, pullRequest].flatMap((each) => (each ? `${repository}#${each}` : []));
  return folded([title, ...(numbers.length > 0 ? numbers : [id]), agent, kind].join(" "));
}

/** Letter case and accents do not matter to a search. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function isAmong(value: string | null, wanted: readonly string[] | undefined): boolean {
  return wanted === undefined || wanted.includes(value?.toLowerCase() ?? "");
}
