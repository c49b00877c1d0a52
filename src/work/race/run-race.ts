import { detectRoutes } from "../../agents/runner/available-agents.ts";
import type { CrossRun } from "../../checks/cross-run/cross-run-tests.ts";
import type { MergedTree } from "../../git/merge-conflicts.ts";
import { sum } from "../../task/collections.ts";
import { checkOutcomeOf } from "../../task/evidence.ts";
import { nameEntrants } from "../../task/race.ts";
import { costOf, type Result } from "../../task/result.ts";
import type { Brief } from "../brief/build-brief.ts";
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
  const { handoff, workspace, signal } = context;
  const entrants = nameEntrants(agents).map((names) => new Entrant(names, handoff.result));
  let compared: CrossRun = { tests: [], isComplete: false };
  function saveStandings(): Promise<Result> {
    Object.assign(handoff.result, standingsOf(entrants, compared));
    return handoff.save();
  }
  const race: RaceContext = {
    ...context,
    lock: new RunLock(),
    merge,
    startTree: merge?.tree ?? workspace.startTree,
    budgetShare: await splitBudget(entrants, context),
    saveStandings,
  };

  await runEntrants(entrants, prompts, race);
  await saveStandings();
  signal.throwIfAborted();

  await orNote("aid could not finish checking the changes.", () => confirmAlone(entrants, race), context);
  const lost = "The changes' tests were not run on each other.";
  compared = (await orNote(lost, () => crossRun(entrants, race), context)) ?? compared;
  await handoff.saveChecksLog(context.verifier.log());
  await saveStandings();
  signal.throwIfAborted();
}

async function runEntrants(entrants: readonly Entrant[], prompts: ChainPrompts, race: RaceContext): Promise<void> {
  const { workspace, handoff, log } = race;
  const deadline = Date.now() + (race.deadline - Date.now()) * agentsShareOfTime;
  log.step(`Racing ${entrants.map(({ name }) => name).join(", ")}`);
  await workspace.release();
  if (workspace.unsandboxed === undefined) {
    await Promise.all(entrants.map((entrant) => entrant.run(prompts, race, deadline)));
    return;
  }
  handoff.note("There is no sandbox, so the agents of this race worked one after another.");
  for (const [index, entrant] of entrants.entries()) {
    await entrant.run(prompts, race, Date.now() + (deadline - Date.now()) / (entrants.length - index));
  }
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

/** Beside an agent, a check may also pass for the wrong reason, as by reaching that agent's server. */
async function confirmAlone(entrants: readonly Entrant[], race: RaceContext): Promise<void> {
  const { verifier, handoff, deadline, log } = race;
  for (const { name, result, isProvisional } of entrants) {
    const checked = result.change?.checked;
    if (!checked || !isProvisional) continue;
    log.step(`Checking the change of ${name} again, alone`);
    const evidence = await verifier.verify(await treeOf(checked.commit, race), await baseTreeOf(race));
    if (Date.now() >= deadline) {
      handoff.note(
        `The change of \`${name}\` was checked only while other agents worked, and has no proof. Raise \`total_minutes\`.`,
      );
      continue;
    }
    const attempt = result.attempts.findLast(({ ending }) => ending === checkOutcomeOf(checked.evidence));
    if (attempt) attempt.ending = checkOutcomeOf(evidence);
    checked.evidence = evidence;
    await race.saveStandings();
  }
}

async function crossRun(entrants: readonly Entrant[], race: RaceContext): Promise<CrossRun> {
  const trees = new Map<string, string>();
  for (const { name, result } of entrants) {
    const { change, account } = result;
    if (change?.checked && account?.kind === "description") trees.set(name, await treeOf(change.commit, race));
  }
  if (trees.size < 2) return { tests: [], isComplete: true };
  return race.verifier.crossRun(trees, { brief: wordsOf(race.brief), startTree: race.startTree });
}

/** What was asked for, without the rules that aid adds to a prompt. */
function wordsOf({ parts, request }: Brief): string {
  return [...parts.map(({ text }) => text), request].join("\n");
}

function treeOf(commit: string, { workspace }: RaceContext): Promise<string> {
  return workspace.git(["rev-parse", `${commit}^{tree}`]);
}
