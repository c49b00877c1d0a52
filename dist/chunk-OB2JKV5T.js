import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inColumns
} from "./chunk-SBLOA2OL.js";
import {
  parseMarkdown
} from "./chunk-RJUG2CGZ.js";
import {
  spanOf
} from "./chunk-3TUS464V.js";

// src/markdown/plain-text.ts
var deepest = 50;
function asPlainText(markdown, emphasize = unstyled) {
  function textOf(node, style, depth) {
    function inner(parent, innerStyle = style) {
      return "children" in parent ? parent.children.map((child) => textOf(child, innerStyle, depth + 1)) : [];
    }
    if (depth > deepest) return "\u2026";
    switch (node.type) {
      case "root":
        return inner(node).filter(Boolean).join("\n\n");
      case "heading":
        return style("bold", inner(node).join(""));
      case "strong":
      case "emphasis": {
        const { start, end } = spanOf(node);
        if (markdown[start] === "_" || /[\w/]/.test(markdown[start - 1] ?? "")) return markdown.slice(start, end);
        return style("bold", inner(node).join(""));
      }
      case "inlineCode":
        return style("cyan", node.value);
      case "code":
        return indented(node.value, "    ");
      case "blockquote":
        return indented(inner(node).join("\n\n"), "  \u2502 ");
      case "list":
        return inner(node).map((item, index) => listItem(node.ordered ? `${(node.start ?? 1) + index}. ` : "- ", item)).join("\n");
      case "listItem":
        return inner(node).filter(Boolean).join("\n");
      case "table":
        return inColumns(node.children.map((row) => inner(row, unstyled))).join("\n");
      case "link":
        return [.../* @__PURE__ */ new Set([inner(node).join(""), node.url])].map((part, index) => index > 0 ? `(${part})` : part).join(" ");
      case "html":
        return node.value.replaceAll("</summary>", ":").replace(/<!--.*?-->|<\/?(?:details|summary|sub|code)>/gs, "");
      case "break":
        return "\n";
      default:
        return "value" in node ? node.value : inner(node).join("");
    }
  }
  return textOf(parseMarkdown(markdown), emphasize, 0);
}
function wrapLines(text, width) {
  return text.replace(/^.+$/gm, (line) => {
    if (line.length <= width) return line;
    const indent = line.startsWith("- ") ? "  " : "";
    const lines = line.match(new RegExp(`\\S.{0,${width - indent.length - 1}}(?= |$)|\\S+`, "g")) ?? [];
    return lines.join(`
${indent}`);
  });
}
function unstyled(_style, text) {
  return text;
}
function indented(text, prefix) {
  return text.replace(/^.*$/gm, (line) => line ? prefix + line : prefix.trimEnd());
}
function listItem(marker, text) {
  return marker + indented(text, " ".repeat(marker.length)).slice(marker.length);
}

export {
  asPlainText,
  wrapLines
};
