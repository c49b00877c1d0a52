import { isGreen } from "../task/evidence.ts";
import type { Baseline } from "./baseline.ts";
import { substituteFor } from "./ci-gates.ts";
import type { CheckRunner, CountedRun, PlannedRun, RunnableCheck } from "./clean-run.ts";
import type { OmittedGate } from "./detect/detect-commands.ts";
import { confirmAlone, type ConfirmedRun, runAndConfirm } from "./rerun-failures.ts";

/** One check's runs on the change and on the base. */
export interface CheckResult {
  check: RunnableCheck;
  change: ConfirmedRun;
  /** Missing when the check was blocked on the change. */
  base?: ConfirmedRun;
}

interface ChangeToCheck {
  tree: string;
  /** The source files whose executed lines are wanted. */
  linesOf: readonly string[];
  baseline: Baseline;
  runner: CheckRunner;
}

/** Runs every check on the change, and sets aside the gates of CI that cannot run on this machine. */
export async function runChecks(
  checks: readonly RunnableCheck[],
  { tree, linesOf, baseline, runner }: ChangeToCheck,
): Promise<{ results: CheckResult[]; omitted: OmittedGate[] }> {
  function plan(check: RunnableCheck): PlannedRun {
    return { check, tree, where: "on the change", request: { linesOf } };
  }

  // An agent may finish before the base's checks do, and the change need not wait for them.
  const shared = new Map<RunnableCheck, CountedRun>();
  for (const check of checks) if (baseline.isRunning) shared.set(check, await runner.run(plan(check)));
  await baseline.finish(checks);

  const results: CheckResult[] = [];
  const omitted: OmittedGate[] = [];
  // An array's iteration also visits the substitutes that are added on the way.
  const queue = [...checks];
  for (const check of queue) {
    const base = await baseline.runOf(check);
    const why = baseline.whyCannotRun(check, base);
    const substitute = substituteFor(check);
    // A project's tests are never set aside with nothing in their place.
    const mayOmit = why !== undefined && (substitute !== undefined || !check.gate?.runsTests);
    const early = shared.get(check);
    const change = mayOmit
      ? (early ?? (isBeyondMending(base) ? base : await runner.run(plan(check))))
      : await (early ? confirmAlone(early, plan(check), runner) : runAndConfirm(plan(check), runner));

    // The change may be what mends the gate.
    if (!mayOmit || isGreen(change)) {
      results.push({ check, change, base: change.isBlocked ? undefined : base });
      continue;
    }
    omitted.push({ name: check.name, why, source: check.source });
    if (substitute && !queue.some(({ command }) => command === substitute.command)) queue.push(substitute);
  }
  return { results, omitted };
}

/** A change may add a missing program, but no time, network or service. */
function isBeyondMending({ result, lacks }: CountedRun): boolean {
  return result === "timed-out" || (result === "failed" && lacks !== undefined);
}
