import { stringify } from "smol-toml";
import { requestsOfBatch } from "../e2e/batch-scenario.ts";
import { filesOf, mends } from "../e2e/scenario.ts";
import { permissions } from "../rig/github/index.ts";
import { threeJobs } from "../rig/runner.ts";
import { openShell } from "../rig/terminal.ts";
import type { Figure } from "./figure.ts";
import { benched, timed } from "./measure.ts";

export async function measure(): Promise<Figure[]> {
  const [one, eight] = [await batchOf(1), await batchOf(8)];
  const requests = await requestsOfBatch(8);
  const inThreeJobs = await requestsOfBatch(8, (github, run) =>
    threeJobs(github, run, { publish: { permissions: permissions.all } }),
  );
  return [
    { name: "A batch of one task whose agent waits 2 s", value: one, unit: "ms" },
    { name: "Eight such tasks, with max_concurrent = 8", value: eight / one, unit: "times that", atMost: 2 },
    {
      name: "API requests for each of eight tasks of a batch on GitHub",
      value: requests.length / 8,
      unit: "",
      atMost: 30,
    },
    { name: "The same in three jobs", value: inThreeJobs.length / 8, unit: "", atMost: 30 },
  ];
}

async function batchOf(count: number) {
  const tasks = Array.from({ length: count }, (_, index) => ({ name: `t${index}`, prompt: "Mend the greeting" }));
  using shell = openShell(
    filesOf({
      agents: { waits: `sleep 2; ${mends}` },
      config: benched.config,
      files: { "batch.toml": stringify({ defaults: { max_concurrent: 8 }, task: tasks }) },
    }),
  );
  return await timed(async () => {
    const { exitCode, stderr } = await shell.aid(["batch", "batch.toml"]);
    if (exitCode !== 0) throw new Error(stderr);
  });
}
