import { blocks, code, table } from "../markdown/elements.ts";
import { codeList, counted, dollars, duration, testNames } from "../markdown/format-values.ts";
import { quotation } from "../markdown/sanitize.ts";
import { sum } from "../task/collections.ts";
import { isCheckOutcome, isProposal } from "../task/outcome.ts";
import type { Criterion, Race, RankedEntrant } from "../task/race.ts";
import { costOf, type Result } from "../task/result.ts";
import { describeEnding, timeAndCost } from "./attempts-section.ts";
import type { ReportTarget } from "./report-target.ts";

const longestRemark = 1000;

/** Who won and why, each entrant's evidence, and what the others asked. */
export function raceSection(result: Result, target: ReportTarget, length: number): string | undefined {
  const { race } = result;
  if (!race) return undefined;
  const others = race.entrants.slice(1);
  const head = ["Agent", "Outcome", "Others' tests passed", "Size without tests", "Time", "Cost"];
  return blocks(
    `**Race:** ${whoWon(result, race)} ${timeAndCost(result)}`,
    table(
      head,
      race.entrants.map((entrant) => rowOf(entrant, result)),
    ),
    !race.isCompared &&
      others.some(({ change }) => change) &&
      "The race ended before aid had run every agent's tests on the other changes.",
    race.unusableTests &&
      `${counted(race.unusableTests.count, "test")} counted for nobody: ${testNames(race.unusableTests)}. Such a test uses names that only its author's change defines, or could not run on another agent's change.`,
    ...others.map((entrant) => remarkOf(entrant, Math.min(length, longestRemark))),
    whereOthersAre(others, result, target),
  );
}

/** Stands near the top: this is where the task is ambiguous, or the winner is wrong. */
export function failedRivalTests({ race }: Result): string | undefined {
  if (!race?.failedTests[0]) return undefined;
  const count = sum(race.failedTests, ({ tests }) => tests.count);
  const lists = race.failedTests.map(({ author, tests, isOutvoted }) => {
    const weight = isOutvoted ? ", which no other change passes either" : "";
    return `${code(author)} wrote ${testNames(tests)}${weight}.`;
  });
  return `**This change fails ${counted(count, "test")} from another agent.** Either the task is ambiguous there, or the change is wrong. ${lists.join(" ")}`;
}

function whoWon(result: Result, { entrants: [winner, second], decidedBy, failedBySecond }: Race): string {
  if (!winner?.change || !second) return "no agent delivered a change.";
  const name = code(winner.name);
  if (!isProposal(result)) return `the work of ${name} is the best so far.`;
  const rival = code(second.name);
  const reasons = {
    outcome: "no other agent's outcome is as good",
    "others-tests": `it does better than ${rival} on the other agents' tests. ${rival} fails ${failedBySecond && testNames(failedBySecond)}`,
    "nothing-left-out": `aid had to leave out a part of what ${rival} changed`,
    proof: `its tests fail without its change and pass with it, and ${rival} has no such proof`,
    size: `its change is smaller than that of ${rival}, and the tests that count do not tell them apart`,
    "own-tests": `it adds tests, and ${rival} does not`,
  } satisfies Record<Criterion, string>;
  return `${name} won because ${decidedBy ? reasons[decidedBy] : `it was named first, and ${rival} is its equal`}.`;
}

function rowOf({ name, ending, change, othersTests }: RankedEntrant, result: Result): string[] {
  const attempts = result.attempts.filter((attempt) => attempt.entrant === name && attempt.ending !== "unavailable");
  const hasRun = attempts.length > 0;
  return [
    code(name),
    isCheckOutcome(ending) ? ending : describeEnding(ending),
    othersTests ? `${othersTests.passed} of ${othersTests.total}` : "–",
    change ? counted(change.size, "line") : "–",
    hasRun ? duration(sum(attempts, ({ seconds }) => seconds)) : "–",
    hasRun ? dollars(costOf({ attempts, audits: [] }).usd) : "–",
  ];
}

function remarkOf({ name, ending, remark }: RankedEntrant, length: number): string | undefined {
  return remark && blocks(`${code(name)} ${describeEnding(ending)}:`, quotation(remark, length));
}

function whereOthersAre(others: readonly RankedEntrant[], { id }: Result, target: ReportTarget): string | undefined {
  const name = others.find(({ change }) => change)?.name;
  if (!name) return undefined;
  if (target.host === "github") return `To see another agent's change, comment ${code(`/aid show --diff ${name}`)}.`;
  const branches = Object.values(target.otherBranches ?? {});
  const kept = branches.length > 0 ? ` The other changes are kept on ${codeList(branches)}.` : "";
  return `To see another agent's change, run ${code(`aid show ${id} --diff ${name}`)}.${kept}`;
}
