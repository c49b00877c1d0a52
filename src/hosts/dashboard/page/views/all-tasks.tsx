import type { VNode } from "preact";
import { useContext, useRef } from "preact/hooks";
import { counted } from "../../../../markdown/format-values.ts";
import type { AgentView, TaskPage } from "../../api-types.ts";
import { ConnectionContext, isLive } from "../data/connection.ts";
import { useApi } from "../data/use-api.ts";
import { hrefOf, type Query, withQuery } from "../hash-address.ts";
import { RepositoryFilter, SelectFilter, TextFilter } from "../parts/filter-fields.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Pager } from "../parts/pager.tsx";
import { TaskRows } from "../parts/task-rows.tsx";
import { ViewTitle } from "../parts/view-title.tsx";

const any = ["", "Any"];
const states = [
  any,
  ["waiting,accepted", "needs you"],
  ["running"],
  ["merged,closed,ended", "finished"],
  ...["waiting", "accepted", "merged", "closed", "ended"].map((state) => [state]),
];
const outcomes = [
  any,
  ..."verified delivered unverified broken blocked needs-input unchanged failed stopped"
    .split(" ")
    .map((outcome) => [outcome, outcome.replace("-", " ")]),
];

export function AllTasks({ query }: { query: Query }): VNode {
  const { q, state, outcome, repository, agent, cursor } = query;
  const filters = { q, state, outcome, repository, agent };
  const page = useApi<TaskPage>(withQuery("tasks", { ...filters, cursor, limit: "50" }));
  // New agents are rare, except during the first read.
  const live = isLive(useContext(ConnectionContext));
  const agents = useApi<{ agents: AgentView[] }>("agents", String(live)).data?.agents ?? [];
  const results = useRef<HTMLElement>(null);
  const isFiltered = Object.values(filters).some(Boolean);
  const none = isFiltered || cursor ? "No task matches." : "There is no task yet. Label an issue to start one.";

  function onTurn(): void {
    results.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <>
      <div class="view-head">
        <ViewTitle text="Tasks" />
      </div>
      <div class="filters" role="search">
        <TextFilter label="Search" name="q" placeholder="Title or number" query={query} />
        <RepositoryFilter query={query} />
        <SelectFilter label="State" name="state" options={states} query={query} />
        <SelectFilter label="Outcome" name="outcome" options={outcomes} query={query} />
        <SelectFilter label="Agent" name="agent" options={[any, ...agents.map((each) => [each.agent])]} query={query} />
      </div>
      <section aria-label="Results" tabIndex={-1} ref={results}>
        <div class="section-head">
          <p class="faint" role="status">
            {page.data && counted(page.data.total, "task")}
          </p>
          {(isFiltered || cursor) && <a href={hrefOf("tasks")}>Clear the filters</a>}
        </div>
        <Loaded resource={page} name="The tasks">
          {({ tasks, next }) => (
            <>
              <TaskRows tasks={tasks} whenEmpty={page.isCertain ? none : "No such task is known just now."} />
              {!page.isLoading && <Pager query={query} next={next} onTurn={onTurn} />}
            </>
          )}
        </Loaded>
      </section>
    </>
  );
}
