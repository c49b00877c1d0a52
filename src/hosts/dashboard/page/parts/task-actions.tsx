import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TaskView } from "../../api-types.ts";
import { callApi, failureText } from "../data/call-api.ts";

type TaskAction = "stop" | "retry";

const labels = {
  stop: { ready: "Stop", sent: "Stopping…" },
  retry: { ready: "Retry", sent: "Retrying…" },
};

/** Stop or Retry, whichever suits the task. */
export function TaskActions({ task }: { task: TaskView }): VNode {
  const [sent, setSent] = useState<TaskAction>();
  const [failure, setFailure] = useState<string>();
  // A second click can come before the next render.
  const sending = useRef<TaskAction | undefined>(undefined);
  const action = task.state === "running" ? "stop" : task.canRetry ? "retry" : undefined;
  const isSent = action === sent || (action === "stop" && task.isStopping);

  // From here on the server knows, and it offers Stop again if the run does not end.
  useEffect(() => {
    if (task.isStopping) setSent((sending.current = undefined));
  }, [task.isStopping]);

  async function send(): Promise<void> {
    if (isSent || sending.current === action) return;
    setSent((sending.current = action));
    setFailure(undefined);
    try {
      await callApi(`tasks/${task.id}/${action}`, { method: "POST" });
    } catch (error) {
      setSent((sending.current = undefined));
      setFailure(failureText(error));
    }
  }

  return (
    <>
      {/* A button that is `disabled` would lose the focus. */}
      {action && (
        <button key={action} aria-disabled={isSent} aria-live="polite" onClick={() => void send()}>
          {labels[action][isSent ? "sent" : "ready"]}
        </button>
      )}
      {failure && (
        <p class="action-failure" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
