import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  asPlainText
} from "./chunk-OB2JKV5T.js";
import {
  hasColors,
  print
} from "./chunk-NCZ2QZ4U.js";
import {
  printableLines
} from "./chunk-ZXQEFV36.js";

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
