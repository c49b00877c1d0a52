import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { StatusView } from "../../api-types.ts";
import { apiUrl, callApi, failureText } from "./call-api.ts";
import { coalesce } from "./coalesce.ts";

export interface ServerConnection {
  /** The last that the server gave. */
  status?: StatusView;
  /** Why the last request for the status failed. */
  failure?: string;
  isListening: boolean;
  /** Grows whenever the tasks may have changed. */
  changes: number;
  /** Grows with each regular check of the status. */
  checks: number;
}

const checkMs = 15_000;
const reconnectMs = 2000;
const initial: ServerConnection = { isListening: false, changes: 0, checks: 0 };

export const ConnectionContext = createContext(initial);

/** Whether what the server says now is both complete and up to date. */
export function isLive({ status, failure, isListening }: ServerConnection): boolean {
  return isListening && !failure && status !== undefined && !status.problem && !status.reading;
}

export function useServerConnection(): ServerConnection {
  const [connection, setConnection] = useState(initial);
  useEffect(() => connect(setConnection), []);
  return connection;
}

function connect(update: (change: (old: ServerConnection) => ServerConnection) => void): void {
  let events: EventSource | undefined;
  let changes = 0;

  const readStatus = coalesce(async () => {
    const asked = { changes, isListening: events?.readyState === EventSource.OPEN };
    const answer = await callApi<StatusView>("status", { timeoutMs: checkMs }).then(
      (status) => ({ status, failure: undefined }),
      (error: unknown) => ({ failure: failureText(error) }),
    );
    const isListening = asked.isListening && events?.readyState === EventSource.OPEN;
    update((old) => ({ ...old, ...answer, changes: asked.changes, isListening }));
  }, 500);

  function onChange(): void {
    changes++;
    readStatus();
  }

  function listen(): void {
    events?.close();
    update((old) => ({ ...old, isListening: false }));
    // A browser has six connections for each server, so a hidden tab must not keep one.
    if (document.hidden) return;
    events = new EventSource(apiUrl("events"));
    events.addEventListener("open", onChange);
    events.addEventListener("change", onChange);
    events.addEventListener("error", () => {
      // By itself, a browser gives up after an error status, such as a proxy's during a restart.
      events?.close();
      setTimeout(listen, reconnectMs);
      update((old) => ({ ...old, isListening: false }));
      readStatus();
    });
  }

  listen();
  document.addEventListener("visibilitychange", listen);
  // This request is also what makes the server test GitHub.
  setInterval(() => {
    if (document.hidden) return;
    // Without the stream, any check may have missed a change.
    if (events?.readyState !== EventSource.OPEN) changes++;
    update((old) => ({ ...old, checks: old.checks + 1 }));
    readStatus();
  }, checkMs);
}
