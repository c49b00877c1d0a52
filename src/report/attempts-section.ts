import { code, folded, table } from "../markdown/elements.ts";
import { counted, dollars, duration, tokens } from "../markdown/format-values.ts";
import { inline } from "../markdown/sanitize.ts";
import type { Attempt, AttemptEnding } from "../task/attempt.ts";
import { costOf, type Result } from "../task/result.ts";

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

export function timeAndCost(result: Result): string {
  const { usd, partial } = costOf(result);
  const cost = usd !== undefined && partial ? `${dollars(usd)} and an unknown part` : dollars(usd);
  return `Time ${duration(result.seconds)}, cost ${cost}.`;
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
