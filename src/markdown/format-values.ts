import type { Usage } from "../task/attempt.ts";
import type { TestList } from "../task/evidence.ts";
import { clip, code } from "./elements.ts";

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

// `toLocaleString` takes 25 ms to start.
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function duration(seconds: number): string {
  if (seconds < 9.95) return `${Math.max(0.1, seconds).toFixed(1)} s`;
  return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

/** Such as "14:05 UTC". */
export function timeOfDay(time: string): string {
  return `${new Date(time).toISOString().slice(11, 16)} UTC`;
}

export function dollars(usd: number | undefined): string {
  if (usd === undefined) return "unknown";
  return usd > 0 && usd < 0.005 ? "under $0.01" : `$${usd.toFixed(2)}`;
}

export function tokens({ inputTokens, outputTokens }: Usage): string {
  if (inputTokens === undefined || outputTokens === undefined) return "unknown";
  return `${grouped(inputTokens)} in, ${grouped(outputTokens)} out`;
}

/** The first few names as code, and how many more there are. */
export function codeList(names: readonly string[], most = 5, count = names.length): string {
  const shown = names.slice(0, most).map((name) => code(clip(name, 160)));
  return count > shown.length ? `${shown.join(", ")} and ${count - shown.length} more` : shown.join(", ");
}

export function testNames({ names, count }: TestList, most = 3): string {
  return codeList(names, most, count);
}

/** Text on one line of at most this length. Redact it first: a cut secret is no longer recognised. */
export function oneLine(text: string, length: number): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}
