import { clearScreenDown, moveCursor } from "node:readline";
import { type BatchRow, stateOf } from "../../../batch/batch-summary.ts";
import type { BatchTaskState } from "../../../batch/schedule.ts";
import { clip } from "../../../markdown/elements.ts";
import { inColumns } from "../../../markdown/columns.ts";
import { Redactor } from "../../../secrets/redactor.ts";
import type { Log } from "../../../task/log.ts";
import { printableLines } from "../../host-process.ts";
import { terminalLog } from "../terminal.ts";

interface LiveTable {
  show(rows: readonly BatchRow[]): void;
  logFor(name: string): Log;
  close(): void;
}

const order: BatchTaskState[] = ["running", "unsuccessful", "waiting", "succeeded", "skipped"];

/** A table on stderr that redraws itself. Where that is no terminal, each step is a line. */
export function liveTable(redactor: Redactor): LiveTable {
  const { stderr } = process;
  const log = terminalLog(redactor);
  const steps = new Map<string, string>();
  let rows: readonly BatchRow[] = [];
  let height = 0;

  function erase(): void {
    if (height > 0) moveCursor(stderr, 0, -height);
    if (height > 0) clearScreenDown(stderr);
    height = 0;
  }

  function draw(): void {
    if (!stderr.isTTY) return;
    const mostRows = (stderr.rows || 24) - 2;
    const shown =
      rows.length <= mostRows
        ? rows
        : rows.toSorted((one, other) => order.indexOf(one.progress) - order.indexOf(other.progress));
    const cells = shown
      .slice(0, mostRows)
      .map((row) => [row.name, (row.progress === "running" && steps.get(row.name)) || stateOf(row)]);
    const lines = inColumns(cells).map((line) =>
      clip(printableLines(line, redactor).join(" "), (stderr.columns || 80) - 1),
    );
    erase();
    stderr.write(lines.map((line) => `${line}\n`).join(""));
    height = lines.length;
  }

  return {
    show(now) {
      const changed = now.filter((row, index) => row.progress !== (rows[index]?.progress ?? "waiting"));
      if (!stderr.isTTY) for (const row of changed) log.step(`${row.name}: ${stateOf(row)}`);
      rows = now.map((row) => ({ ...row }));
      draw();
    },
    logFor: (name) => ({
      step(text) {
        steps.set(name, text);
        if (!stderr.isTTY) log.step(`${name}: ${text}`);
        draw();
      },
      detail() {},
      warn(text) {
        erase();
        log.warn(`${name}: ${text}`);
        draw();
      },
    }),
    close: erase,
  };
}
