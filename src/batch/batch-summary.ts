import { blocks, bullets, code, fenced, table } from "../markdown/elements.ts";
import { counted, dollars, timeOfDay } from "../markdown/format-values.ts";
import { inline } from "../markdown/sanitize.ts";
import { type BatchTaskState, isOver, type ScheduledTask } from "./schedule.ts";

/** The present state of one task of a batch. */
export interface BatchRow extends ScheduledTask {
  progress: BatchTaskState;
  outcome?: string;
  /** Why it did not succeed, where its outcome does not say. */
  remark?: string;
  issue?: number;
  pullRequest?: number;
  branch?: string;
  costUsd?: number;
  findings?: readonly string[];
}

const colours = {
  waiting: "#eaeef2",
  running: "#b6e3ff",
  open: "#fff8c5",
  succeeded: "#aceebb",
  unsuccessful: "#ffcecb",
  skipped: "#d0d7de",
} satisfies Record<BatchTaskState, string>;

// Mermaid refuses to draw more.
const mostEdges = 500;
const longestFindings = 10_000;

/** The batch's one summary: its state, its graph, each task, and what the tasks found. */
export function renderSummary(
  title: string | undefined,
  rows: readonly BatchRow[],
  isStopped: boolean,
  waitsUntil?: string,
): string {
  const costs = rows.flatMap(({ costUsd }) => costUsd ?? []);
  const cost = costs.length > 0 ? ` Known cost: ${dollars(costs.reduce((sum, each) => sum + each))}.` : "";
  const cells = rows.map((row) => [
    [row.issue && `#${row.issue}`, !row.name.startsWith("#") && code(row.name)].filter(Boolean).join(" "),
    inline(stateOf(row), 160),
    row.pullRequest ? `#${row.pullRequest}` : row.branch ? code(row.branch) : "",
    row.outcome ? dollars(row.costUsd) : "",
  ]);
  const findings = findingsOf(rows);
  return blocks(
    `## Batch${title ? `: ${inline(title, 200)}` : ""}`,
    `**${batchStatusLine(rows, isStopped)}**${cost}`,
    waitsUntil &&
      `Few of GitHub's API requests for this hour are left, so further tasks wait until ${timeOfDay(waitsUntil)}. The batch then goes on by itself. If it does not, comment \`/aid batch\`.`,
    graphOf(rows),
    table(["Task", "Outcome", "Change", "Cost"], cells),
    findings && blocks("### Findings", findings),
  );
}

export function batchStatusLine(rows: readonly BatchRow[], isStopped: boolean): string {
  const succeeded = rows.filter(({ progress }) => progress === "succeeded").length;
  const state = isStopped ? "Stopped" : isOver(rows) ? "Ended" : "Under way";
  return `${state}: ${succeeded} of ${counted(rows.length, "task")} succeeded.`;
}

export function stateOf({ progress, outcome, remark, pullRequest }: BatchRow): string {
  if (progress === "open") return `${outcome}, waits for its merge`;
  if (progress === "succeeded") return pullRequest ? `${outcome}, merged` : (outcome ?? "done");
  return progress === "unsuccessful" ? [outcome, remark].filter(Boolean).join(": ") : progress;
}

/** As many as fit, in the order of the tasks. */
export function findingsOf(rows: readonly BatchRow[]): string {
  const items = rows.flatMap(({ name, findings = [] }) => findings.map((text) => `${code(name)}: ${inline(text)}`));
  let length = 0;
  return bullets(items.filter((item) => (length += item.length) <= longestFindings));
}

function graphOf(rows: readonly BatchRow[]): string | undefined {
  const ids = new Map(rows.map(({ name }, index) => [name, `t${index}`]));
  const edges = rows.flatMap(({ name, dependsOn }) =>
    dependsOn.map((other) => `${ids.get(other)} --> ${ids.get(name)}`),
  );
  if (edges.length > mostEdges) return undefined;

  // In Mermaid, `#35;` is a number sign.
  const nodes = rows.map(({ name, progress }) => `${ids.get(name)}["${name.replace("#", "#35;")}"]:::${progress}`);
  const styles = Object.entries(colours)
    .filter(([name]) => rows.some(({ progress }) => progress === name))
    .map(([name, colour]) => `classDef ${name} fill:${colour},color:#1f2328`);
  return fenced(["flowchart LR", ...nodes, ...edges, ...styles].join("\n  "), "mermaid");
}
