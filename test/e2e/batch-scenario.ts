import { stringify } from "smol-toml";
import { expect } from "vitest";
import { batchIn } from "../../src/batch/batch-record.ts";
import type { GitHub } from "../rig/github/index.ts";
import type { Run } from "../rig/github/state.ts";
import { type JobOptions, oneStep, stagedRun } from "../rig/runner.ts";
import { command, commentsOn, dispatchable, withIssue } from "./scenario.ts";

/** An agent that does what the first line of its prompt that starts with `DO:` says. */
export const scriptedAgent = {
  agents: { doer: 'prompt=$(cat); eval "$(echo "$prompt" | sed -n "s/^DO: //p" | head -n 1)"; echo Done.' },
};

export function task(name: string, script: string, more: object = {}) {
  return { name, prompt: `Task ${name}\nDO: ${script}`, ...more };
}

export const block = (batch: object) => `/aid batch\r\n\r\n\`\`\`toml\r\n${stringify(batch)}\r\n\`\`\``;
export const summaryOf = (github: GitHub) => commentsOn(github, 1).filter(batchIn).join();

/** The API requests of a batch of independent changes, whose runs end one after another. */
export async function requestsOfBatch(
  count: number,
  workflow: (github: GitHub, run: Run) => PromiseLike<unknown> = oneStep,
) {
  await using github = await withIssue({ ...scriptedAgent, files: dispatchable });
  github.rateLimit.limit = 1000;
  const tasks = Array.from({ length: count }, (_, index) => task(`t${index}`, `touch ${index}.txt`));
  await command(github, 1, block({ task: tasks }));
  while (queuedRuns(github).length > 0) await workflow(github, queuedRuns(github)[0]);
  if (summaryOf(github).match(/waits for its merge/g)?.length !== count) throw new Error(summaryOf(github));
  return github.requests;
}

export function queuedRuns(github: GitHub) {
  return github.dispatches.map(({ run }) => run).filter(({ attempts }) => attempts.at(-1)!.status === "queued");
}

/** Does the oldest dispatched run as the App's workflow does: a work job, and then a publish job. */
export async function runDispatch(github: GitHub, work?: JobOptions) {
  const [run] = queuedRuns(github);
  const { ticket } = run.event.payload.inputs;
  const given = { outputs: { ticket, ref: JSON.parse(ticket).commits.start } };
  const jobs = stagedRun(github, run, { work });
  return jobs.publish(given, await jobs.work(given));
}

/** Waits for the sweep with which a server starts, whose last request looks for batches. */
export async function firstSweep(github: GitHub) {
  await expect.poll(() => github.requests.at(-1)?.path, { timeout: 20_000 }).toContain("labels=aid%3Abatch");
}
