import { chmodSync } from "node:fs";
import { labelIt, withIssue } from "../e2e/scenario.ts";
import { madeUp } from "../rig/made-up-secrets.ts";
import { madeUpCodex } from "../rig/registry.ts";
import { scratchFolder, writeFiles } from "../rig/repository.ts";
import type { Figure } from "./figure.ts";
import { benched, median, verified } from "./measure.ts";

const rounds = 5;

// The real npm would add a time of its own to the five seconds.
const npm = `#!/bin/sh
sleep 5
mkdir -p node_modules/.bin
cp "$(dirname "$0")/../codex" node_modules/.bin/
chmod +x node_modules/.bin/codex`;

const codex = madeUpCodex("date +%s%3N > started.txt; cp .aidev/assets/1/note.txt greeting.txt");

export async function measure(): Promise<Figure[]> {
  using tools = scratchFolder();
  writeFiles(tools.path, { "bin/npm": npm, codex });
  chmodSync(`${tools.path}/bin/npm`, 0o755);
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await secondsToAgent(`${tools.path}/bin:/usr/bin:/bin`));
  const name = "From the step's start to the agent's, with an install and a set-up of 5 s each";
  return [{ name, value: median(times), unit: "s", atMost: 6.5 }];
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
