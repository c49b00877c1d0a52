import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { NpmPackage } from "../../src/agents/agent.ts";
import { claude } from "../../src/agents/built-in/claude.ts";
import { codex } from "../../src/agents/built-in/codex.ts";
import { digestOf } from "../../src/task/digest.ts";
import { scratchFolder } from "../rig/repository.ts";

const offline = join(import.meta.dirname, "../rig/offline.sh");

/**
 * Fetches Claude Code and Codex, and then runs a command with them on its PATH, where they cannot call home.
 * The command may start with `NAME=value`. Gives its exit code.
 */
export function runWithRealAgents(command: string[]) {
  const packages = [claude, codex]
    .map(({ install }) => install as NpmPackage)
    .map((each) => `${each.package}@${each.version}`);
  const prefix = resolve(import.meta.dirname, "../../.tools", `demo-${digestOf(packages).slice(0, 8)}`);
  using home = scratchFolder();
  const canCutNetwork = spawnSync(offline, ["true"]).status === 0;
  if (!canCutNetwork)
    console.log("This machine has no network namespaces, so the two CLIs are not cut off from the network.");
  const apart = [
    ...(canCutNetwork ? [offline] : ["env", "-i", `HOME=${home.path}`]),
    `PATH=${prefix}/node_modules/.bin:${process.env.PATH}`,
  ];

  if (!existsSync(join(prefix, "installed"))) {
    console.log(`Downloading ${packages.join(" and ")} into .tools/, once.`);
    const options = ["--prefix", prefix, "--loglevel=error"];
    const status =
      run(["npm", "install", ...options, "--ignore-scripts", "--no-audit", "--no-fund", ...packages]) ||
      run([...apart, "npm", "rebuild", ...options, "--silent"]);
    if (status !== 0) throw new Error("npm could not install the agent CLIs.");
    writeFileSync(join(prefix, "installed"), "");
  }
  return run([...apart, ...command]);
}

export function run([program, ...args]: string[]) {
  return spawnSync(program, args, { stdio: "inherit" }).status ?? 1;
}
