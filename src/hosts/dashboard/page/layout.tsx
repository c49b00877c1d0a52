import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ConnectionContext, useServerConnection } from "./data/connection.ts";
import { type HashAddress, hrefOf, useHashAddress } from "./hash-address.ts";
import { ConnectionLabel, ConnectionNotice } from "./parts/connection-notice.tsx";
import { ViewTitle } from "./parts/view-title.tsx";
import { AllTasks } from "./views/all-tasks.tsx";
import { CostFigures } from "./views/cost-figures.tsx";
import { OneTask } from "./views/one-task.tsx";
import { Overview } from "./views/overview.tsx";

const tabs = { "": "Overview", tasks: "Tasks", figures: "Figures" };
// The id becomes part of a request's path, so no part of it may be `..`.
const taskPath = /^tasks(?<id>(?:\/(?!\.\.?(?:\/|$))[\w.-]+){3})$/;

export function Layout(): VNode {
  const address = useHashAddress();
  const connection = useServerConnection();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(address.path);
  useLayoutEffect(() => {
    if (shownPath.current === address.path) return;
    shownPath.current = address.path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [address.path]);

  return (
    <ConnectionContext.Provider value={connection}>
      <header class="top">
        <strong class="brand">aid</strong>
        <nav aria-label="Views">
          {Object.entries(tabs).map(([path, label]) => (
            <a
              href={hrefOf(path, { repository: address.query.repository })}
              aria-current={address.path.split("/")[0] === path ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <ConnectionLabel />
      </header>
      <main ref={main} tabIndex={-1}>
        <ConnectionNotice />
        <CurrentView {...address} />
      </main>
    </ConnectionContext.Provider>
  );
}

function CurrentView({ path, query }: HashAddress): VNode {
  if (path === "") return <Overview query={query} />;
  if (path === "tasks") return <AllTasks query={query} />;
  if (path === "figures") return <CostFigures query={query} />;
  const id = taskPath.exec(path)?.groups?.id?.slice(1);
  return id ? <OneTask key={id} id={id} /> : <ViewTitle text="There is no such page" />;
}
