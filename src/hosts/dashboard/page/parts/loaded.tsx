import type { ComponentChildren, VNode } from "preact";
import { useContext, useErrorBoundary } from "preact/hooks";
import { ConnectionContext } from "../data/connection.ts";
import type { ApiResource } from "../data/use-api.ts";

interface Props<Data> {
  resource: ApiResource<Data>;
  /** Such as "The diff". */
  name: string;
  children: (data: Data) => ComponentChildren;
}

/** One part of a view, which loads and fails on its own. */
export function Loaded<Data>({ resource, name, children }: Props<Data>): VNode {
  const { data, failure, isLoading, reload } = resource;
  const [crash] = useErrorBoundary();
  // The notice at the top speaks for all the parts that still have something to show.
  const isExplained = useContext(ConnectionContext).failure !== undefined && data !== undefined;
  if (crash) return <p class="notice bad">{name} cannot be shown.</p>;
  return (
    <div aria-busy={isLoading}>
      {failure && !isExplained && (
        <p class="notice bad">
          <span role="alert">
            {name} could not be {data ? "read again" : "read"}. {failure}
          </span>{" "}
          <button onClick={reload}>Try again</button>
        </p>
      )}
      {data === undefined ? !failure && <p class="card empty">Loading…</p> : children(data)}
    </div>
  );
}
