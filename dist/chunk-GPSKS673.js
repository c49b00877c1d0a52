import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  clip,
  code
} from "./chunk-V5O4CATJ.js";

// src/markdown/format-values.ts
function shortSha(sha) {
  return sha.slice(0, 7);
}
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function grouped(count) {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function duration(seconds) {
  if (seconds < 9.95) return `${Math.max(0.1, seconds).toFixed(1)} s`;
  return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
function timeOfDay(time) {
  return `${new Date(time).toISOString().slice(11, 16)} UTC`;
}
function dollars(usd) {
  if (usd === void 0) return "unknown";
  return usd > 0 && usd < 5e-3 ? "under $0.01" : `$${usd.toFixed(2)}`;
}
function tokens({ inputTokens, outputTokens }) {
  if (inputTokens === void 0 || outputTokens === void 0) return "unknown";
  return `${grouped(inputTokens)} in, ${grouped(outputTokens)} out`;
}
function codeList(names, most = 5, count = names.length) {
  const shown = names.slice(0, most).map((name) => code(clip(name, 160)));
  return count > shown.length ? `${shown.join(", ")} and ${count - shown.length} more` : shown.join(", ");
}
function testNames({ names, count }, most = 3) {
  return codeList(names, most, count);
}
function oneLine(text, length) {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length - 1)}\u2026` : line;
}

export {
  shortSha,
  counted,
  grouped,
  duration,
  timeOfDay,
  dollars,
  tokens,
  codeList,
  testNames,
  oneLine
};
