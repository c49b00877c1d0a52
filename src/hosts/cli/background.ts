import { fork } from "node:child_process";
import { once } from "node:events";
import * as z from "zod";
import { branchTips } from "./local-repository.ts";
import type { SavedTask } from "./tasks/saved-task.ts";
import { taskJson } from "./tasks/task-status.ts";
import { type JsonFlag, printJson, type Terminal } from "./terminal.ts";

const startedSchema = z.looseObject({ id: z.string() });

/**
 * `--bg`: runs the same command line in a session of its own, which outlives the terminal. Until that process has saved
 * its task, this one passes on what it says, so that a refusal reaches the user. Gives the exit code.
 */
export async function startInBackground({ json, file }: JsonFlag & { file?: string }): Promise<number> {
  const [, script = "", ...args] = process.argv;
  // It must hold neither the terminal nor a pipe that a caller reads to its end.
  const child = fork(script, ["--detached", ...args], { detached: true, stdio: ["pipe", "ignore", "pipe", "ipc"] });
  const { stdin, stderr } = child;
  if ((file === "-" || file === "/dev/stdin") && stdin) process.stdin.pipe(stdin.on("error", () => undefined));
  stderr?.pipe(process.stderr);

  const [message] = await Promise.race([once(child, "message"), once(child, "close")]);
  const started = startedSchema.safeParse(message).data;
  if (!started) return child.exitCode || 1;
  for (const stream of [stdin, stderr]) stream?.destroy();
  if (child.connected) child.disconnect();
  child.unref();
  if (json) printJson(started);
  else console.log(started.id);
  return 0;
}

/** The terminal of the process that `startInBackground` starts. */
export function detached(terminal: Terminal): Terminal {
  async function onStarted(task: SavedTask): Promise<void> {
    process.send?.(taskJson(task, await branchTips(terminal.local)), () => process.channel?.unref());
  }
  return { ...terminal, log: { ...terminal.log, step() {}, detail() {} }, onStarted };
}
