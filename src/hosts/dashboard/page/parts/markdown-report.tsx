import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { renderMarkdown } from "./render-markdown.ts";

export function MarkdownReport({ text, baseUrl }: { text: string; baseUrl: string }): VNode {
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (article.current) replaceReport(article.current, renderMarkdown(text, baseUrl));
  }, [text, baseUrl]);
  return <article class="card markdown-body" ref={article} />;
}

/** A report changes while it is read, as after a push. What was unfolded stays so, and a summary keeps the focus. */
function replaceReport(article: HTMLElement, report: DocumentFragment): void {
  const earlier = new Map([...article.querySelectorAll("summary")].map((summary) => [summary.textContent, summary]));
  const focused = document.activeElement;
  article.replaceChildren(report);
  for (const summary of article.querySelectorAll("summary")) {
    const before = earlier.get(summary.textContent);
    if (before?.closest("details")?.open) summary.closest("details")?.setAttribute("open", "");
    if (before === focused) summary.focus({ preventScroll: true });
  }
}
