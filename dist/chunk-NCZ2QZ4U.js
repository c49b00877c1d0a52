import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  openLocalRepository
} from "./chunk-SIEJ74YZ.js";
import {
  printableLines
} from "./chunk-ZXQEFV36.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-UTQKII6W.js";
import {
  clip
} from "./chunk-V5O4CATJ.js";

// src/hosts/cli/terminal.ts
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { styleText } from "node:util";
async function openTerminal(hostEnvironment, { dir, needsCommit = true }) {
  const local = await openLocalRepository(hostEnvironment.variables, dir);
  if (needsCommit && !local.head)
    throw new UsageProblem("This repository has no commit yet.", "Commit your files first.");
  return { ...hostEnvironment, local, dir, log: terminalLog(hostEnvironment.redactor) };
}
function terminalLog(redactor, output = process.stderr) {
  function write(text, style, shape) {
    for (const line of printableLines(text, redactor).map(shape)) {
      output.write(`${hasColors(output) ? styleText(style, line) : line}
`);
    }
  }
  return {
    step: (text) => write(text, "bold", (line) => `\u25B8 ${line}`),
    detail: (text) => write(text, "dim", (line) => clip(`    ${line}`, output.columns || 200)),
    warn: (text) => write(text, "yellow", (line) => `! ${line}`)
  };
}
function print(text, redactor) {
  console.log(printableLines(text.trimEnd(), redactor).join("\n"));
}
function printJson(value) {
  console.log(JSON.stringify(value));
}
function hasColors(output) {
  return output.isTTY && output.hasColors();
}
async function textOf(file) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(
      await (file === "-" || file === "/dev/stdin" ? buffer(process.stdin) : readFile(file))
    );
  } catch (error) {
    throw new UsageProblem(`\`${file}\` cannot be read: ${messageOf(error)}.`, "Name a text file in UTF-8.", {
      cause: error
    });
  }
}

export {
  openTerminal,
  terminalLog,
  print,
  printJson,
  hasColors,
  textOf
};
