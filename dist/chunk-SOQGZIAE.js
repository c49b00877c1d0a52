import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  printableLines
} from "./chunk-JB3VBW4G.js";
import {
  openLocalRepository
} from "./chunk-PPTDP4PQ.js";
import {
  parseMarkdown
} from "./chunk-NPXRBTOW.js";
import {
  nodesOf,
  rewrite,
  spanOf
} from "./chunk-3TUS464V.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  clip
} from "./chunk-V5O4CATJ.js";

// src/markdown/plain-text.ts
function asPlainText(markdown) {
  function plainNode(node) {
    const { start, end } = spanOf(node);
    if (node.type === "strong") return markdown.slice(start + 2, end - 2);
    if (node.type !== "table") return withoutFold(markdown.slice(start, end));
    const prefix = markdown.slice(markdown.lastIndexOf("\n", start) + 1, start).replace(/[^>]/g, " ");
    return inColumns(node.children.map((row) => row.children.map(plainCell))).join(`
${prefix}`);
  }
  function plainCell({ children }) {
    const texts = children.map(
      (node) => node.type === "strong" ? plainNode(node) : markdown.slice(spanOf(node).start, spanOf(node).end)
    );
    return texts.join("").replaceAll("\\|", "|");
  }
  const nodes = nodesOf(parseMarkdown(markdown), "table", "strong", "html");
  const spans = nodes.map((node) => ({ ...spanOf(node), node }));
  return rewrite(markdown, spans, { inside: (_, { node }) => plainNode(node) });
}
function inColumns(rows) {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
  return rows.map(
    (cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd()
  );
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
function withoutFold(html) {
  return html.replace(/<\/?details>|<summary>/g, "").replaceAll("</summary>", ":");
}

// src/hosts/cli/terminal.ts
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { styleText } from "node:util";
async function openTerminal(hostEnvironment, { needsCommit = true } = {}) {
  const local = await openLocalRepository(hostEnvironment.variables);
  if (needsCommit && !local.head)
    throw new UsageProblem("This repository has no commit yet.", "Commit your files first.");
  return { ...hostEnvironment, local, log: terminalLog(hostEnvironment.redactor) };
}
function terminalLog(redactor) {
  const { stderr } = process;
  function write(text, style, shape) {
    for (const line of printableLines(text, redactor).map(shape)) {
      stderr.write(`${stderr.isTTY && stderr.hasColors() ? styleText(style, line) : line}
`);
    }
  }
  return {
    step: (text) => write(text, "bold", (line) => `\u25B8 ${line}`),
    detail: (text) => write(text, "dim", (line) => clip(`    ${line}`, stderr.columns || 200)),
    warn: (text) => write(text, "yellow", (line) => `! ${line}`)
  };
}
function print(text, redactor) {
  console.log(printableLines(text.trimEnd(), redactor).join("\n"));
}
function printMarkdown(markdown, redactor) {
  print(asPlainText(markdown), redactor);
}
async function textOf(file) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(
      await (file === "-" ? buffer(process.stdin) : readFile(file))
    );
  } catch (error) {
    throw new UsageProblem(`\`${file}\` cannot be read: ${messageOf(error)}.`, "Name a text file in UTF-8.", {
      cause: error
    });
  }
}

export {
  asPlainText,
  inColumns,
  wrapLines,
  openTerminal,
  terminalLog,
  print,
  printMarkdown,
  textOf
};
