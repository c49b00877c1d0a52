import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { TaskView } from "../../api-types.ts";
import { ConnectionContext } from "../data/connection.ts";

const stateTones: Partial<Record<TaskView["state"], string>> = {
  running: "busy",
  accepted: "busy",
  merged: "merged",
  closed: "plain",
};

export function TaskBadges({ task: { state, outcome } }: { task: TaskView }): VNode {
  const { failure, status } = useContext(ConnectionContext);
  // Once a change is closed or superseded, or while GitHub cannot be read, its outcome is only history.
  const isFollowed = (state === "waiting" || state === "accepted") && !failure && !status?.problem;
  const isVerifiedNow = isFollowed && outcome === "verified";
  return (
    <span class="badges">
      {stateTones[state] && <span class={`badge ${stateTones[state]}`}>{state}</span>}
      {outcome && <OutcomeBadge outcome={outcome} tone={isVerifiedNow ? "good" : undefined} />}
    </span>
  );
}

/** For a task's outcome, or an attempt's ending. */
export function OutcomeBadge({ outcome, tone = toneOf(outcome) }: { outcome: string; tone?: string }): VNode {
  return <span class={`badge ${tone}`}>{outcome.replaceAll("-", " ")}</span>;
}

function toneOf(outcome: string): string {
  if (["unverified", "needs-input", "question"].includes(outcome)) return "unsure";
  return ["broken", "blocked", "failed", "leaked", "conflicted", "timed-out"].includes(outcome) ? "bad" : "plain";
}
