import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { callApi, failureText } from "./call-api.ts";
import { coalesce } from "./coalesce.ts";
import { ConnectionContext, isLive } from "./connection.ts";

export interface ApiResource<Data> {
  /** While another path loads, this is still the last one's, so that nothing flickers. */
  data?: Data;
  failure?: string;
  isLoading: boolean;
  /** The data is complete and up to date, so an empty list means that there is nothing. */
  isCertain: boolean;
  reload: () => void;
}

interface LastAnswer<Data> {
  path?: string;
  data?: Data;
  failure?: string;
  wasLive?: boolean;
}

/** Reads a route again after every change. One that costs requests to GitHub names a `revision`, and follows only that. */
export function useApi<Data>(path: string, revision?: string): ApiResource<Data> {
  const connection = useContext(ConnectionContext);
  const live = isLive(connection);
  const [answer, setAnswer] = useState<LastAnswer<Data>>({});
  const now = useRef({ path, live });
  now.current = { path, live };

  const reload = useMemo(
    () =>
      coalesce(async () => {
        const wasLive = now.current.live;
        try {
          const data = await callApi<Data>(path);
          if (now.current.path === path) setAnswer({ path, data, wasLive });
        } catch (error) {
          if (now.current.path !== path) return;
          setAnswer((old) => ({ path, data: old.path === path ? old.data : undefined, failure: failureText(error) }));
        }
      }),
    [path],
  );
  useEffect(reload, [reload, revision ?? `${connection.changes} ${live}`]);
  useEffect(() => {
    if (answer.failure) reload();
  }, [connection.checks]);

  const isLoading = answer.path !== path;
  const isCertain = live && !isLoading && answer.wasLive === true;
  return { data: answer.data, failure: isLoading ? undefined : answer.failure, isLoading, isCertain, reload };
}
