import type { Repository } from "../../../github/api-client.ts";
import { undefinedOnStatus } from "../../../github/api-errors.ts";
import { isAcceptance, statusesOf, verdictOfStatus, verifyContext } from "../../../github/commit-statuses.ts";
import { getIssue, type Issue } from "../../../github/issues.ts";
import { lastPageOfIssues, pageOfIssues, pageSize } from "../../../github/listings.ts";
import { getPull, openPulls } from "../../../github/pull-requests.ts";
import type { HeadFacts, RepositoryFacts, ThreadFacts } from "./repository-facts.ts";

// For more than this, one list of the open pull requests is cheaper.
const mostSinglePulls = 3;

/** Keeps the facts of the issues and pull requests that some record names, with as few requests as it can. */
export class ThreadReader {
  readonly #facts: RepositoryFacts;
  /** Threads that were listed and that no record names yet, since an older one may. */
  readonly #spare = new Map<number, ThreadFacts>();
  /** How far down the list of all issues it has come. */
  #listed = { page: 0, lowest: Infinity };

  constructor(facts: RepositoryFacts) {
    this.#facts = facts;
  }

  note({ number, title, state, pull_request: pull }: Issue): void {
    const { threads } = this.#facts;
    const now: ThreadFacts = {
      title,
      isPull: Boolean(pull),
      state: pull?.merged_at ? "merged" : state === "open" ? "open" : "closed",
    };
    const known = threads[number];
    if (!known) return void this.#spare.set(number, now);
    threads[number] = { ...now, head: now.state === "open" ? known.head : undefined };
    this.doubtHead(number);
  }

  doubtHead(number: number | undefined): void {
    const { threads, staleHeads } = this.#facts;
    if (number !== undefined && isOpenPull(threads[number]) && !staleHeads.includes(number)) staleHeads.push(number);
  }

  async readOne(number: number, repository: Repository): Promise<void> {
    const issue = await undefinedOnStatus([404, 410], getIssue(repository, number));
    // GitHub answers for a transferred issue with the one that it has become.
    if (issue?.number === number) this.note(issue);
    else this.#facts.threads[number] = { title: "", state: "closed", isPull: false };
  }

  /** Reads what is missing or in doubt, and forgets what no record names. */
  async complete(repository: Repository): Promise<void> {
    const { runs, threads, pass } = this.#facts;
    const named = new Set(Object.values(runs).flatMap(({ thread, record }) => [thread, record.pullRequest ?? thread]));
    for (const number of Object.keys(threads)) if (!named.has(Number(number))) delete threads[number];
    await this.#readMissing(
      [...named].filter((number) => !threads[number]),
      repository,
    );
    if (pass.isDone) {
      this.#spare.clear();
      this.#listed = { page: 0, lowest: Infinity };
    }
    await this.#readHeads(repository);
  }

  async #readMissing(numbers: readonly number[], repository: Repository): Promise<void> {
    while (this.#listed.page < lastPageOfIssues) {
      const unseen = numbers.filter((number) => !this.#spare.has(number) && number < this.#listed.lowest);
      if (unseen.length <= this.#pagesDownTo(unseen)) break;
      const { items, isLast } = await pageOfIssues(repository, { page: this.#listed.page + 1 });
      for (const issue of items) if (!this.#facts.threads[issue.number]) this.note(issue);
      this.#listed = {
        page: this.#listed.page + 1,
        lowest: isLast ? 0 : Math.min(...items.map(({ number }) => number)),
      };
    }
    for (const number of numbers) {
      if (!this.#spare.has(number)) await this.readOne(number, repository);
      const spare = this.#spare.get(number);
      if (spare) this.#facts.threads[number] = spare;
      this.#spare.delete(number);
      this.doubtHead(number);
    }
  }

  /** About how many pages of issues it would take to come to all of these. */
  #pagesDownTo(numbers: readonly number[]): number {
    if (numbers.length === 0) return 0;
    const from = this.#listed.page === 0 ? Math.max(...numbers) + 1 : this.#listed.lowest;
    return Math.ceil((from - Math.min(...numbers)) / pageSize);
  }

  async #readHeads(repository: Repository): Promise<void> {
    const facts = this.#facts;
    facts.staleHeads = facts.staleHeads.filter((number) => isOpenPull(facts.threads[number]));
    const listed = facts.staleHeads.length > mostSinglePulls ? await openPulls(repository) : [];
    for (const number of facts.staleHeads) {
      const pull =
        listed.find((each) => each.number === number) ??
        (await undefinedOnStatus([404, 410], getPull(repository, number)));
      const thread = facts.threads[number];
      if (thread && pull?.state === "open") thread.head = await headAt(pull.head.sha, repository);
      else await this.readOne(number, repository);
      facts.staleHeads = facts.staleHeads.filter((each) => each !== number);
    }
  }
}

function isOpenPull(thread: ThreadFacts | undefined): boolean {
  return thread?.state === "open" && thread.isPull;
}

async function headAt(sha: string, repository: Repository): Promise<HeadFacts> {
  const statuses = await statusesOf(repository, sha);
  return {
    sha,
    verification: statuses.find(({ context }) => context === verifyContext)?.state,
    isBlocked: statuses.some((status) => verdictOfStatus(status) === "BLOCK"),
    isAccepted: statuses.some(isAcceptance),
  };
}
