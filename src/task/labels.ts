import { type Outcome, outcomes } from "./outcome.ts";
import { isReview, recordedTypeOf, type TaskKind, taskKinds, typeOf } from "./task-types.ts";

export const workingLabel = "aid:working";
export const needsInputLabel = "aid:needs-input";
/** Starts a change, as a race. */
export const raceLabel = "aid:race";
/** On the parent issue of a batch that has not ended. */
export const batchLabel = "aid:batch";

/** Each label that starts a task, with the type that it asks for. `changeLabel` is the configuration's `label`. */
export function triggerLabels(changeLabel: string): { label: string; kind: TaskKind }[] {
  const fixed = taskKinds.flatMap((kind) => {
    const { label, isPlan } = typeOf({ kind });
    // A repository may have chosen this name for its changes before aid gave it a meaning.
    return label && !((isPlan || isReview({ kind })) && sameName(label, changeLabel)) ? { label, kind } : [];
  });
  const forChange = sameName(changeLabel, raceLabel) ? [changeLabel] : [raceLabel, changeLabel];
  return [...fixed, ...forChange.map((label) => ({ label, kind: "change" as const }))];
}

export function asksForRace(thread: { labels: readonly string[] }, changeLabel: string): boolean {
  return hasLabel(thread, raceLabel) && !sameName(changeLabel, raceLabel);
}

export function outcomeLabel(outcome: string): string {
  return `aid:${outcome}`;
}

export function outcomeOfLabel(label: string): Outcome | undefined {
  return outcomes.find((outcome) => sameName(label, outcomeLabel(outcome)));
}

export function hasLabel({ labels }: { labels: readonly string[] }, name: string): boolean {
  return labels.some((label) => sameName(label, name));
}

/** A question about a pull request, or a review or an audit of it, leaves its issue's labels alone. */
export function movesLabels(kind: string, askedOnPull: boolean): boolean {
  return !askedOnPull || (recordedTypeOf({ kind })?.runsChecks ?? false);
}

/** GitHub ignores letter case in labels and logins. */
export function sameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
