import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

/** The view's heading, which also names it in the browser's tabs and history. */
export function ViewTitle({ text }: { text: string }): VNode {
  useEffect(() => {
    document.title = `${text} · aid`;
  }, [text]);
  return <h1>{text}</h1>;
}
