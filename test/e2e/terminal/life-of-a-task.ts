import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { holderOf } from "../../../src/process/folder-lock.ts";
import { product } from "../../rig/product.ts";
import { openShell, type Shell } from "../../rig/terminal.ts";
import { filesOf, type Scenario } from "../scenario.ts";

export const slow = "echo begun > half.txt; echo 'Half way.'; sleep 60";

/** A shell in which one task has ended. */
export async function afterTask(scenario: Scenario = {}, ...args: string[]) {
  const shell = openShell(filesOf(scenario));
  const task = await shell.json(["run", "Mend the greeting", ...args]);
  return { ...shell, task, id: task.id as string, branch: task.branch as string };
}

/** The exit code and all that a command printed. */
export async function said(shell: Pick<Shell, "aid">, ...args: string[]) {
  const { exitCode, stdout, stderr } = await shell.aid(args);
  return `${exitCode} ${stdout}${stderr}`;
}

export async function listed(shell: Pick<Shell, "aid">) {
  return JSON.parse((await shell.aid(["list", "--json"])).stdout);
}

/** Starts `slow` in the background, and waits until its file is saved as partial work. */
export async function startSlow(shell: Pick<Shell, "aid" | "path">, ...args: string[]) {
  const { stdout: id } = await shell.aid(args.length > 0 ? args : ["run", "Go", "--bg"]);
  await expect
    .poll(async () => (await shell.aid(["show", id, "--diff"])).stdout, { timeout: 60_000 })
    .toContain("+begun");
  const folder = join(shell.path, ".git/aid/tasks", id);
  return { id, folder, pid: holderOf(join(folder, "lock"))! };
}

export function taskFileIn(folder: string) {
  return JSON.parse(readFileSync(join(folder, "task.json"), "utf8"));
}

export const aidProgram = `'${process.execPath}' '${join(product, "dist/cli.js")}'`;

/** Runs a command line on a pseudo-terminal, which closes when the returned process is killed. */
export function inRealTerminal({ path, home }: Pick<Shell, "path" | "home">, command: string) {
  const env = { PATH: process.env.PATH, HOME: home };
  return execa("script", ["-qc", command, "/dev/null"], { cwd: path, env, extendEnv: false, reject: false });
}
