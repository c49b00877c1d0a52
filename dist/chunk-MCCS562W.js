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

// src/markdown/strip-hidden-text.ts
var hiddenHtml = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<[?!][^>]*(?:>|$)/g;
var invisible = /(?:(?![\n\t])[\p{Default_Ignorable_Code_Point}\p{Cc}])+/gu;
var joiner = /^(?:\uFE0F\u200D?|[\u200C\u200D])$/u;
var numericEntity = /&#(?<digits>x[0-9a-f]{1,6}|\d{1,7});/gi;
function visibleText(markdown) {
  const shown = withoutHiddenMarkup(withPlainLineEnds(markdown));
  if (withoutInvisible(shown) === shown) return shown;
  return rewrite(shown, nodesOf(parseMarkdown(shown), "code").map(spanOf), { outside: withoutInvisible });
}
function withoutInvisible(text) {
  return text.replace(numericEntity, (entity, digits) => {
    const codePoint = Number(`0${digits}`);
    return codePoint <= 1114111 && String.fromCodePoint(codePoint).search(invisible) === 0 ? "" : entity;
  }).replace(
    invisible,
    (run, at, whole) => (
      // Emoji and several scripts need one joiner after a letter of theirs.
      joiner.test(run) && whole.charCodeAt(at - 1) > 127 ? run : ""
    )
  );
}
function withoutHiddenMarkup(markdown) {
  if (!/<[!?]|\]:/.test(markdown)) return markdown;
  const root = parseMarkdown(markdown);
  const used = new Set(nodesOf(root, "linkReference", "imageReference").map((node) => node.identifier));
  for (const image of nodesOf(root, "imageReference")) used.add(image.identifier);
  const hiding = nodesOf(root, "html", "definition").filter(
    // `[^1]: text` is a footnote, which GitHub shows.
    (node) => node.type === "html" || !(used.has(node.identifier) || node.identifier.startsWith("^"))
  );
  return rewrite(markdown, hiding.map(spanOf), {
    inside: (source) => source.startsWith("[") ? "" : source.replace(hiddenHtml, "")
  });
}

export {
  visibleText,
  withoutInvisible
};
