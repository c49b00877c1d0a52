import { code, folded, table } from "../markdown/elements.ts";
import { counted, dollars, duration, tokens } from "../markdown/format-values.ts";
import { inline } from "../markdown/sanitize.ts";
import type { Attempt, AttemptEnding, CallFacts } from "../task/attempt.ts";
import { callsOf, costOf, type Result } from "../task/result.ts";

const mostRows = 40;

const endings = {
  verified: "passed the checks",
  delivered: "made a change",
  unverified: "made an unverified change",
  broken: "failed the checks",
  leaked: "put a secret in the change",
  conflicted: "left conflict markers",
  answered: "answered",
  question: "asked a question",
  "no-change": "found nothing to change",
  idle: "changed nothing",
  unavailable: "was unavailable",
  failed: "failed",
  "timed-out": "timed out",
  stopped: "was stopped",
} satisfies Record<AttemptEnding, string>;

/** The chain in one line, with its time and cost. */
export function attemptsLine(result: Result): string | undefined {
  if (result.attempts.length === 0) return undefined;
  const sequence = result.attempts.slice(-6).map(describeAttempt).join(" → ");
  return `**Attempts:** ${result.attempts.length > 6 ? "… → " : ""}${sequence}. ${timeAndCost(result)}`;
}

/** Where a part of the cost is missing, this says whose, and why. */
export function timeAndCost(result: Result): string {
  const { usd } = costOf(result);
  const total = `Time ${duration(result.seconds)}, cost ${dollars(usd)}`;
  const missing = callsOf(result).filter(({ usage }) => usage.costUsd === undefined);
  if (usd === undefined) {
    const unpriced = new Set(missing.filter(hasTokens).map(({ agent }) => inline(agent, 64)));
    return unpriced.size > 0
      ? `${total}: aid has no price for the model of ${[...unpriced].join(" or ")}.`
      : `${total}.`;
  }
  const reasons = missing.map(
    (call) =>
      `${inline(call.agent, 64)}, ${hasTokens(call) ? "whose model has no known price" : "which reported no usage"}`,
  );
  const parts = [...new Set(reasons)].map(
    (reason) => `${counted(reasons.filter((each) => each === reason).length, "call")} to ${reason}`,
  );
  return parts.length > 0 ? `${total}. That leaves out ${parts.join(", and ")}.` : `${total}.`;
}

function hasTokens({ usage }: CallFacts): boolean {
  return Boolean(usage.inputTokens || usage.outputTokens);
}

export function describeEnding(ending: AttemptEnding): string {
  return endings[ending];
}

const columns: Record<string, (attempt: Attempt) => string> = {
  Model: ({ model }) => (model ? code(model.slice(0, 80)) : "unknown"),
  Time: ({ seconds }) => duration(seconds),
  Tokens: ({ usage }) => tokens(usage),
  Cost: ({ usage }) => dollars(usage.costUsd),
};

export function attemptsTable({ attempts }: Result): string | undefined {
  const made = attempts.filter(({ ending }) => ending !== "unavailable");
  if (made.length === 0) return undefined;
  const known = Object.entries(columns).filter(([, cell]) => made.some((attempt) => cell(attempt) !== "unknown"));
  const rows = attempts
    .slice(-mostRows)
    .map((attempt) => [
      describeAttempt(attempt),
      ...known.map(([, cell]) => (made.includes(attempt) ? cell(attempt) : "")),
    ]);
  return folded(counted(attempts.length, "attempt"), table(["Attempt", ...known.map(([head]) => head)], rows));
}

export function describeAttempt({ agent, entrant = agent, round, ending, failure }: Attempt): string {
  const who = round === 0 ? inline(entrant, 64) : `${inline(entrant, 64)}'s repair${round > 1 ? ` ${round}` : ""}`;
  return `${who} ${endings[ending]}${failure ? ` (${failure.replaceAll("-", " ")})` : ""}`;
}
