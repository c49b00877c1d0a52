import type { VNode } from "preact";
import { counted, grouped } from "../../../../markdown/format-values.ts";
import type { Figures } from "../../api-types.ts";
import { moneyAtLeast, shareMerged } from "../display-values.ts";

export function FigureTiles({ total }: { total: Figures }): VNode {
  const { tasks, costUsd, unpricedTasks, pullRequests, merged, costPerMergedUsd } = total;
  const tiles = [
    [
      "Spent",
      moneyAtLeast(costUsd, total),
      unpricedTasks > 0 ? `The cost of ${counted(unpricedTasks, "task")} is not fully known` : "Audits included",
    ],
    ["Tasks", grouped(tasks), "Of every type"],
    ["Share merged", shareMerged(total), `${grouped(merged)} of ${counted(pullRequests, "pull request")}`],
    [
      "Cost per merged pull request",
      moneyAtLeast(costPerMergedUsd, total),
      merged > 0 ? "Failures and audits included" : "None was merged",
    ],
  ];
  return (
    <dl class="card tiles">
      {tiles.map(([name, value, note]) => (
        <div>
          <dt>{name}</dt>
          <dd class="figure">{value}</dd>
          <dd class="faint">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
