import { EventEmitter } from "node:events";
import { GitHubProblem } from "../../../github/api-errors.ts";
import { withoutRetries } from "../../../http/retry-budget.ts";
import { problemOf } from "../../../task/problem.ts";
import type { InstalledRepository } from "../../server/github-app.ts";
import type { WebhookDelivery } from "../../server/verify-webhook.ts";
import type { StatusView } from "../api-types.ts";
import type { OpenedTask, TaskEntry, TaskSource } from "../task-source.ts";
import { addDoubts } from "./doubts-of-delivery.ts";
import type { GitHubConnection } from "./github-connection.ts";
import type { IndexCache } from "./index-cache.ts";
import { IndexedRepository } from "./indexed-repository.ts";
import { openGitHubTask } from "./open-task.ts";
import { noFacts, type RepositoryFacts } from "./repository-facts.ts";

// The rest of each hour's requests is for the tasks themselves, and for recovery.
const shareKeptFromPass = 1 / 2;
const shareKeptFromDeliveries = 1 / 5;
const probeEveryMs = 10_000;

/** The tasks on GitHub. It is a cache of what GitHub holds, and a delivery only tells it what to read again. */
export class TaskIndex implements TaskSource {
  readonly changes = new EventEmitter<{ change: [repository: string] }>().setMaxListeners(0);
  readonly #repositories = new Map<string, IndexedRepository>();
  readonly #github: GitHubConnection;
  readonly #cache: IndexCache;
  readonly #signal: AbortSignal;
  /** The installations whose older comments are being read. */
  readonly #passing = new Set<number>();
  /** The repositories with a delivery that was not followed up, to spare requests. */
  readonly #postponed = new Set<IndexedRepository>();
  /** By installation: why its repositories could not be listed. */
  readonly #listingProblems = new Map<number, string>();
  #entries: readonly TaskEntry[] | undefined;
  #hasListed = false;
  #outage: string | undefined;
  #probedAt = 0;

  private constructor(github: GitHubConnection, cache: IndexCache, signal: AbortSignal) {
    this.#github = github;
    this.#cache = cache;
    this.#signal = signal;
  }

  static async load(github: GitHubConnection, cache: IndexCache, signal: AbortSignal): Promise<TaskIndex> {
    const index = new TaskIndex(github, cache, signal);
    for await (const { installed, facts } of cache.load()) index.#add(installed, facts);
    return index;
  }

  entries(): readonly TaskEntry[] {
    return (this.#entries ??= [...this.#repositories.values()].flatMap(({ entries }) => entries));
  }

  async open(id: string): Promise<OpenedTask | undefined> {
    const repository = this.#repositories.get(id.replace(/\/[^/]*$/, ""));
    return repository && openGitHubTask(id, repository, this.#github);
  }

  status(): StatusView {
    void this.#probe();
    const all = [...this.#repositories.values()];
    const unread = all.filter(({ facts: { pass } }) => pass.isFirst && !pass.isDone);
    const waitsForRateLimit = unread.some(({ installed }) =>
      this.#github.isShortOfRequests(installed.installation, shareKeptFromPass),
    );
    const isReading = unread.length > 0 || (!this.#hasListed && all.length === 0);
    return {
      problem: this.#outage ?? this.#whyStale(all) ?? null,
      readAt: all.flatMap(({ facts }) => facts.readAt ?? []).sort()[0] ?? null,
      reading: isReading ? { done: all.length - unread.length, total: all.length, waitsForRateLimit } : null,
      repositories: [...this.#repositories.keys()].sort(),
    };
  }

  #whyStale(all: readonly IndexedRepository[]): string | undefined {
    const failing = all.find(({ problem }) => problem);
    if (failing) return `aid cannot read ${failing.installed.fullName}. ${failing.problem}`;
    const [listingProblem] = this.#listingProblems.values();
    if (listingProblem) return `aid cannot list the App's repositories. ${listingProblem}`;
    return this.#postponed.size > 0 || all.some(({ installed }) => this.#mustSpareRequests(installed.installation))
      ? "Few of this hour's GitHub requests are left. aid keeps them for tasks, and reads nothing new until GitHub renews them."
      : undefined;
  }

  #mustSpareRequests(installation: number): boolean {
    return this.#github.isShortOfRequests(installation, shareKeptFromDeliveries);
  }

  noteFailedListing(installation: number, error: unknown): void {
    this.#listingProblems.set(installation, problemOf(error).what);
    this.changes.emit("change", "");
  }

  /** Forgets the repositories of every other installation. */
  async keepInstallations(installations: readonly number[]): Promise<void> {
    for (const known of this.#listingProblems.keys())
      if (!installations.includes(known)) this.#listingProblems.delete(known);
    await this.#forget(({ installation }) => !installations.includes(installation));
    this.#hasListed ||= installations.length === 0;
  }

  /** Makes these the installation's repositories. */
  async setRepositories(installation: number, all: readonly InstalledRepository[]): Promise<void> {
    const names = new Set(all.map(({ fullName }) => fullName));
    await this.#forget((known) => known.installation === installation && !names.has(known.fullName));
    for (const installed of all) this.#get(installed);
    this.#hasListed = true;
    this.#listingProblems.delete(installation);
    this.changes.emit("change", "");
  }

  /** True for a name that the last listing lacked. The repository may then be here under an old name too. */
  isNew({ fullName }: InstalledRepository): boolean {
    return this.#hasListed && !this.#repositories.has(fullName);
  }

  onDelivery(installed: InstalledRepository, delivery: WebhookDelivery): void {
    const repository = this.#get(installed);
    if (!addDoubts(delivery, repository.facts, repository.doubts) && repository.facts.cursors) return;
    this.#queueCatchUp(repository);
  }

  #queueCatchUp(repository: IndexedRepository): void {
    const { installation, fullName } = repository.installed;
    if (repository.isQueued || this.#repositories.get(fullName) !== repository) return;
    if (!this.#mustSpareRequests(installation)) {
      repository.isQueued = this.#github.enqueue(installation, () => this.#catchUp(repository));
    } else if (!this.#postponed.has(repository)) {
      this.#postponed.add(repository);
      setTimeout(() => {
        this.#postponed.delete(repository);
        this.#queueCatchUp(repository);
      }, probeEveryMs).unref();
    }
  }

  /** Reads what deliveries have not told of. Gives the repository as the index has it. */
  async sweep(installed: InstalledRepository): Promise<IndexedRepository> {
    const repository = this.#get(installed);
    // Nothing else shows that a claim was withdrawn.
    for (const { view } of repository.entries)
      if (view.state === "running") repository.doubts.deletions.add(view.number);
    await this.#catchUp(repository);
    return repository;
  }

  async #catchUp(repository: IndexedRepository): Promise<void> {
    const { installation, fullName } = repository.installed;
    try {
      await repository.catchUp();
    } catch (error) {
      // A late delivery can name a repository that the App has lost.
      if (error instanceof GitHubProblem && error.status === 404 && !repository.facts.cursors)
        await this.#forget((known) => known.fullName === fullName);
      throw error;
    }
    this.#listingProblems.delete(installation);
    if (repository.facts.pass.isDone || this.#passing.has(installation)) return;
    if (this.#github.enqueue(installation, () => this.#continuePasses(installation))) this.#passing.add(installation);
  }

  /** Page by page, always in the repository that has come the shortest way back in time. */
  async #continuePasses(installation: number): Promise<void> {
    const unfinished = (): IndexedRepository[] =>
      [...this.#repositories.values()].filter(
        ({ installed, facts, problem }) =>
          installed.installation === installation && facts.cursors && !facts.pass.isDone && !problem,
      );
    try {
      while (!this.#signal.aborted && !this.#github.isShortOfRequests(installation, shareKeptFromPass)) {
        const [next] = unfinished().sort((one, other) => reachOf(other.facts).localeCompare(reachOf(one.facts)));
        if (!next) return;
        // The failure shows in the status, and the next sweep goes on from there.
        await next.readOlder().catch(() => next.pausePass());
      }
    } finally {
      for (const repository of unfinished()) repository.pausePass();
      this.#passing.delete(installation);
      this.changes.emit("change", "");
    }
  }

  /** Sweeps are minutes apart, so a page that is open has GitHub tried in between. Its return sets failed reads going again. */
  async #probe(): Promise<void> {
    if (Date.now() - this.#probedAt < probeEveryMs) return;
    this.#probedAt = Date.now();
    const before = this.#outage;
    this.#outage = await withoutRetries(this.#github.probe).then(
      () => undefined,
      (error: unknown) => problemOf(error).what,
    );
    if (before === this.#outage) return;
    this.changes.emit("change", "");
    const behind = this.#outage ? [] : [...this.#repositories.values()].filter(({ hasBeenRead }) => !hasBeenRead);
    for (const installation of new Set(behind.map(({ installed }) => installed.installation)))
      this.#github.enqueue(installation, () => this.#sweepInTurn(installation, behind));
  }

  async #sweepInTurn(installation: number, repositories: readonly IndexedRepository[]): Promise<void> {
    for (const { installed, hasBeenRead } of repositories) {
      if (this.#signal.aborted || this.#mustSpareRequests(installation)) return;
      // A failure shows in the status.
      if (installed.installation === installation && !hasBeenRead) await this.sweep(installed).catch(() => undefined);
    }
  }

  #get(installed: InstalledRepository): IndexedRepository {
    return Object.assign(this.#repositories.get(installed.fullName) ?? this.#add(installed, noFacts()), { installed });
  }

  #add(installed: InstalledRepository, facts: RepositoryFacts): IndexedRepository {
    const repository = new IndexedRepository(installed, facts, this.#github, async (read, hasChanged) => {
      if (this.#repositories.get(installed.fullName) !== read) return;
      if (hasChanged) this.#announce(installed.fullName);
      await this.#cache.save({ installed: read.installed, facts });
    });
    this.#repositories.set(installed.fullName, repository);
    this.#entries = undefined;
    return repository;
  }

  async #forget(isGone: (installed: InstalledRepository) => boolean): Promise<void> {
    for (const [fullName, { installed }] of this.#repositories) {
      if (!isGone(installed)) continue;
      this.#repositories.delete(fullName);
      this.#announce(fullName);
      await this.#cache.remove(fullName);
    }
  }

  #announce(fullName: string): void {
    this.#entries = undefined;
    this.changes.emit("change", fullName);
  }
}

/** How far back the pass has come. One that has not begun sorts after every time. */
function reachOf({ pass }: RepositoryFacts): string {
  return pass.oldestAt ?? "now";
}
