// `npm run demo`. It fetches the two agent CLIs, and then plays the task where they cannot call home.
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { NpmPackage } from "../../src/agents/agent.ts";
import { claude } from "../../src/agents/built-in/claude.ts";
import { codex } from "../../src/agents/built-in/codex.ts";
import { digestOf } from "../../src/task/digest.ts";
import { scratchFolder } from "../rig/repository.ts";

const play = [process.execPath, "--import", "tsx", join(import.meta.dirname, "play.ts"), ...process.argv.slice(2)];
const offline = join(import.meta.dirname, "../rig/offline.sh");

if (process.argv.includes("--live")) {
  console.log("GitHub is a local stand-in. The agents, their keys and their costs are your own.");
  process.exit(run(play));
}

console.log(
  "GitHub and the model are local stand-ins, and every key is made up. aid's bundle, Git, Claude Code and Codex are real.",
);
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
process.exitCode = run([...apart, ...play]);

function run([program, ...args]: string[]) {
  return spawnSync(program, args, { stdio: "inherit" }).status ?? 1;
}
