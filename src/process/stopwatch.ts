import { type TimedPart, timedParts, type TimeSpent } from "../task/time-spent.ts";

/** Times a task and its parts, which may run side by side. */
export class Stopwatch {
  readonly #now: () => number;
  readonly #began: number;
  readonly #running = new Set<{ part: TimedPart }>();
  readonly #spent: TimeSpent = {};
  #countedUntil: number;

  /** `now` gives milliseconds. */
  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
    this.#began = now();
    this.#countedUntil = this.#began;
  }

  /** The part runs until this is disposed. */
  start(part: TimedPart): Disposable {
    const run = { part };
    this.#count();
    this.#running.add(run);
    return {
      [Symbol.dispose]: () => {
        this.#count();
        this.#running.delete(run);
      },
    };
  }

  /** The times so far, with what still runs. */
  read(): { seconds: number; timeSpent: TimeSpent } {
    this.#count();
    return { seconds: (this.#countedUntil - this.#began) / 1000, timeSpent: structuredClone(this.#spent) };
  }

  #count(): void {
    const now = this.#now();
    const seconds = (now - this.#countedUntil) / 1000;
    this.#countedUntil = now;
    const parts = timedParts.filter((part) => [...this.#running].some((run) => run.part === part));
    for (const part of parts) {
      const spent = (this.#spent[part] ??= { ran: 0, counted: 0 });
      spent.ran += seconds;
      if (part === parts[0]) spent.counted += seconds;
    }
  }
}
