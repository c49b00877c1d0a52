import type { Repository } from "../../../github/api-client.ts";
import { undefinedOnStatus } from "../../../github/api-errors.ts";
import { type Comment, listComments, threadOf } from "../../../github/comments.ts";
import { type Page, pageOfComments, pageOfIssues, pageSize } from "../../../github/listings.ts";
import { statusCommentsIn } from "../../../github/status-comments.ts";
import { ThreadReader } from "./read-threads.ts";
import { type RepositoryFacts, type RunFacts, shownRecordSchema } from "./repository-facts.ts";

/** What a delivery or a person's look asks to have read again. */
export interface Doubts {
  /** Some comment may have changed, though no issue has. */
  comments: boolean;
  /** Issues and pull requests whose own facts may have. */
  threads: Set<number>;
  /** Those in which a status comment may be gone. No list shows a deletion. */
  deletions: Set<number>;
}

// GitHub's times are whole seconds, and a write takes a moment to show in its lists.
const overlapMs = 3000;
const passEveryMs = 7 * 24 * 3_600_000;

/** Brings one repository's facts up to what GitHub holds. Call its methods one at a time. A call that fails loses nothing. */
export class RepositoryReader {
  readonly facts: RepositoryFacts;
  readonly #threads: ThreadReader;
  #isPassUnderWay = false;

  constructor(facts: RepositoryFacts) {
    this.facts = facts;
    this.#threads = new ThreadReader(facts);
  }

  /** Reads what has changed. Where nothing has, and nothing is in doubt, that is one request. Gives whether any issue had. */
  async catchUp(repository: Repository, account: string | undefined, doubts: Doubts): Promise<boolean> {
    const { facts } = this;
    const readAt = new Date().toISOString();
    if (!facts.cursors) {
      // The pass reads all that is older than this.
      const cursor = cursorAfter(await pageOfIssues(repository, { page: 1, since: readAt }));
      Object.assign(facts, { cursors: { issues: cursor, comments: cursor }, readAt });
      return true;
    }

    const { cursors, pass } = facts;
    const listed = new Set<number>();
    const issues = await eachPage(
      (page) => pageOfIssues(repository, { page, since: cursors.issues }),
      (items) => {
        for (const issue of items) this.#threads.note(issue);
        for (const { number } of items) listed.add(number);
        facts.isSettled &&= items.length === 0;
      },
    );
    for (const number of doubts.threads) if (!listed.has(number)) await this.#threads.readOne(number, repository);
    if (listed.size > 0 || doubts.comments) {
      cursors.comments = await eachPage(
        (page) => pageOfComments(repository, { page, since: cursors.comments }),
        (items) => this.#noteComments(items, account),
      );
    }
    for (const thread of doubts.deletions) await this.#readRunsIn(thread, repository, account);
    await this.#threads.complete(repository);

    cursors.issues = issues;
    facts.readAt = readAt;
    if (pass.isDone && Date.parse(issues) - Date.parse(pass.startedAt ?? "") > passEveryMs) {
      facts.pass = { isFirst: false, page: 0, isDone: false };
      for (const number of Object.keys(facts.threads)) this.#threads.doubtHead(Number(number));
    }
    return listed.size > 0;
  }

  /** Reads the next page of the pass, which goes back in time. */
  async readOlder(repository: Repository, account: string | undefined): Promise<void> {
    const { pass, runs } = this.facts;
    // A deletion during a pause moves comments to the page before.
    const page = this.#isPassUnderWay ? pass.page + 1 : Math.max(1, pass.page);
    // GitHub refuses pages that lie too deep in a long list.
    const comments = await undefinedOnStatus(page > 1 ? [422] : [], pageOfComments(repository, { page }));
    if (!comments) {
      pass.isDone = true;
      return this.pausePass();
    }
    const { items, isLast } = comments;
    const oldest = items.at(-1)?.created_at;
    // By time, since a transferred comment has a new id. A last page that is full may be only where GitHub cuts the list.
    const before = page === 1 ? Infinity : Date.parse(pass.oldestAt ?? "");
    const after = isLast && items.length < pageSize ? 0 : Date.parse(oldest ?? "");
    const present = new Set(items.map(({ id }) => id));
    for (const { id, createdAt } of Object.values(runs))
      if (Date.parse(createdAt) > after && Date.parse(createdAt) < before && !present.has(id)) delete runs[id];
    this.#noteComments(items, account);
    await this.#threads.complete(repository);

    pass.startedAt ??= cursorAfter(comments);
    Object.assign(pass, { page, oldestAt: oldest, isDone: isLast });
    this.#isPassUnderWay = !isLast;
  }

  /** For when the next page will not follow at once. */
  pausePass(): void {
    this.#isPassUnderWay = false;
  }

  async #readRunsIn(thread: number, repository: Repository, account: string | undefined): Promise<void> {
    const { runs } = this.facts;
    const known = Object.values(runs).filter((run) => run.thread === thread);
    const [since] = known.map(({ createdAt }) => createdAt).sort();
    if (since === undefined) return;
    const listing = await undefinedOnStatus([404, 410], listComments(repository, thread, { since }));
    const comments = listing?.filter((comment) => threadOf(comment) === thread) ?? [];
    for (const { id } of known) if (!comments.some((comment) => comment.id === id)) delete runs[id];
    this.#noteComments(comments, account);
  }

  #noteComments(comments: readonly Comment[], account: string | undefined): void {
    const { runs } = this.facts;
    const found = new Map(statusCommentsIn(comments, account).map(({ comment, record }) => [comment.id, record]));
    for (const comment of comments) {
      const { id, created_at: createdAt, html_url: url } = comment;
      const record = found.get(id);
      const run: RunFacts | undefined = record && {
        id,
        thread: threadOf(comment),
        createdAt,
        url,
        record: shownRecordSchema.parse(record),
      };
      if (JSON.stringify(run) === JSON.stringify(runs[id])) continue;
      // A run sets its statuses, which no list shows, before it settles its record.
      for (const number of [threadOf(comment), record?.pullRequest]) this.#threads.doubtHead(number);
      if (run) runs[id] = run;
      else delete runs[id];
    }
  }
}

/** Gives the cursor from which a later listing misses nothing. */
async function eachPage<Item>(
  read: (page: number) => Promise<Page<Item>>,
  note: (items: Item[]) => void,
): Promise<string> {
  let cursor: string | undefined;
  for (let number = 1; ; number++) {
    const page = await read(number);
    note(page.items);
    cursor ??= cursorAfter(page);
    if (page.isLast) return cursor;
  }
}

function cursorAfter({ answeredAt }: Page<unknown>): string {
  return new Date(answeredAt - overlapMs).toISOString();
}
