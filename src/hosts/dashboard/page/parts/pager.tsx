import type { VNode } from "preact";
import { hrefOf, type Query } from "../hash-address.ts";

// A cursor only leads on, so the way back is known for the pages that were reached from here.
const newerPages = new Map<string, string>();

export function Pager({ query, next, onTurn }: { query: Query; next?: string; onTurn: () => void }): VNode | null {
  if (!query.cursor && !next) return null;
  const page = Number(query.page) || 1;
  const here = hrefOf("tasks", query);
  const older = next && hrefOf("tasks", { ...query, cursor: next, page: String(page + 1) });
  const newer = newerPages.get(here);
  return (
    <nav class="pager" aria-label="Pages">
      {query.cursor && (
        <a class="button" href={hrefOf("tasks", { ...query, cursor: undefined, page: undefined })} onClick={onTurn}>
          Newest
        </a>
      )}
      {newer && (
        <a class="button" href={newer} onClick={onTurn}>
          Newer
        </a>
      )}
      <span class="faint">Page {page}</span>
      {older && (
        <a
          class="button"
          href={older}
          onClick={() => {
            newerPages.set(older, here);
            onTurn();
          }}
        >
          Older
        </a>
      )}
    </nav>
  );
}
