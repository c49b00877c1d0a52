import type { VNode } from "preact";
import { grouped } from "../../../../markdown/format-values.ts";
import type { FiguresView, TaskPage } from "../../api-types.ts";
import { useApi } from "../data/use-api.ts";
import { hrefOf, type Query, withQuery } from "../hash-address.ts";
import { FigureTiles } from "../parts/figure-tiles.tsx";
import { RepositoryFilter } from "../parts/filter-fields.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { TaskRows } from "../parts/task-rows.tsx";
import { TitledSection } from "../parts/titled-section.tsx";
import { ViewTitle } from "../parts/view-title.tsx";

const lists = {
  waiting: { title: "Needs you", state: "waiting,accepted", limit: "8", none: "Nothing needs you." },
  running: { title: "Running", state: "running", limit: "5", none: "Nothing is running." },
  ended: { title: "Finished", state: "merged,closed,ended", limit: "4", none: "No task has finished yet." },
};

export function Overview({ query }: { query: Query }): VNode {
  const { repository } = query;
  const figures = useApi<FiguresView>(withQuery("figures", { days: "30", repository }));
  return (
    <>
      <div class="view-head">
        <ViewTitle text="Overview" />
        <RepositoryFilter query={query} />
      </div>
      <div class="overview">
        <div class="columns">
          <ShortList {...lists.waiting} repository={repository} />
          <div>
            <ShortList {...lists.running} repository={repository} />
            <ShortList {...lists.ended} repository={repository} />
          </div>
        </div>
        <TitledSection title="The last 30 days" aside={<a href={hrefOf("figures", { repository })}>All figures</a>}>
          <Loaded resource={figures} name="The figures">
            {({ total }) => <FigureTiles total={total} />}
          </Loaded>
        </TitledSection>
      </div>
    </>
  );
}

function ShortList({ title, state, limit, none, repository }: typeof lists.waiting & { repository?: string }): VNode {
  const page = useApi<TaskPage>(withQuery("tasks", { state, limit, repository }));
  const total = page.data?.total ?? 0;
  const aside = total > 0 && (
    <>
      <span class="count">{grouped(total)}</span>
      {page.data?.next && <a href={hrefOf("tasks", { state, repository })}>Show all {grouped(total)}</a>}
    </>
  );
  return (
    <TitledSection title={title} aside={aside}>
      <Loaded resource={page} name="The tasks">
        {({ tasks }) => <TaskRows tasks={tasks} whenEmpty={page.isCertain ? none : "Not known just now."} />}
      </Loaded>
    </TitledSection>
  );
}
