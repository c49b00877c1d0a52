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
    while (this.#checks === "alone") await once(this.#events, "change");
    this.#agents++;
    return run().finally(() => {
      this.#agents--;
      this.#events.emit("change");
    });
  }

  /** Waits for other checks, and up to `patienceMs` for the agents. Then it tells `run` whether it is alone. */
  async checks<Value>(patienceMs: number, run: (isAlone: boolean) => Promise<Value>): Promise<Value> {
    let isPatient = true;
    const timer = setTimeout(() => {
      isPatient = false;
      this.#events.emit("change");
    }, patienceMs);
    const mustWait = (): boolean => this.#checks !== undefined || (isPatient && this.#agents > 0);
    while (mustWait()) await once(this.#events, "change");
    clearTimeout(timer);

    this.#checks = this.#agents === 0 ? "alone" : "beside-agents";
    return run(this.#checks === "alone").finally(() => {
      this.#checks = undefined;
      this.#events.emit("change");
    });
  }
}
