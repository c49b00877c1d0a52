import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  asPlainText
} from "./chunk-6TCTWJQ7.js";
import {
  hasColors,
  print
} from "./chunk-7B2NPQHQ.js";
import {
  printableLines
} from "./chunk-L426TXES.js";

// src/hosts/cli/print-markdown.ts
import { styleText } from "node:util";
function printMarkdown(markdown, redactor) {
  const source = printableLines(markdown, redactor).join("\n");
  const plain = asPlainText(source);
  const isSafe = printableLines(plain, redactor).join("\n") === plain;
  if (isSafe && hasColors(process.stdout)) console.log(asPlainText(source, styleText));
  else print(plain, redactor);
}
function printAgentsText(markdown, redactor) {
  (process.stdout.isTTY ? printMarkdown : print)(markdown, redactor);
}

export {
  printMarkdown,
  printAgentsText
};
