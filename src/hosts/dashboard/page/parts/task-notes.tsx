import type { VNode } from "preact";
import type { TaskView } from "../../api-types.ts";
import { isTerminalTask, shortIdOf } from "../display-values.ts";

/** Why the outcome no longer holds, and for a terminal's task, which has no pull request, what to type next. */
export function TaskNotes({ task }: { task: TaskView }): VNode {
  const command = isTerminalTask(task) && nextCommand(task);
  return (
    <>
      {task.warning && <p class="warning">{task.warning}</p>}
      {command && (
        <p class="faint">
          In a terminal: <code class="command">{command}</code>
        </p>
      )}
    </>
  );
}

function nextCommand(task: TaskView): string | undefined {
  const id = shortIdOf(task);
  if (task.state === "running") return `aid watch ${id}`;
  if (task.state !== "waiting" && task.state !== "accepted") return undefined;
  if (task.outcome === "needs-input") return `aid fix ${id} "your answer"`;
  if (task.outcome === "verified" || task.outcome === "delivered") return `aid merge ${id}`;
  return task.outcome === "unverified" ? `aid show ${id}` : `aid fix ${id}`;
}
