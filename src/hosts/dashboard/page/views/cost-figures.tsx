import type { VNode } from "preact";
import type { FiguresView } from "../../api-types.ts";
import { useApi } from "../data/use-api.ts";
import { hrefOf, type Query, withQuery } from "../hash-address.ts";
import { CostOverTime } from "../parts/cost-over-time.tsx";
import { FigureTable } from "../parts/figure-table.tsx";
import { FigureTiles } from "../parts/figure-tiles.tsx";
import { RepositoryFilter, SelectFilter } from "../parts/filter-fields.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { TitledSection } from "../parts/titled-section.tsx";
import { ViewTitle } from "../parts/view-title.tsx";

const periods = [...["7", "30", "90", "365"].map((days) => [days, `The last ${days} days`]), ["all", "All time"]];

export function CostFigures({ query }: { query: Query }): VNode {
  const { days = "30", repository } = query;
  const resource = useApi<FiguresView>(withQuery("figures", { days: days === "all" ? undefined : days, repository }));
  return (
    <>
      <div class="view-head">
        <ViewTitle text="Figures" />
        <RepositoryFilter query={query} />
        <SelectFilter label="Period" name="days" options={periods} query={{ days }} />
      </div>
      <Loaded resource={resource} name="The figures">
        {(figures) => (
          <>
            <TitledSection title="Total">
              <FigureTiles total={figures.total} />
            </TitledSection>
            <TitledSection title={`Spent by ${figures.step}`} aside={<span class="faint">Dates are in UTC</span>}>
              <CostOverTime figures={figures} />
            </TitledSection>
            <div class="columns even">
              <TitledSection title="By repository">
                <FigureTable
                  heading="Repository"
                  rows={figures.byRepository}
                  nameOf={(name) => <a href={hrefOf("figures", { ...query, repository: name })}>{name}</a>}
                />
              </TitledSection>
              <TitledSection title="By agent">
                <FigureTable heading="Agent" rows={figures.byAgent} />
              </TitledSection>
            </div>
            {figures.total.unpricedTasks > 0 && (
              <p class="faint footnote">≥ marks a sum that leaves out costs which an agent did not report.</p>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
