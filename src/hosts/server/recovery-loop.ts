import { setTimeout as delay } from "node:timers/promises";
import * as z from "zod";
import { recoverRepository } from "../../admit/recovery/recover-repository.ts";
import { readReply } from "../../github/api-errors.ts";
import { clockSlackMs } from "../../github/comments.ts";
import { openIssues } from "../../github/issues.ts";
import { messageOf } from "../../task/problem.ts";
import type { TaskIndex } from "../dashboard/github/task-index.ts";
import type { GitHubApp, InstalledRepository } from "./github-app.ts";
import { redeliverMissed } from "./redelivery.ts";

const installationsSchema = z.array(z.object({ id: z.int(), suspended_at: z.string().nullish() }));
const repositoriesSchema = z.array(
  z.object({ full_name: z.string(), default_branch: z.string(), archived: z.boolean().optional() }),
);

const longestGraceMs = 60_000;

/** Looks, at the start and then now and again, for what lost deliveries and dead runs have left undone. */
export class RecoveryLoop {
  readonly #app: GitHubApp;
  readonly #taskIndex: TaskIndex | undefined;
  readonly #intervalMs: number;
  /** When each repository was last seen to have nothing outstanding. It only saves requests. */
  readonly #settledAt = new Map<string, number>();
  /** Those that the next sweep must not take for quiet. */
  readonly #unsettled = new Set<string>();
  readonly #queued = new Set<string>();
  readonly #signal: AbortSignal;

  constructor(app: GitHubApp, taskIndex: TaskIndex | undefined, intervalMs: number, signal: AbortSignal) {
    this.#signal = signal;
    this.#app = app;
    this.#taskIndex = taskIndex;
    this.#intervalMs = intervalMs;
  }

  async run(): Promise<void> {
    const [app, signal] = [this.#app, this.#signal];
    for (let round = 0; !signal.aborted; round++) {
      for (const step of [() => app.identify(), () => redeliverMissed(app, round === 0), () => this.#sweepAll()]) {
        await step().catch((error: unknown) => app.log.warn(`Recovery will try again. ${messageOf(error)}`));
      }
      // What was too young to judge at the start should not wait for a whole interval.
      await delay(round === 0 ? this.#graceMs : this.#intervalMs, 0, { signal }).catch(() => undefined);
    }
  }

  /** Queues a sweep of one repository. Gives false when the queue is full. */
  queueSweep(installed: InstalledRepository): boolean {
    this.#unsettled.add(installed.fullName);
    return (
      this.#queued.has(installed.fullName) ||
      this.#app.enqueue(installed.installation, {}, () => this.#sweep(installed))
    );
  }

  /** For when an installation has gained or lost repositories, or may itself be new or gone. */
  queueInstallation(installation: number, mayBeGone: boolean): boolean {
    return this.#app.enqueue(installation, { event: "installation" }, async () => {
      if (!mayBeGone || (await this.#listInstallations()).includes(installation))
        await this.#sweepInstallation(installation);
    });
  }

  /** For when a repository may have been renamed. */
  queueListing(installation: number): void {
    this.#app.enqueue(installation, { event: "dashboard" }, () => this.#listRepositories(installation));
  }

  get #graceMs(): number {
    return Math.min(longestGraceMs, this.#intervalMs);
  }

  async #sweepAll(): Promise<void> {
    for (const id of await this.#listInstallations())
      this.#app.enqueue(id, { event: "recovery" }, () => this.#sweepInstallation(id));
  }

  async #listInstallations(): Promise<number[]> {
    const client = await this.#app.client();
    const all = await client.paginate(client.rest.apps.listInstallations, { per_page: 100 });
    const active = readReply(installationsSchema, all, "the App's installations").filter(
      ({ suspended_at }) => !suspended_at,
    );
    const ids = active.map(({ id }) => id);
    await this.#taskIndex?.keepInstallations(ids);
    return ids;
  }

  async #listRepositories(installation: number): Promise<{ installed: InstalledRepository; archived?: boolean }[]> {
    try {
      const client = await this.#app.client(installation);
      const all = await client.paginate(client.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
      const repositories = readReply(repositoriesSchema, all, "the repositories of an installation").map(
        ({ full_name: fullName, default_branch: defaultBranch, archived }) => ({
          installed: { installation, fullName, defaultBranch },
          archived,
        }),
      );
      await this.#taskIndex?.setRepositories(
        installation,
        repositories.map(({ installed }) => installed),
      );
      return repositories;
    } catch (error) {
      this.#taskIndex?.noteFailedListing(installation, error);
      throw error;
    }
  }

  /** One repository after another, so that deliveries keep nearly all of the installation's turns. */
  async #sweepInstallation(installation: number): Promise<void> {
    const app = this.#app;
    for (const { installed, archived } of await this.#listRepositories(installation)) {
      if (this.#signal.aborted || app.queue.isShortOfRequests(installation)) return;
      // An archived repository has nothing to recover, and its tasks still count.
      await (archived ? this.#taskIndex?.sweep(installed) : this.#sweep(installed))?.catch((error: unknown) =>
        app.log.warn({ repository: installed.fullName }, messageOf(error)),
      );
    }
  }

  async #sweep(installed: InstalledRepository): Promise<void> {
    const { fullName } = installed;
    if (this.#queued.has(fullName)) return;
    this.#queued.add(fullName);
    try {
      const { isQuiet, settle } = await this.#lookForChanges(installed);
      if (isQuiet && !this.#unsettled.has(fullName)) return;
      this.#unsettled.add(fullName);
      const isUnsettled = await recoverRepository(await this.#app.eventContext(installed), this.#graceMs);
      if (isUnsettled) return;
      this.#unsettled.delete(fullName);
      await settle();
    } finally {
      this.#queued.delete(fullName);
    }
  }

  /** The index asks GitHub the same question, and remembers the answer over a restart. */
  async #lookForChanges(installed: InstalledRepository): Promise<{ isQuiet: boolean; settle: () => unknown }> {
    const indexed = await this.#taskIndex?.sweep(installed).catch(() => undefined);
    if (indexed) {
      const { changeCount } = indexed;
      return { isQuiet: indexed.facts.isSettled, settle: () => indexed.settle(changeCount) };
    }
    const [began, settledAt] = [Date.now(), this.#settledAt.get(installed.fullName)];
    const since = settledAt && new Date(settledAt - clockSlackMs).toISOString();
    // A merge closes all that it changes, and may leave a batch with a task to start.
    const changed = since
      ? await openIssues(await this.#app.repository(installed), { since, state: "all" })
      : undefined;
    return { isQuiet: changed?.length === 0, settle: () => this.#settledAt.set(installed.fullName, began) };
  }
}
