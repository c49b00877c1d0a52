import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { marked } from "marked";

const style = readFileSync(
  resolve(import.meta.dirname, "../../node_modules/github-markdown-css/github-markdown-light.css"),
  "utf8",
);

/** A pull request's body, or a row of comments, with GitHub's styles and at GitHub's width. */
export function asOnGitHub(...texts: string[]) {
  const frame =
    "body { margin: 12px } .markdown-body { box-sizing: border-box; width: 820px; padding: 16px; font-size: 14px; border: 1px solid #d1d9e0; border-radius: 6px }";
  const articles = texts.map(
    (text) => `<article class="markdown-body">${marked.parse(text, { async: false, breaks: true })}</article>`,
  );
  return `<!doctype html><meta charset="utf-8"><style>${style}${frame}</style>${articles.join("")}`;
}

/** Where the browser tests leave their screenshots, for a person to look at. */
export function screenshotPath(name: string) {
  return resolve(import.meta.dirname, "../../.tools/screenshots", `${name}.png`);
}
