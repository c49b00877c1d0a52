import { styleText } from "node:util";
import { asPlainText } from "../../markdown/plain-text.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { printableLines } from "../host-process.ts";
import { hasColors, print } from "./terminal.ts";

/** With bold and colour in a terminal, and as plain text in a pipe. */
export function printMarkdown(markdown: string, redactor: Redactor): void {
  const source = printableLines(markdown, redactor).join("\n");
  const plain = asPlainText(source);
  // An escape or an entity can hide a control character or a part of a secret, which only `print` then takes out.
  const isSafe = printableLines(plain, redactor).join("\n") === plain;
  if (isSafe && hasColors(process.stdout)) console.log(asPlainText(source, styleText));
  else print(plain, redactor);
}

/** A program that reads an agent's answer gets it as the agent wrote it. */
export function printAgentsText(markdown: string, redactor: Redactor): void {
  (process.stdout.isTTY ? printMarkdown : print)(markdown, redactor);
}
