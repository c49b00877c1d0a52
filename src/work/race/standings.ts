import type { CrossRun } from "../../checks/cross-run/cross-run-tests.ts";
import { testListOf } from "../../checks/results/compare-results.ts";
import { clip } from "../../markdown/elements.ts";
import type { AttemptEnding } from "../../task/attempt.ts";
import { rankEntrants, type Ranking } from "../../task/choose-winner.ts";
import { groupedBy } from "../../task/collections.ts";
import { checkOutcomeOf } from "../../task/evidence.ts";
import type { Race, RankedEntrant } from "../../task/race.ts";
import type { Result } from "../../task/result.ts";
import type { Entrant } from "./entrant.ts";

const longestRemark = 4000;

/** What a race adds to the task's result: the best entrant's work, everyone's attempts, and the ranking. */
export function standingsOf(entrants: readonly Entrant[], { tests, isComplete }: CrossRun): Partial<Result> {
  const ranking = rankEntrants(entrants, tests);
  const { change, account, leftOut, authorProvider, trouble }: Partial<Result> =
    ranking.standings[0]?.entrant.result ?? {};
  const attempts = entrants.flatMap(({ result }) => result.attempts);
  return { change, account, leftOut, authorProvider, trouble, attempts, race: raceOf(ranking, isComplete) };
}

function raceOf(
  { standings, decidedBy, failedByWinner, failedBySecond, unusable }: Ranking<Entrant>,
  isCompared: boolean,
): Race {
  const groups = groupedBy(failedByWinner, ({ test, isOutvoted }) => `${test.author} ${isOutvoted}`);
  return {
    entrants: standings.map(({ entrant, ...standing }) => ({ ...describe(entrant), ...standing })),
    decidedBy,
    failedBySecond: testListOf(failedBySecond.map(({ label }) => label)),
    isCompared,
    failedTests: [...groups.values()].flatMap((group) => {
      const [first, tests] = [group[0], testListOf(group.map(({ test }) => test.label))];
      return first && tests ? { author: first.test.author, tests, isOutvoted: first.isOutvoted } : [];
    }),
    unusableTests: isCompared ? testListOf(unusable.map(({ label }) => label)) : undefined,
  };
}

function describe({ name, agent, result, size }: Entrant): Omit<RankedEntrant, "place"> {
  const { change, account } = result;
  const hasRemark = account?.kind === "question" || account?.kind === "no-change";
  return {
    name,
    agent,
    ending: endingOf(result),
    change: change && { commit: change.commit, lfsObjects: change.lfsObjects, size },
    remark: hasRemark ? clip(account.text, longestRemark) : undefined,
    trouble: result.attempts.at(-1)?.trouble ? undefined : result.trouble,
  };
}

function endingOf({ change, account, attempts }: Result): AttemptEnding {
  if (account?.kind === "question" || account?.kind === "no-change") return account.kind;
  return change?.checked ? checkOutcomeOf(change.checked.evidence) : (attempts.at(-1)?.ending ?? "stopped");
}
