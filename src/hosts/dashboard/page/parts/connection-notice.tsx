import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { grouped } from "../../../../markdown/format-values.ts";
import { ConnectionContext, isLive, type ServerConnection } from "../data/connection.ts";
import { timeAgo } from "../display-values.ts";

export function ConnectionLabel(): VNode {
  const [label, tone] = describe(useContext(ConnectionContext));
  return (
    <p class={`connection ${tone}`} role="status">
      {label}
    </p>
  );
}

function describe(connection: ServerConnection): [label: string, tone: string] {
  if (isLive(connection)) return ["Live", "busy"];
  if (connection.failure) return ["Offline", "bad"];
  if (connection.status?.problem) return ["Out of date", "unsure"];
  return [connection.status?.reading ? "Reading" : "Connecting", "plain"];
}

/** Says why the page cannot be trusted just now, and how old its facts are. */
export function ConnectionNotice(): VNode {
  const { status, failure } = useContext(ConnectionContext);
  const problem = failure ?? status?.problem;
  const reading = failure ? undefined : status?.reading;
  return (
    <>
      {problem && (
        <p class="notice unsure">
          {/* The age is outside the alert, or it would be read aloud each minute. */}
          <strong role="alert">{problem}</strong>{" "}
          {status?.readAt
            ? `What you see was last known to be right ${timeAgo(status.readAt)}.`
            : "Not everything has been read yet, so tasks may be missing."}
        </p>
      )}
      {reading && (
        <label class="notice busy">
          <span>
            <strong>Reading tasks from GitHub, newest first.</strong> Repositories done: {grouped(reading.done)} of{" "}
            {grouped(reading.total)}. Lists and figures are incomplete until then.
            {reading.waitsForRateLimit && " aid is waiting for GitHub's rate limit, to leave requests for the tasks."}
          </span>
          <progress value={reading.done} max={Math.max(1, reading.total)} />
        </label>
      )}
    </>
  );
}
