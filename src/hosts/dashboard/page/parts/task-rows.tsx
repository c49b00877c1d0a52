import type { VNode } from "preact";
import { recordedTypeOf } from "../../../../task/task-types.ts";
import type { TaskView } from "../../api-types.ts";
import { money, referenceOf } from "../display-values.ts";
import { hrefOf } from "../hash-address.ts";
import { TaskActions } from "./task-actions.tsx";
import { TaskBadges } from "./task-badges.tsx";
import { TaskNotes } from "./task-notes.tsx";
import { TimeAgo } from "./time-ago.tsx";

export function TaskRows({ tasks, whenEmpty }: { tasks: readonly TaskView[]; whenEmpty: string }): VNode {
  if (tasks.length === 0) return <p class="card empty">{whenEmpty}</p>;
  return (
    <ul class="card tasks">
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} />
      ))}
    </ul>
  );
}

function TaskRow({ task }: { task: TaskView }): VNode {
  const { id, title, state, agent, costUsd, runUrl, pullRequestUrl } = task;
  return (
    <li data-task={id}>
      <div class="task-text">
        <a class="task-title" href={hrefOf(`tasks/${id}`)}>
          {title || referenceOf(task)}
        </a>{" "}
        <TaskBadges task={task} />
        <p class="facts">
          <span>{referenceOf(task)}</span>
          {!recordedTypeOf(task)?.writesFiles && <span>{task.kind}</span>}
          {agent && <span>{agent}</span>}
          {costUsd === null ? agent && <span>cost unknown</span> : <span>{money(costUsd)}</span>}
          <TimeAgo time={task.startedAt} />
        </p>
        <TaskNotes task={task} />
      </div>
      <div class="actions">
        {state === "running" && runUrl && <a href={runUrl}>Log</a>}
        {pullRequestUrl && <a href={pullRequestUrl}>PR #{task.pullRequest}</a>}
        <TaskActions task={task} />
      </div>
    </li>
  );
}
