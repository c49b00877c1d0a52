import { dirname, resolve } from "node:path";
import { batchStatusLine, findingsOf, renderSummary, stateOf } from "../../../batch/batch-summary.ts";
import { parseBatch } from "../../../batch/parse-batch.ts";
import { tasksToStart, withSkippedTasks } from "../../../batch/schedule.ts";
import { loadSettings } from "../../../config/load-settings.ts";
import { filesIn } from "../../../config/read-file.ts";
import { blocks, code, table } from "../../../markdown/elements.ts";
import { cancelSignal } from "../../host-process.ts";
import { branchTips } from "../local-repository.ts";
import { type NetworkFlag, requireSandboxIfClosed } from "../local-sandbox.ts";
import { printMarkdown } from "../print-markdown.ts";
import { taskJson } from "../tasks/task-status.ts";
import { warnIfUncommitted } from "../tasks/work-locally.ts";
import { type Terminal, textOf } from "../terminal.ts";
import { liveTable } from "./live-table.ts";
import { type LocalBatchTask, resumeTasks, runBatchTask } from "./run-batch-task.ts";
import { openSavedBatch } from "./saved-batch.ts";

/** `aid batch`. Gives the exit code. */
export async function batch(
  file: string,
  flags: NetworkFlag & { json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const { local, variables, redactor } = terminal;
  const { config } = await loadSettings(filesIn(local.root), variables, { networkMode: flags.network });
  const source = {
    name: code(file),
    toml: await textOf(file),
    read: (path: string) => filesIn("/")(resolve(dirname(file), path)),
  };
  const { title, maxConcurrent, tasks: planned } = await parseBatch(source, config);
  await requireSandboxIfClosed(config, terminal);
  await warnIfUncommitted(terminal);

  const savedBatch = await openSavedBatch(local, resolve(file));
  const signal = cancelSignal();
  const live = liveTable(redactor);
  const tasks = resumeTasks(planned, savedBatch, local);
  const running = new Set<Promise<void>>();
  for (;;) {
    for (const task of signal.aborted ? [] : tasksToStart(tasks, maxConcurrent)) {
      const log = live.logFor(task.name);
      const run = runBatchTask(task, tasks, { terminal: { ...terminal, log }, savedBatch, config, signal }).finally(
        () => running.delete(run),
      );
      running.add(run);
    }
    live.show(withSkippedTasks(tasks));
    if (running.size === 0) break;
    await Promise.race(running);
  }

  live.close();

  const rows = withSkippedTasks(tasks);
  const summaryPath = await savedBatch.saveSummary(redactor.redact(renderSummary(title, rows, signal.aborted)));
  const hasSucceeded = rows.every(({ progress }) => progress === "succeeded");
  if (flags.json) {
    const tips = await branchTips(local);
    const results = rows.map(({ name, progress, outcome, remark, done }) => ({
      name,
      result: progress === "succeeded" || progress === "unsuccessful" ? (outcome ?? "failed") : "skipped",
      remark: remark && redactor.redact(remark),
      ...(done && taskJson(done, tips)),
    }));
    console.log(JSON.stringify({ title: title ?? null, succeeded: hasSucceeded, summaryPath, tasks: results }));
  } else {
    printMarkdown(
      blocks(batchStatusLine(rows, signal.aborted), tableOf(rows), findingsOf(rows), `The summary: ${summaryPath}`),
      redactor,
    );
  }
  return hasSucceeded ? 0 : 1;
}

function tableOf(rows: readonly LocalBatchTask[]): string {
  const cells = rows.map((row) => [
    row.name,
    stateOf(row),
    row.branch ?? "",
    row.done ? `aid show ${row.done.id}` : "",
  ]);
  return table(["Task", "Outcome", "Branch", "Report"], cells);
}
