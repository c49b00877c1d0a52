import { isGreen } from "../task/evidence.ts";
import type { CheckRunner, CountedRun, PlannedRun } from "./clean-run.ts";

export interface ConfirmedRun extends CountedRun {
  /** It failed, and then passed on the same tree. The output is that of the failure. */
  isFlaky?: true;
  /** It passed only with nothing of aid's added, so its tests are unknown. */
  isUnwatched?: true;
}

/** It passed at its first try. */
export function isCleanPass(run: ConfirmedRun): boolean {
  return isGreen(run) && !run.isFlaky && !run.isUnwatched;
}

export async function runAndConfirm(planned: PlannedRun, runner: CheckRunner): Promise<ConfirmedRun> {
  return confirm(await runner.run(planned), planned, runner);
}

/** Another run may have held a port or a database, so a failure beside one counts for nothing. Call it when alone. */
export function confirmAlone(shared: CountedRun, planned: PlannedRun, runner: CheckRunner): Promise<ConfirmedRun> {
  if (shared.result !== "failed") return Promise.resolve(shared);
  return runAndConfirm({ ...planned, where: `${planned.where} alone` }, runner);
}

/** A failure counts when it happens twice, the second time without aid's additions, which may have caused it. */
async function confirm(first: CountedRun, planned: PlannedRun, runner: CheckRunner): Promise<ConfirmedRun> {
  if (first.result !== "failed") return first;
  runner.allowRenames();
  const again = { ...planned, where: `${planned.where} again` };
  const plain = await runner.run({ ...again, request: undefined });
  if (!isGreen(plain)) return first;

  // That failure was the overlay's, and not the check's.
  const wasOverlay = /\bEXDEV\b|cross-device link/i.test(first.output);
  // Counting lines disturbs a run more than naming its tests does.
  const watched = await runner.run(wasOverlay ? again : { ...again, request: { only: planned.request?.only } });
  if (!isGreen(watched)) return { ...plain, isUnwatched: true };
  // The failure is what a reader wants to see of a flaky check.
  return wasOverlay ? watched : { ...watched, output: first.output, isFlaky: true };
}
