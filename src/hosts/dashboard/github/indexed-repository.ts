import type { Repository } from "../../../github/api-client.ts";
import { digestOf } from "../../../task/digest.ts";
import { problemOf } from "../../../task/problem.ts";
import type { InstalledRepository } from "../../server/github-app.ts";
import type { TaskEntry } from "../task-source.ts";
import type { GitHubConnection } from "./github-connection.ts";
import { type Doubts, RepositoryReader } from "./read-repository.ts";
import type { RepositoryFacts } from "./repository-facts.ts";
import { isOverdue, taskEntriesOf } from "./task-states.ts";

/** One repository in the index. Its reads take turns, so that an older answer never lands last. */
export class IndexedRepository {
  installed: InstalledRepository;
  entries: readonly TaskEntry[] = [];
  /** Why its last read failed. */
  problem: string | undefined;
  /** Its last read was in this process, and succeeded. */
  hasBeenRead = false;
  doubts = noDoubts();
  /** A catch-up is queued and has not begun, so it will see whatever is reported meanwhile. */
  isQueued = false;
  /** Counts the catch-ups that found a changed issue. */
  changeCount = 0;
  readonly #reader: RepositoryReader;
  readonly #github: GitHubConnection;
  readonly #onRead: (repository: IndexedRepository, hasChanged: boolean) => Promise<void>;
  #turn: Promise<unknown> = Promise.resolve();
  #digest = "";

  constructor(
    installed: InstalledRepository,
    facts: RepositoryFacts,
    github: GitHubConnection,
    onRead: (repository: IndexedRepository, hasChanged: boolean) => Promise<void>,
  ) {
    this.installed = installed;
    this.#reader = new RepositoryReader(facts);
    this.#github = github;
    this.#onRead = onRead;
    this.#derive();
  }

  get facts(): RepositoryFacts {
    return this.#reader.facts;
  }

  catchUp(): Promise<void> {
    return this.#read(async (repository) => {
      const { doubts } = this;
      this.doubts = noDoubts();
      this.isQueued = false;
      try {
        if (await this.#reader.catchUp(repository, this.#github.host.account, doubts)) this.changeCount++;
      } catch (error) {
        this.doubts.comments ||= doubts.comments;
        for (const list of ["threads", "deletions"] as const)
          for (const number of doubts[list]) this.doubts[list].add(number);
        throw error;
      }
    });
  }

  readOlder(): Promise<void> {
    return this.#read((repository) => this.#reader.readOlder(repository, this.#github.host.account));
  }

  pausePass(): void {
    this.#reader.pausePass();
  }

  /** Notes that recovery found nothing outstanding, unless an issue has changed since `changeCount` was this. */
  settle(changeCount: number): Promise<void> {
    return this.#inTurn(async () => {
      this.facts.isSettled = changeCount === this.changeCount;
      await this.#onRead(this, false);
    });
  }

  #read(step: (repository: Repository) => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      try {
        await step(await this.#github.repository(this.installed));
        this.problem = undefined;
      } catch (error) {
        this.problem = problemOf(error).what;
        this.isQueued = false;
        throw error;
      } finally {
        this.hasBeenRead = this.problem === undefined;
        await this.#onRead(this, this.#derive());
      }
    });
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const turn = this.#turn.then(step);
    this.#turn = turn.catch(() => undefined);
    return turn;
  }

  /** Gives whether anything that a reader sees has changed. */
  #derive(): boolean {
    const { runs, threads, pass } = this.facts;
    const now = Date.now();
    const overdue = Object.values(runs).filter((run) => isOverdue(run, now)).length;
    const digest = digestOf([runs, threads, pass.isDone, this.problem, overdue]);
    if (digest === this.#digest) return false;
    this.#digest = digest;
    const { fullName } = this.installed;
    const { host, eventContext } = this.#github;
    const url = `${host.site.serverUrl}/${fullName}`;
    this.entries = taskEntriesOf(this.facts, { fullName, url, mayRetry: eventContext !== undefined }, now);
    return true;
  }
}

function noDoubts(): Doubts {
  return { comments: false, threads: new Set(), deletions: new Set() };
}
