import { detectRoutes } from "../../agents/runner/available-agents.ts";
import type { MergedTree } from "../../git/merge-conflicts.ts";
import type { CrossRunTest } from "../../task/choose-winner.ts";
import { sum } from "../../task/collections.ts";
import { nameEntrants } from "../../task/race.ts";
import { costOf, type Result } from "../../task/result.ts";
import { renderBrief } from "../brief/build-brief.ts";
import type { ChainPrompts } from "../chain/fallback-and-repair.ts";
import type { AgentsContext } from "../chain/run-attempt.ts";
import { orNote } from "../optional-steps.ts";
import { baseTreeOf, type WithVerifier } from "../work-context.ts";
import { Entrant, type RaceContext } from "./entrant.ts";
import { RunLock } from "./run-lock.ts";
import { standingsOf } from "./standings.ts";

// The rest is for the checks that must run alone, and for the tests of each change on the others.
const agentsShareOfTime = 0.8;

/** Has these agents each make the change, and leaves the best in the result. */
export async function runRace(
  agents: readonly string[],
  prompts: ChainPrompts,
  context: AgentsContext & WithVerifier,
  merge: MergedTree | undefined,
): Promise<void> {
  const { handoff, workspace, signal, log } = context;
  const entrants = nameEntrants(agents).map((names) => new Entrant(names, handoff.result));
  let tests: CrossRunTest[] = [];
  function saveStandings(): Promise<Result> {
    Object.assign(handoff.result, standingsOf(entrants, tests));
    return handoff.save();
  }
  const race: RaceContext = {
    ...context,
    lock: new RunLock(),
    agentsDeadline: Date.now() + (context.deadline - Date.now()) * agentsShareOfTime,
    budgetShare: await splitBudget(entrants, context),
    saveStandings,
  };

  log.step(`Racing ${entrants.map(({ name }) => name).join(", ")}`);
  await workspace.release();
  if (workspace.unsandboxed === undefined) {
    await Promise.all(entrants.map((entrant) => entrant.run(prompts, race, merge)));
  } else {
    handoff.note("There is no sandbox, so the agents of this race worked one after another.");
    for (const entrant of entrants) await entrant.run(prompts, race, merge);
  }
  await saveStandings();
  signal.throwIfAborted();

  await orNote("aid could not finish checking the changes.", () => confirmAlone(entrants, race), context);
  tests =
    (await orNote("The changes' tests were not run on each other.", () => crossRun(entrants, race), context)) ?? [];
  await handoff.saveChecksLog(context.verifier.log());
  await saveStandings();
}

/** Equal shares, so that no agent can spend another's. What one leaves unspent goes to those still at work. */
async function splitBudget(entrants: readonly Entrant[], context: AgentsContext): Promise<RaceContext["budgetShare"]> {
  const most = context.config.max_cost_usd;
  if (most === undefined) return () => undefined;
  const unable = (await detectRoutes(context)).filter(({ lacks }) => lacks).map(({ agent }) => agent);
  return function budgetShare() {
    const ended = entrants.filter(({ agent, hasEnded }) => hasEnded || unable.includes(agent));
    const spent = sum(ended, ({ result }) => costOf(result).usd ?? 0);
    return (most - spent) / Math.max(1, entrants.length - ended.length);
  };
}

/** Gathers again what was gathered beside other agents. If the time runs out, the earlier evidence stands. */
async function confirmAlone(entrants: readonly Entrant[], race: RaceContext): Promise<void> {
  const { verifier, deadline, log } = race;
  for (const { name, result, isProvisional } of entrants) {
    const checked = result.change?.checked;
    if (!checked || !isProvisional || Date.now() >= deadline) continue;
    log.step(`Finishing the checks of ${name}'s change`);
    const evidence = await verifier.verify(await treeOf(checked.commit, race), await baseTreeOf(race));
    if (Date.now() < deadline) checked.evidence = evidence;
    await race.saveStandings();
  }
}

async function crossRun(entrants: readonly Entrant[], race: RaceContext): Promise<CrossRunTest[]> {
  const trees = new Map<string, string>();
  for (const { name, result } of entrants) {
    const { change, account } = result;
    if (change?.checked && account?.kind === "description") trees.set(name, await treeOf(change.commit, race));
  }
  if (trees.size < 2) return [];
  const tests = await race.verifier.crossRun(trees, renderBrief(race.brief));
  if (Date.now() >= race.deadline)
    race.handoff.note("The time ran out before every change's tests had run on the others. Raise `total_minutes`.");
  return tests;
}

function treeOf(commit: string, { workspace }: RaceContext): Promise<string> {
  return workspace.git(["rev-parse", `${commit}^{tree}`]);
}
