import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { duration } from "../../../../markdown/format-values.ts";
import type { AttemptView, TaskView } from "../../api-types.ts";
import { ConnectionContext } from "../data/connection.ts";
import { useApi } from "../data/use-api.ts";
import { money, referenceOf } from "../display-values.ts";
import { AttemptTable } from "../parts/attempt-table.tsx";
import { DiffFiles } from "../parts/diff-files.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { MarkdownReport } from "../parts/markdown-report.tsx";
import { TaskActions } from "../parts/task-actions.tsx";
import { TaskBadges } from "../parts/task-badges.tsx";
import { TaskNotes } from "../parts/task-notes.tsx";
import { TimeAgo } from "../parts/time-ago.tsx";
import { TitledSection } from "../parts/titled-section.tsx";
import { ViewTitle } from "../parts/view-title.tsx";

export function OneTask({ id }: { id: string }): VNode {
  const resource = useApi<TaskView & { attempts: AttemptView[] }>(`tasks/${id}`);
  const { data } = resource;
  return (
    <>
      <div class="view-head">
        <ViewTitle text={data ? data.title || referenceOf(data) : "Task"} />
      </div>
      <Loaded resource={resource} name="The task">
        {(task) => (
          <>
            <TaskSummary task={task} />
            {task.attempts.length > 0 && (
              <TitledSection title="Attempts">
                <AttemptTable attempts={task.attempts} />
              </TitledSection>
            )}
            <ReportSection task={task} />
            {task.state !== "running" && <DiffSection task={task} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function TaskSummary({ task }: { task: TaskView }): VNode {
  const { kind, agent, costUsd, seconds, url, runUrl, pullRequestUrl } = task;
  return (
    <div class="task-summary">
      <div class="task-text">
        <TaskBadges task={task} />
        <p class="facts">
          <span>{referenceOf(task)}</span>
          <span>{kind}</span>
          {agent && <span>{agent}</span>}
          {costUsd === null ? agent && <span>cost unknown</span> : <span>{money(costUsd)} in all</span>}
          {seconds !== null && <span>{duration(seconds)}</span>}
          <TimeAgo time={task.startedAt} />
        </p>
        <TaskNotes task={task} />
      </div>
      <div class="actions">
        {pullRequestUrl && <a href={pullRequestUrl}>PR #{task.pullRequest}</a>}
        {url && <a href={url}>Status comment</a>}
        {runUrl && <a href={runUrl}>Log</a>}
        <TaskActions task={task} />
      </div>
    </div>
  );
}

function ReportSection({ task }: { task: TaskView }): VNode {
  const { checks } = useContext(ConnectionContext);
  // A running task's report shows its progress, which changes none of the task's facts.
  const revision = task.state === "running" ? String(checks) : [task.state, task.outcome, task.warning].join();
  const resource = useApi<{ report: string }>(`tasks/${task.id}/report`, revision);
  const aside = task.warning && <span class="faint">It may no longer hold.</span>;
  return (
    <TitledSection title="Report" aside={aside}>
      <Loaded resource={resource} name="The report">
        {({ report }) =>
          report.trim() ? (
            <MarkdownReport text={report} baseUrl={task.url} />
          ) : (
            <p class="card empty">There is no report.</p>
          )
        }
      </Loaded>
    </TitledSection>
  );
}

function DiffSection({ task }: { task: TaskView }): VNode {
  const resource = useApi<{ diff: string | null }>(`tasks/${task.id}/diff`, task.recordedOutcome ?? "");
  return (
    <TitledSection title="Diff">
      <Loaded resource={resource} name="The diff">
        {({ diff }) => (diff ? <DiffFiles diff={diff} /> : <p class="card empty">There is no change to show.</p>)}
      </Loaded>
    </TitledSection>
  );
}
