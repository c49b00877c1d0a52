import type { LeftOut } from "./changed-files.ts";
import { checkOutcomeOf } from "./evidence.ts";
import type { Result } from "./result.ts";
import { typeOf } from "./task-types.ts";

export const outcomes = [
  "skipped",
  "stopped",
  "failed",
  "unchanged",
  "needs-input",
  "delivered",
  "broken",
  "unverified",
  "verified",
] as const;
export type Outcome = (typeof outcomes)[number];

/** Whether it is one that a finished change gets from its checks. */
export function isCheckOutcome(outcome = ""): boolean {
  return ["verified", "delivered", "unverified", "broken"].includes(outcome);
}

/** Derives the outcome from evidence. The first line that fits wins; an agent's word and exit code prove nothing. */
export function outcomeOf(result: Result): Outcome {
  const { stopped, trouble, account, change, audits } = result;
  if (stopped) return "stopped";
  if (trouble) return "failed";
  if (typeOf(result).publishes === "verdicts") return audits.some(({ verdict }) => verdict) ? "delivered" : "failed";
  if (typeOf(result).publishes === "findings") return result.review ? "delivered" : "failed";
  if (account?.kind === "no-change") return "unchanged";
  if (account?.kind === "question") return "needs-input";
  if (account?.kind === "answer") return "delivered";
  if (!change?.checked) return account ? "needs-input" : "failed";
  const checkOutcome = checkOutcomeOf(change.checked.evidence);
  return checkOutcome === "verified" && change.checked.commit !== change.commit ? "unverified" : checkOutcome;
}

export function isSuccess(outcome: string): boolean {
  return outcome === "verified" || outcome === "delivered" || outcome === "unchanged";
}

/** Whether the change is offered for review, as opposed to kept as partial work. */
export function isProposal(result: Result): boolean {
  const isChange = typeOf(result).publishes === "pull-request";
  return isChange && isCheckOutcome(outcomeOf(result));
}

/** A change that lacks any of the agent's work is not the whole answer to its issue. */
export function isNothingLeftOut({ leftOut }: Result): boolean {
  const { protectedPatch: _patch, generated: _generated, ...lists }: Partial<LeftOut> = leftOut ?? {};
  return Object.values(lists).every((list) => !list?.length);
}

/** The gravest verdict that asks for a change, if an auditor gave one. */
export function objectionIn({ audits }: Result): "BLOCK" | "FIX" | undefined {
  return (["BLOCK", "FIX"] as const).find((grave) => audits.some(({ verdict }) => verdict === grave));
}

export function isReady(result: Result): boolean {
  const isBlocked = objectionIn(result) === "BLOCK";
  return isSuccess(outcomeOf(result)) && isNothingLeftOut(result) && !isBlocked && meetsRigor(result);
}

/** A critical change also needs every auditor's SHIP, one of them from another provider than the author's. */
function meetsRigor(result: Result): boolean {
  const { profile, audits, authorProvider } = result;
  if (!typeOf(result).writesFiles || profile?.rigor === undefined || profile.rigor === "standard") return true;
  return (
    profile.rigor === "critical" &&
    outcomeOf(result) === "verified" &&
    audits.every(({ verdict }) => verdict === "SHIP") &&
    audits.some(({ provider }) => provider !== authorProvider)
  );
}
