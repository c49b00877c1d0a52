import { blocks, clip, code, fenced } from "../markdown/elements.ts";
import { withoutMarkers } from "../task/hidden-markers.ts";
import { findingsRequest } from "./batch-record.ts";
import { type BatchRow, findingsOf } from "./batch-summary.ts";

const longestReports = 40_000;

/** What a task is told beside its prompt: the reports that it asked for, and all findings so far. */
export function sharedContextFor(
  reports: readonly { name: string; report: string }[],
  rows: readonly BatchRow[],
): string {
  const findings = findingsOf(rows);
  const length = Math.floor(longestReports / Math.max(1, reports.length));
  return blocks(
    findingsRequest,
    findings && blocks("The agents of earlier tasks reported this, which nobody has checked:", findings),
    ...reports.map(({ name, report }) =>
      blocks(`The report of the task ${code(name)}:`, fenced(clip(withoutMarkers(report), length), "markdown")),
    ),
  );
}
