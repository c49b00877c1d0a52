import { useEffect, useState } from "preact/hooks";

export type Query = Record<string, string | undefined>;

/** The server has one page, so a view's address is in the hash, as in `#/tasks?q=cart`. */
export interface HashAddress {
  path: string;
  query: Query;
}

export function useHashAddress(): HashAddress {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => {
    function onChange(): void {
      setAddress(readAddress());
    }
    addEventListener("hashchange", onChange);
    onChange();
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return address;
}

export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

export function hrefOf(path: string, query: Query = {}): string {
  return withQuery(`#/${path}`, query);
}

/** Changes one filter of the present view, and goes back to its first page. */
export function setFilter(name: string, value: string, { replaces = false } = {}): void {
  const { path, query } = readAddress();
  const href = hrefOf(path, { ...query, [name]: value, cursor: undefined, page: undefined });
  if (replaces) location.replace(href);
  else location.hash = href;
}

function readAddress(): HashAddress {
  const [path = "", ...search] = location.hash.replace(/^#\/?/, "").split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(search.join("?"))) };
}
