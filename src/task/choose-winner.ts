import { groupedBy, sum } from "./collections.ts";
import { isNothingLeftOut, outcomeOf } from "./outcome.ts";
import { criteria, type Criterion, type RankedEntrant } from "./race.ts";
import type { Result } from "./result.ts";

/** What aid knows of one entrant's work. */
export interface EntrantEvidence {
  name: string;
  /** As if the entrant had done the task alone. */
  result: Result;
  /** The changed lines outside tests, so that leaving tests out makes no change smaller. */
  size: number;
  /** Its agent came to an end, though a stop may have kept the checks from doing so. */
  hasFinished: boolean;
}

/** A new or changed test that passes on its author's change, and what it did on the others'. */
export interface CrossRunTest {
  author: string;
  label: string;
  /** By entrant. There is none where the test did not load or run, or uses a name that only its author has. */
  results: ReadonlyMap<string, "passed" | "failed">;
}

export interface Ranking<Entrant> {
  /** The best first, and equals in their given order. */
  standings: ({ entrant: Entrant } & Pick<RankedEntrant, "place" | "othersTests">)[];
  decidedBy: Criterion | undefined;
  failedByWinner: { test: CrossRunTest; isOutvoted: boolean }[];
  failedBySecond: CrossRunTest[];
  unusable: CrossRunTest[];
}

type Scores = Record<Criterion, number>;

/** Ranks the entrants by evidence alone. Who finished first, and what an agent says, count for nothing. */
export function rankEntrants<Entrant extends EntrantEvidence>(
  entrants: readonly Entrant[],
  tests: readonly CrossRunTest[],
): Ranking<Entrant> {
  const best = Math.min(...entrants.map(outcomeRankOf));
  const leaders = entrants.filter((entrant) => outcomeRankOf(entrant) === best).map(({ name }) => name);
  // A change that is broken, or that has no tests and loads nobody's, must not make the others' tests count for nobody.
  const judges = leaders.filter((name) => tests.some(({ author, results }) => author === name || results.has(name)));
  const usable = tests.filter(
    ({ author, results }) => results.size > 0 && judges.every((name) => name === author || results.has(name)),
  );
  // It takes two rivals to outvote a test, since a single one may have missed an edge case. Each must have shown that
  // it works, by passing a test that some other change passes too.
  const shared = usable.filter(isPassedByAnother);
  const voters = judges.filter((name) =>
    shared.some(({ author, results }) => author === name || results.get(name) === "passed"),
  );
  const counted = usable.filter(
    (test) => isPassedByAnother(test) || voters.filter((name) => name !== test.author).length < 2,
  );

  const scored = entrants
    .map((entrant) => ({ entrant, scores: scoresOf(entrant, counted, tests) }))
    .sort((one, other) => compare(one.scores, other.scores));
  const [winner, second] = scored;
  return {
    standings: scored.map(({ entrant, scores }) => ({
      entrant,
      place: 1 + scored.filter((other) => compare(other.scores, scores) < 0).length,
      othersTests: othersTestsOn(entrant.name, usable),
    })),
    decidedBy: winner && second && firstDifference(winner.scores, second.scores),
    failedByWinner: failedOn(winner?.entrant.name ?? "", tests).map((test) => ({
      test,
      isOutvoted: usable.includes(test) && !counted.includes(test),
    })),
    failedBySecond: failedOn(second?.entrant.name ?? "", counted),
    unusable: tests.filter((test) => !usable.includes(test)),
  };
}

/** The lower is the better. */
function scoresOf(entrant: EntrantEvidence, counted: readonly CrossRunTest[], all: readonly CrossRunTest[]): Scores {
  const { name, result, size } = entrant;
  return {
    outcome: outcomeRankOf(entrant),
    // Failures are counted, and not passes: an entrant with no tests of its own has more of the others' to pass.
    "others-tests": countFailures(failedOn(name, counted)),
    "nothing-left-out": Number(!isNothingLeftOut(result)),
    proof: Number(result.change?.checked?.evidence.proof?.result !== "red-then-green"),
    "own-tests": Number(!all.some(({ author }) => author === name)),
    // Less of an unfinished change is no merit.
    size: result.change?.checked ? size : -size,
  };
}

/** Where only their author passes them, an author's tests count as one, so that piling them up gains nothing. */
function countFailures(failed: readonly CrossRunTest[]): number {
  const byAuthor = [...groupedBy(failed, ({ author }) => author).values()];
  return sum(byAuthor, (tests) => tests.filter(isPassedByAnother).length + Number(!tests.every(isPassedByAnother)));
}

/** The place of the first line that fits. */
function outcomeRankOf({ result, hasFinished }: EntrantEvidence): number {
  const outcome = outcomeOf(result);
  const bestFirst = {
    passed: outcome === "verified" || outcome === "delivered",
    unverified: outcome === "unverified",
    broken: outcome === "broken",
    asked: result.account?.kind === "question",
    foundNothingToChange: outcome === "unchanged",
    finishedButUnchecked: result.change && hasFinished,
    leftPartialWork: result.change,
    changedNothing: result.account,
    failed: result.attempts.some(({ ending }) => ending !== "unavailable"),
    neverRan: true,
  };
  return Object.values(bestFirst).findIndex(Boolean);
}

function othersTestsOn(name: string, tests: readonly CrossRunTest[]): RankedEntrant["othersTests"] {
  const total = tests.filter(({ results }) => results.has(name)).length;
  return total > 0 ? { passed: total - failedOn(name, tests).length, total } : undefined;
}

function failedOn(name: string, tests: readonly CrossRunTest[]): CrossRunTest[] {
  return tests.filter(({ results }) => results.get(name) === "failed");
}

function isPassedByAnother({ results }: CrossRunTest): boolean {
  return [...results.values()].includes("passed");
}

function firstDifference(one: Scores, other: Scores): Criterion | undefined {
  return criteria.find((criterion) => one[criterion] !== other[criterion]);
}

function compare(one: Scores, other: Scores): number {
  const criterion = firstDifference(one, other);
  return criterion ? one[criterion] - other[criterion] : 0;
}
