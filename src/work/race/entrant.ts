import { sizeWithoutTests } from "../../checks/diff/change-size.ts";
import type { MergedTree } from "../../git/merge-conflicts.ts";
import type { EntrantEvidence } from "../../task/choose-winner.ts";
import { checkOutcomeOf, type Evidence } from "../../task/evidence.ts";
import { problemOf } from "../../task/problem.ts";
import { emptyResult, type Result } from "../../task/result.ts";
import { type ChainPrompts, runChain } from "../chain/fallback-and-repair.ts";
import { type AgentsContext, noteOfChain } from "../chain/run-attempt.ts";
import type { HandoffWriter } from "../save-handoff.ts";
import type { WithVerifier } from "../work-context.ts";
import type { RunLock } from "./run-lock.ts";

/** What the entrants of one race share. */
export interface RaceContext extends AgentsContext, WithVerifier {
  lock: RunLock;
  /** The merge that the agents start from, when they are to resolve conflicts. */
  merge: MergedTree | undefined;
  /** What the agents start from. */
  startTree: string;
  /** The most that each entrant which is still at work may spend in all. */
  budgetShare: () => number | undefined;
  /** Saves the result, with the best work so far. */
  saveStandings: () => Promise<Result>;
}

// Agents often finish close together, and checks that wait for that need not run twice.
const briefWaitMs = 2000;

/** One place in a race: a chain of one agent, with its own fork, its own repairs and its own result. */
export class Entrant implements EntrantEvidence {
  readonly name: string;
  readonly agent: string;
  readonly result: Result;
  size = 0;
  hasFinished = false;
  hasEnded = false;
  /** Gathered while other agents worked. It must be gathered again alone. */
  readonly #provisional = new Set<Evidence>();
  #patched: string | undefined;

  constructor({ name, agent }: { name: string; agent: string }, task: Result) {
    const { ticket, id, kind, start, base, title } = task;
    this.name = name;
    this.agent = agent;
    this.result = { ...emptyResult({ ticket, id, kind, start, base }), title };
  }

  get isProvisional(): boolean {
    const evidence = this.result.change?.checked?.evidence;
    return evidence !== undefined && this.#provisional.has(evidence);
  }

  /** Never rejects: whatever goes wrong costs only this place. */
  async run(prompts: ChainPrompts, race: RaceContext, deadline: number): Promise<void> {
    const context = this.#contextIn(race, deadline);
    try {
      await using _fork = context.workspace;
      await runChain(prompts, context, race.merge);
    } catch (error) {
      if (race.signal.aborted) return;
      const problem = problemOf(error);
      if (this.result.change?.checked) noteOfChain(`${problem.what} ${problem.remedy}`, context);
      else this.result.trouble = problem;
    } finally {
      this.hasEnded = true;
    }
  }

  #contextIn(race: RaceContext, deadline: number): AgentsContext & WithVerifier {
    const { agentRunner, verifier, lock } = race;
    const workspace = race.workspace.withOwnFork();
    return {
      ...race,
      entrant: { name: this.name, budgetUsd: race.budgetShare },
      chain: race.chain.filter(({ agent }) => agent === this.agent),
      deadline,
      workspace,
      handoff: this.#handoffIn(race),
      agentRunner: { ...agentRunner, call: (...args) => lock.agent(() => agentRunner.call(...args)) },
      verifier: {
        ...verifier,
        restore: (...args) => lock.agent(() => verifier.restore(...args)),
        verify: async (tree, baseTree) => {
          this.hasFinished = true;
          await workspace.release();
          return this.#verify(tree, baseTree, race, deadline);
        },
      },
    };
  }

  /**
   * Beside other agents, a pass stands for now, so that a stop finds it. A failure waits for a run alone before the agent
   * hears of it, but for no more than half of its time, so that a rival that stalls cannot cost it its repair.
   */
  async #verify(tree: string, baseTree: string, race: RaceContext, deadline: number): Promise<Evidence> {
    const { verifier, lock, log } = race;
    const first = await lock.checks(briefWaitMs, async (isAlone) => {
      log.step(`Checking the change of ${this.name}`);
      const evidence = await verifier.verify(tree, baseTree, { besideAgents: !isAlone });
      if (!isAlone && evidence.checks.length > 0) this.#provisional.add(evidence);
      return evidence;
    });
    if (!this.#provisional.has(first) || checkOutcomeOf(first) === "verified") return first;
    log.step(`The change of ${this.name} did not pass beside other agents, and waits to be checked alone`);
    return lock.checks((deadline - Date.now()) / 2, async (isAlone) =>
      isAlone ? verifier.verify(tree, baseTree) : first,
    );
  }

  #handoffIn({ handoff, workspace, startTree, saveStandings }: RaceContext): HandoffWriter {
    return {
      result: this.result,
      note: (...notes) => handoff.note(...notes),
      saveTranscript: (...args) => handoff.saveTranscript(...args),
      saveChecksLog: (log) => handoff.saveChecksLog(log),
      saveBundle: (...args) => handoff.saveBundle(...args),
      removeBundle: (change) => handoff.removeBundle(change),
      savePatch: (...args) => handoff.savePatch(...args),
      save: async () => {
        const { change } = this.result;
        if (change && change.commit !== this.#patched) {
          this.size = await sizeWithoutTests(workspace, startTree, change.commit);
          await handoff.savePatch(this.name, change, workspace);
          this.#patched = change.commit;
        }
        return saveStandings();
      },
    };
  }
}
