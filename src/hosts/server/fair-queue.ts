import { AsyncLocalStorage } from "node:async_hooks";
import { EventEmitter, once } from "node:events";
import type { GitHubSite } from "../../github/api-client.ts";
import { hourlyLimitIn } from "../../github/rate-limit.ts";

type Work = () => Promise<void>;

interface Lane {
  waiting: Work[];
  running: number;
  /** When its rate limit lets it go on, as `Date.now()` counts. */
  pausedUntil: number;
  /** The share of its hourly requests that it last had left, and when those are renewed. */
  left: { share: number; until: number };
}

const queueLimits = { waiting: 4000, waitingEach: 1000, running: 64, runningEach: 32 };

// Enough for the work that is under way to finish.
const reserve = 100;

/** A bounded queue in which installations take turns, and each waits out its own rate limit. */
export class FairQueue {
  /** In the order of their turns. */
  readonly #lanes = new Map<number, Lane>();
  readonly #current = new AsyncLocalStorage<Lane>();
  readonly #events = new EventEmitter();
  readonly #onError: (error: unknown) => void;
  readonly #limits: typeof queueLimits;
  waiting = 0;
  running = 0;

  constructor(onError: (error: unknown) => void, limits = queueLimits) {
    this.#onError = onError;
    this.#limits = limits;
  }

  /** Gives false when the queue is full. */
  add(installation: number, work: Work): boolean {
    const lane = this.#lanes.get(installation) ?? {
      waiting: [],
      running: 0,
      pausedUntil: 0,
      left: { share: 1, until: 0 },
    };
    if (this.waiting >= this.#limits.waiting || lane.waiting.length >= this.#limits.waitingEach) return false;
    this.#lanes.set(installation, lane);
    lane.waiting.push(work);
    this.waiting++;
    // Later, so that the delivery is answered first.
    setImmediate(() => this.#start());
    return true;
  }

  /** Whether work that can wait should leave the installation's requests to work that cannot. */
  isShortOfRequests(installation: number, share = 1 / 5): boolean {
    const left = this.#lanes.get(installation)?.left;
    return left !== undefined && left.share < share && left.until > Date.now();
  }

  /** The same site, whose answers this queue then hears of. */
  observing(site: GitHubSite): GitHubSite {
    return {
      ...site,
      fetch: async (url, init) => {
        const response = await site.fetch(url, init);
        this.observe(response.headers);
        return response;
      },
    };
  }

  /** Takes the headers of GitHub's answer to the work that is calling. */
  observe(headers: Headers): void {
    const lane = this.#current.getStore();
    if (!lane) return;
    const hourly = hourlyLimitIn(Object.fromEntries(headers));
    if (hourly) lane.left = { share: hourly.remaining / hourly.limit, until: Date.parse(hourly.resetsAt) };

    const isUsedUp = hourly && hourly.remaining < reserve;
    const until = isUsedUp ? lane.left.until : Date.now() + Number(headers.get("retry-after")) * 1000;
    if (!(until > Math.max(Date.now(), lane.pausedUntil))) return;
    lane.pausedUntil = until;
    setTimeout(() => this.#start(), until - Date.now() + 50).unref();
  }

  async drained(): Promise<void> {
    while (this.waiting + this.running > 0) await once(this.#events, "done");
  }

  #start(): void {
    while (this.running < this.#limits.running) {
      const [installation, lane] = [...this.#lanes].find(([, each]) => this.#isReady(each)) ?? [];
      const work = lane?.waiting.shift();
      if (installation === undefined || !lane || !work) return;

      this.#lanes.delete(installation);
      this.#lanes.set(installation, lane);
      this.waiting--;
      void this.#run(lane, work);
    }
  }

  #isReady({ waiting, running, pausedUntil }: Lane): boolean {
    return waiting.length > 0 && running < this.#limits.runningEach && pausedUntil <= Date.now();
  }

  async #run(lane: Lane, work: Work): Promise<void> {
    this.running++;
    lane.running++;
    await this.#current.run(lane, work).catch(this.#onError);
    this.running--;
    lane.running--;
    this.#events.emit("done");
    this.#start();
  }
}
