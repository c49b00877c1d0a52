import { substituteFor, whyCannotRun } from "./ci-gates.ts";
import type { CheckRunner, CountedRun, PlannedRun, RunnableCheck } from "./clean-run.ts";
import { confirmAlone, type ConfirmedRun, isCleanPass, runAndConfirm } from "./rerun-failures.ts";

/** The checks' runs on one base, each made once for a task. */
export class Baseline {
  readonly tree: string;
  readonly #runner: CheckRunner;
  readonly #isSetUpWhole: boolean;
  readonly #early = new Map<string, CountedRun>();
  readonly #confirmed = new Map<string, ConfirmedRun>();
  #company: "alone" | "beside-agents" | undefined;
  #running: Promise<void> | undefined;

  constructor(tree: string, runner: CheckRunner, isSetUpWhole: boolean) {
    this.tree = tree;
    this.#runner = runner;
    this.#isSetUpWhole = isSetUpWhole;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Runs the checks beside whatever else goes on. What an error leaves undone, `runOf` does later. */
  start(checks: readonly RunnableCheck[]): void {
    const runEarly = async (check: RunnableCheck): Promise<CountedRun> => {
      const run = this.#early.get(check.command) ?? (await this.#runner.run({ ...this.#plan(check), isQuiet: true }));
      this.#early.set(check.command, run);
      return run;
    };
    this.#running = this.#visit(checks, runEarly)
      .catch(() => undefined)
      .finally(() => (this.#running = undefined));
  }

  /** Call it, and `runOf`, only while nothing else runs. */
  finish(checks: readonly RunnableCheck[]): Promise<void> {
    return this.#visit(checks, (check) => this.runOf(check));
  }

  async runOf(check: RunnableCheck): Promise<ConfirmedRun> {
    await this.#running;
    const run = this.#confirmed.get(check.command) ?? (await this.#confirm(check));
    this.#confirmed.set(check.command, run);
    return run;
  }

  /** Call it before the runs that are to come. Once they are alone, what failed beside agents is forgotten. */
  noteCompany(company: "alone" | "beside-agents"): void {
    const forgets = company === "alone" && this.#company === "beside-agents";
    // After one time alone, every run is made and kept.
    if (this.#company !== "alone") this.#company = company;
    for (const runs of forgets ? [this.#early, this.#confirmed] : []) {
      for (const [command, run] of runs) if (!isCleanPass(run)) runs.delete(command);
    }
  }

  whyCannotRun(check: RunnableCheck, run: CountedRun): string | undefined {
    return whyCannotRun(check, run, this.#isSetUpWhole);
  }

  async #confirm(check: RunnableCheck): Promise<ConfirmedRun> {
    const early = this.#early.get(check.command);
    if (!early) return runAndConfirm(this.#plan(check), this.#runner);
    // No other run can have taken away the network or a browser.
    return check.gate && early.lacks ? early : confirmAlone(early, this.#plan(check), this.#runner);
  }

  async #visit(checks: readonly RunnableCheck[], run: (check: RunnableCheck) => Promise<CountedRun>): Promise<void> {
    for (const check of checks) {
      const substitute = this.whyCannotRun(check, await run(check)) && substituteFor(check);
      if (substitute) await run(substitute);
    }
  }

  #plan(check: RunnableCheck): PlannedRun {
    return { check, tree: this.tree, where: "on the base", request: {}, keepsCaches: true };
  }
}
