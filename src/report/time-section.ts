import { blocks, folded, table } from "../markdown/elements.ts";
import { duration } from "../markdown/format-values.ts";
import { sum } from "../task/collections.ts";
import type { Result } from "../task/result.ts";
import { type TimedPart, timedParts } from "../task/time-spent.ts";

const names = {
  setup: "Set-up",
  install: "Installing agents",
  agent: "Agents",
  checks: "Checks",
} satisfies Record<TimedPart, string>;

/** Rows that add up to the task's time. A result of an earlier release has none, and nor has a task that ran nothing. */
export function timeTable({
  seconds,
  timeSpent = {},
  race,
  audits,
}: Pick<Result, "seconds" | "timeSpent" | "race" | "audits">): string | undefined {
  const parts = timedParts.flatMap((part) => (timeSpent[part] ? { name: names[part], ...timeSpent[part] } : []));
  if (parts.length === 0) return undefined;
  const own = seconds - sum(parts, ({ counted }) => counted);
  const rows = [...parts, { name: "aid itself", ran: own, counted: own }];
  const overlaps = rows.some(({ ran, counted }) => shown(ran) !== shown(counted));
  const notes = [
    overlaps && "Some parts ran at the same time. That time adds to the total once, in the highest of their rows.",
    (race !== undefined || audits.length > 1) && "Time in which several agents worked counts once.",
  ];
  return folded(
    `Where the ${shown(seconds)} went`,
    blocks(
      table(
        overlaps ? ["Part", "Ran for", "Added to the total"] : ["Part", "Time"],
        rows.map(({ name, ran, counted }) => [name, shown(ran), ...(overlaps ? [shown(counted)] : [])]),
      ),
      notes.filter(Boolean).join(" "),
    ),
  );
}

/** Whole minutes would not add up. */
function shown(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole >= 120) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return seconds < 0.05 ? "under 0.1 s" : duration(seconds);
}
