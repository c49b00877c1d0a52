import { dollars } from "../markdown/format-values.ts";
import type { ProblemDetails } from "../task/problem.ts";
import { costOf } from "../task/result.ts";
import type { WorkContext } from "./work-context.ts";

export function budgetLeft({ config, handoff, entrant }: WorkContext): number | undefined {
  const most = entrant ? entrant.budgetUsd() : config.max_cost_usd;
  return most === undefined ? undefined : most - (costOf(handoff.result).usd ?? 0);
}

/** Why no further agent may be called, if there is a reason. */
export function limitReached(context: WorkContext): ProblemDetails | undefined {
  const { config, deadline, handoff, entrant } = context;
  const usedUp = entrant ? "The agent used up its share of the task's" : "The task used up its";
  if (Date.now() >= deadline) {
    return { what: `${usedUp} ${config.total_minutes} minutes.`, remedy: "Raise `total_minutes`." };
  }
  const last = handoff.result.attempts.findLast((attempt) => attempt.entrant === entrant?.name);
  const isSpent = (budgetLeft(context) ?? 1) <= 0 || last?.failure === "over-budget";
  if (!isSpent) return undefined;
  return { what: `${usedUp} budget of ${dollars(config.max_cost_usd)}.`, remedy: "Raise `max_cost_usd`." };
}
