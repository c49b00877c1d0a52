import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../../../markdown/format-values.ts";
import type { Figures } from "../../api-types.ts";
import { moneyAtLeast, shareMerged } from "../display-values.ts";

interface Props {
  heading: string;
  rows: readonly (Figures & { name: string })[];
  nameOf?: (name: string) => ComponentChildren;
}

const firstRows = 12;

export function FigureTable({ heading, rows, nameOf = String }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return <p class="card empty">No task is known in this period.</p>;
  return (
    <div class="card">
      <div class="scrolls" role="group" aria-label={`Figures by ${heading.toLowerCase()}`} tabIndex={0}>
        <table class="numbers">
          <thead>
            <tr>
              {[heading, "Tasks", "Merged", "Spent", "Per merged"].map((text) => (
                <th scope="col">{text}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(showsAll ? rows : rows.slice(0, firstRows)).map((row) => (
              <tr key={row.name}>
                <th scope="row">{nameOf(row.name)}</th>
                <td>{grouped(row.tasks)}</td>
                <td>
                  {row.pullRequests > 0 && (
                    <span class="faint wide-only">
                      {grouped(row.merged)} of {grouped(row.pullRequests)} ·{" "}
                    </span>
                  )}
                  {shareMerged(row)}
                </td>
                <td>{moneyAtLeast(row.costUsd, row)}</td>
                <td>{moneyAtLeast(row.costPerMergedUsd, row)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > firstRows && (
        <button class="more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${grouped(rows.length)}`}
        </button>
      )}
    </div>
  );
}
