import type { Nodes } from "mdast";
import { inColumns } from "./columns.ts";
import { parseMarkdown } from "./parser.ts";
import { spanOf } from "./syntax-tree.ts";

export type Emphasize = (style: "bold" | "cyan", text: string) => string;

// Quotes can nest deeper than calls can.
const deepest = 50;

/** Markdown as it reads best in a terminal, with none of its signs: tables in columns, and code and quotes indented. */
export function asPlainText(markdown: string, emphasize: Emphasize = unstyled): string {
  function textOf(node: Nodes, style: Emphasize, depth: number): string {
    function inner(parent: Nodes, innerStyle = style): string[] {
      return "children" in parent ? parent.children.map((child) => textOf(child, innerStyle, depth + 1)) : [];
    }
    if (depth > deepest) return "…";
    switch (node.type) {
      case "root":
        return inner(node).filter(Boolean).join("\n\n");
      case "heading":
        return style("bold", inner(node).join(""));
      case "strong":
      case "emphasis": {
        // Signs that an agent most likely meant as they are, as in `__init__.py` or `a*b*c`.
        const { start, end } = spanOf(node);
        if (markdown[start] === "_" || /[\w/]/.test(markdown[start - 1] ?? "")) return markdown.slice(start, end);
        return style("bold", inner(node).join(""));
      }
      case "inlineCode":
        return style("cyan", node.value);
      case "code":
        return indented(node.value, "    ");
      case "blockquote":
        return indented(inner(node).join("\n\n"), "  │ ");
      case "list":
        return inner(node)
          .map((item, index) => listItem(node.ordered ? `${(node.start ?? 1) + index}. ` : "- ", item))
          .join("\n");
      case "listItem":
        return inner(node).filter(Boolean).join("\n");
      case "table":
        // A style's codes would count as width.
        return inColumns(node.children.map((row) => inner(row, unstyled))).join("\n");
      case "link":
        return [...new Set([inner(node).join(""), node.url])]
          .map((part, index) => (index > 0 ? `(${part})` : part))
          .join(" ");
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

/** Breaks long lines at spaces. A bullet's further lines are indented, and a word that is too long stays whole. */
export function wrapLines(text: string, width: number): string {
  return text.replace(/^.+$/gm, (line) => {
    if (line.length <= width) return line;
    const indent = line.startsWith("- ") ? "  " : "";
    const lines = line.match(new RegExp(`\\S.{0,${width - indent.length - 1}}(?= |$)|\\S+`, "g")) ?? [];
    return lines.join(`\n${indent}`);
  });
}

function unstyled(_style: string, text: string): string {
  return text;
}

function indented(text: string, prefix: string): string {
  return text.replace(/^.*$/gm, (line) => (line ? prefix + line : prefix.trimEnd()));
}

function listItem(marker: string, text: string): string {
  return marker + indented(text, " ".repeat(marker.length)).slice(marker.length);
}
