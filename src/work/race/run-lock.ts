import { EventEmitter, once } from "node:events";

/**
 * Decides what may run at once in a race. Agents run side by side, and checks one at a time. Checks that run alone keep
 * the agents waiting too, since an agent may hold a port or a database.
 */
export class RunLock {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #agents = 0;
  #checks: "beside-agents" | "alone" | undefined;

  async agent<Value>(run: () => Promise<Value>): Promise<Value> {
    while (this.#checks === "alone") await once(this.#events, "freed");
    this.#agents++;
    return run().finally(() => {
      this.#agents--;
      this.#events.emit("freed");
    });
  }

  /** Waits only for other checks, and tells `run` whether it is alone. */
  checks<Value>(run: (isAlone: boolean) => Promise<Value>): Promise<Value> {
    return this.#runChecks(run, () => true);
  }

  checksAlone<Value>(run: () => Promise<Value>): Promise<Value> {
    return this.#runChecks(run, () => this.#agents === 0);
  }

  async #runChecks<Value>(run: (isAlone: boolean) => Promise<Value>, mayStart: () => boolean): Promise<Value> {
    while (this.#checks || !mayStart()) await once(this.#events, "freed");
    this.#checks = this.#agents === 0 ? "alone" : "beside-agents";
    return run(this.#checks === "alone").finally(() => {
      this.#checks = undefined;
      this.#events.emit("freed");
    });
  }
}
