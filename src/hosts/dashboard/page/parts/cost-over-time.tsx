import type { VNode } from "preact";
import { counted } from "../../../../markdown/format-values.ts";
import type { FiguresView } from "../../api-types.ts";
import { money, moneyAtLeast } from "../display-values.ts";
import { FigureTable } from "./figure-table.tsx";

const formats = {
  day: { month: "short", day: "numeric" },
  week: { month: "short", day: "numeric" },
  month: { month: "short", year: "numeric" },
} as const;

/** A bar for each day, week or month, and the same figures as a table. */
export function CostOverTime({ figures: { byTime, step } }: { figures: FiguresView }): VNode {
  const format = new Intl.DateTimeFormat("en", { ...formats[step], timeZone: "UTC" });
  const highest = Math.max(0, ...byTime.map(({ costUsd }) => costUsd));
  const ticks = new Set([byTime[0], byTime.at(-1)]);
  function dateOf(name: string): string {
    return format.format(new Date(name));
  }

  return (
    <>
      {highest === 0 ? (
        <p class="card empty">No cost is known in this period.</p>
      ) : (
        <div class="card chart" role="img" aria-label={`Known cost by ${step}, at most ${money(highest)}`}>
          <p class="faint">{money(highest)}</p>
          <div class="bars">
            {byTime.map((row) => (
              <div title={`${dateOf(row.name)}: ${moneyAtLeast(row.costUsd, row)}, ${counted(row.tasks, "task")}`}>
                <span style={{ height: `${(100 * row.costUsd) / highest}%` }} />
              </div>
            ))}
          </div>
          <p class="ticks faint">{[...ticks].map((row) => row && <span>{dateOf(row.name)}</span>)}</p>
        </div>
      )}
      <details class="as-table">
        <summary>Show as a table</summary>
        <FigureTable heading={step === "week" ? "Week of" : "Date"} rows={byTime.toReversed()} nameOf={dateOf} />
      </details>
    </>
  );
}
