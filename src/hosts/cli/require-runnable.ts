import { chainOf } from "../../agents/runner/available-agents.ts";
import { loadSettings, type Overrides, type ReadFile } from "../../config/load-settings.ts";
import { filesIn } from "../../config/read-file.ts";
import { requireRaceSize } from "../../task/race.ts";
import type { TaskType } from "../../task/task-types.ts";
import { requireSandboxIfClosed } from "./local-sandbox.ts";
import type { Terminal } from "./terminal.ts";

/** Refuses a run that could only fail, so that nothing is saved of it and `--bg` does not seem to have started it. */
export async function requireRunnable(
  type: TaskType,
  overrides: Overrides,
  terminal: Terminal,
  readFile: ReadFile = filesIn(terminal.local.root),
): Promise<void> {
  const settings = await loadSettings(readFile, terminal.variables, overrides);
  const { config } = settings;
  if (type.agents !== "none") await chainOf({ ...settings, host: "terminal" });
  if (type.writesFiles && config.race) requireRaceSize(config.agents);
  await requireSandboxIfClosed(config, terminal);
}
