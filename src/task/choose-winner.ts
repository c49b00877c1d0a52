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
  failedByWinner: { test: CrossRunTest; counted: boolean }[];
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
  // A broken change may load no test at all, so only the leaders decide which tests are usable.
  const usable = tests.filter(({ author, results }) => leaders.every((name) => name === author || results.has(name)));
  // With a single rival, a test that it fails may as well be an edge case that it missed.
  const counted = usable.filter(
    (test) => isPassedByAnother(test) || leaders.filter((name) => name !== test.author).length < 2,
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
    failedByWinner: failedOn(winner?.entrant.name ?? "", usable).map((test) => ({
      test,
      counted: counted.includes(test),
    })),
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
    proof: Number(result.change?.checked?.evidence.proof?.result !== "red-then-green"),
    // Less of an unfinished change is no merit.
    size: result.change?.checked ? size : -size,
    "own-tests": Number(!all.some(({ author }) => author === name)),
  };
}

/** Where only their author passes them, an author's tests count as one, so that piling them up gains nothing. */
function countFailures(failed: readonly CrossRunTest[]): number {
  const byAuthor = [...groupedBy(failed, ({ author }) => author).values()];
  return sum(byAuthor, (tests) => tests.filter(isPassedByAnother).length + Number(!tests.every(isPassedByAnother)));
}

function outcomeRankOf({ result, hasFinished }: EntrantEvidence): number {
  const outcome = outcomeOf(result);
  const isPassed = outcome === "verified" || outcome === "delivered";
  return [
    isPassed && isNothingLeftOut(result),
    isPassed,
    outcome === "unverified",
    outcome === "broken",
    result.account?.kind === "question",
    outcome === "unchanged",
    result.change && hasFinished,
    result.change,
    result.account,
    result.attempts.some(({ ending }) => ending !== "unavailable"),
    true,
  ].findIndex(Boolean);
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
