import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  parseMarkdown
} from "./chunk-RJUG2CGZ.js";
import {
  nodesOf,
  rewrite,
  spanOf,
  withPlainLineEnds
} from "./chunk-3TUS464V.js";
import {
  blocks,
  clip,
  fenced,
  quoted
} from "./chunk-V5O4CATJ.js";

// src/markdown/sanitize.ts
var closingKeyword = /(?<![a-z])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[\s:*_~]{0,40}(?=[[(<]?(?:[\w.-]{1,100}\/[\w.-]{1,100})?\\?#\d|gh-\d|(?:\[[^\]\n]{0,200}\]\(|<)?https?:\/\/\S{1,300}\/(?:issues|pull)\/\d)/gi;
function sanitize(markdown) {
  return withoutSuggestions(withSafeProse(markdown));
}
function withoutSuggestions(markdown) {
  if (!/```|~~~/.test(markdown) || !/suggestion|[&\\]/i.test(markdown)) return markdown;
  const tagged = nodesOf(parseMarkdown(markdown), "code").filter(({ lang }) => /^\s*suggestion/i.test(lang ?? ""));
  return rewrite(markdown, tagged.map(spanOf), {
    inside: (block) => block.replace(/(?<fence>`+|~+)[^\n]*/, "$<fence>")
  });
}
function withSafeProse(markdown) {
  let text = withoutClosing(withPlainLineEnds(markdown).replaceAll("	", "    "));
  if (sanitizeProse(text) === text) return text;
  for (let round = 0; round < 4; round++) {
    const spans = nodesOf(parseMarkdown(text), "code", "inlineCode").map(spanOf);
    const next = rewrite(text, spans, { outside: sanitizeProse });
    if (next === text) return text;
    text = next;
  }
  return fenced(text);
}
function withoutClosing(text) {
  return text.replace(closingKeyword, (keyword) => `${keyword.trimEnd()} issue `);
}
function withoutMentions(text) {
  return text.replace(/(?<![a-z0-9/])@(?=[a-z0-9])/gi, "@\u200B");
}
function sanitizeProse(prose) {
  return withoutMentions(prose).replace(/&(?=#|commat;|num;)/g, "&amp;").replace(/\\?</g, "&lt;").replace(/!+\[/g, "[");
}
function inline(text, length = 700) {
  const line = clip(text.replace(/\s+/g, " ").trim(), length);
  const opensBlock = /^[-+*>\d.) ]*(?:```|~~~)/.test(line);
  return sanitize(opensBlock ? `\u200B${line}` : line).replaceAll("\n", " ");
}
function quotation(text, length) {
  return blocks(...quoteAndNote(text, length));
}
function quoteAndNote(text, length) {
  const quote = quoted(sanitize(clip(text.trim(), length)));
  return [quote, text.trim().length > length && "This is cut short. The whole text is in `result.json`."];
}

export {
  sanitize,
  withoutClosing,
  withoutMentions,
  inline,
  quotation,
  quoteAndNote
};
