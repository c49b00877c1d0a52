import { chmodSync } from "node:fs";
import { labelIt, withIssue } from "../e2e/scenario.ts";
import { madeUp } from "../rig/made-up-secrets.ts";
import { madeUpCodex } from "../rig/registry.ts";
import { scratchFolder, writeFiles } from "../rig/repository.ts";
import type { Figure } from "./figure.ts";
import { benched, median, verified } from "./measure.ts";

const rounds = 3;

// The real npm would add a time of its own to the five seconds.
const npm = `#!/bin/sh
sleep 5
mkdir -p node_modules/.bin
cp "$(dirname "$0")/../installed/codex" node_modules/.bin/`;

const codex = madeUpCodex("date +%s%3N > started.txt; cp .aidev/assets/1/note.txt greeting.txt");

export async function measure(): Promise<Figure[]> {
  using tools = scratchFolder();
  const programs = { "fresh/npm": npm, "installed/codex": codex };
  writeFiles(tools.path, programs);
  for (const path of Object.keys(programs)) chmodSync(`${tools.path}/${path}`, 0o755);
  const [fresh, installed]: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    fresh.push(await secondsToAgent(`${tools.path}/fresh:/usr/bin:/bin`));
    installed.push(await secondsToAgent(`${tools.path}/installed:/usr/bin:/bin`));
  }
  const name = "Until the agent starts, with an install and a set-up of 5 s each";
  return [
    { name, value: median(fresh), unit: "s", atMost: 6.5 },
    { name: "The same with the agent already installed", value: median(installed), unit: "s" },
  ];
}

/** One step on a runner with an empty tool cache, so admit counts too. The agent itself says when it started. */
async function secondsToAgent(PATH: string) {
  const config = { ...benched.config, agents: ["codex"], setup: "sleep 5" };
  await using github = await withIssue({ ...benched, agents: {}, config });
  github.editIssue(1, { body: `[note](${github.attach("hello\n", { name: "note.txt" })})` });
  let stepStarted = 0;
  const env = { PATH, OPENAI_API_KEY: madeUp("openai") };
  await verified(labelIt(github, { env, prepare: () => (stepStarted = Date.now()) }));
  return (Number(github.repository.files(github.pull(2).head)["started.txt"]) - stepStarted) / 1000;
}
