import { expect, test } from "vitest";
import { installApp } from "../../rig/app.ts";
import type { GitHub } from "../../rig/github/index.ts";
import { completeRun } from "../../rig/github/runs.ts";
import type { Run } from "../../rig/github/state.ts";
import { oneStep } from "../../rig/runner.ts";
import { block, queuedRuns, requestsOfBatch, runDispatch, scriptedAgent, summaryOf, task } from "../batch-scenario.ts";
import { command, commentsOn, dispatchable, recordsOn, withIssue } from "../scenario.ts";

const scenario = { ...scriptedAgent, files: dispatchable };
const ticketOf = (run: Run) => JSON.parse(run.event.payload.inputs.ticket);
const questions = (count: number, script = "echo ok") =>
  Array.from({ length: count }, (_, index) => task(`t${index}`, script, { read_only: true }));

/** Leaves the hour too few requests for a task. */
function nearlyUseUpLimit(github: GitHub) {
  Object.assign(github.rateLimit, { limit: 5000, used: 4500, resetsAt: Math.floor(Date.now() / 1000) + 3000 });
}

test("a task of a batch takes at most 30 requests", async () => {
  expect(await requestsOfBatch(8)).toHaveLength(240);
});

test("a batch that does not fit in one hour waits for the next, and no request is refused", async () => {
  await using github = await withIssue(scenario);
  // With GitHub's clock behind, a run that waits for the reset need not sleep.
  github.clock.advance(-3 * 3600);
  github.rateLimit.limit = 150;
  await command(github, 1, block({ task: questions(6) }));
  expect(queuedRuns(github).length).toBeLessThan(4);

  let waits = 0;
  while (queuedRuns(github).length > 0) {
    const [run, ...others] = queuedRuns(github);
    const { notBefore } = ticketOf(run);
    if (notBefore) {
      expect([others, Date.parse(notBefore)]).toEqual([[], github.rateLimit.resetsAt * 1000]);
      expect(summaryOf(github)).toContain(`further tasks wait until ${notBefore.slice(11, 16)} UTC`);
      expect(github.rateLimit.used).toBeLessThanOrEqual(135);
      github.clock.advance(3600);
      waits++;
    }
    await oneStep(github, run);
  }

  expect(waits).toBeGreaterThan(0);
  expect(github.requests.filter(({ status }) => status === 403)).toEqual([]);
  expect(summaryOf(github)).toContain("Ended: 6 of 6");
  expect(summaryOf(github)).not.toContain("wait until");
});

test("a batch leaves room for the tasks that another batch has started", async () => {
  await using github = await withIssue(scenario);
  github.openIssue({ title: "Another batch", body: "" });
  github.rateLimit.limit = 500;
  const wide = block({ defaults: { max_concurrent: 10 }, task: questions(10) });
  await command(github, 1, wide);
  const first = queuedRuns(github).length;
  await command(github, 2, wide);

  expect(first).toBeGreaterThan(4);
  expect(queuedRuns(github).slice(first).map(ticketOf)).toMatchObject([{ notBefore: expect.any(String) }]);
});

test("a stop cancels a task and keeps its work, also where GitHub does not name a dispatched run", async () => {
  await using github = await withIssue({ ...scenario, namesDispatchedRuns: false });
  await command(github, 1, block({ task: [task("a", "touch partial.txt; echo Begun.; sleep 60")] }));
  const [run] = queuedRuns(github);
  const job = oneStep(github, run);
  await job.waitForLog("Begun.");
  await expect.poll(() => recordsOn(github, 2)[0].run.id, { timeout: 30_000 }).toBe(run.id);
  await command(github, 1, "/aid stop");

  expect((await job).outputs.outcome).toBe("stopped");
  expect(github.repository.files("aid/2-task-a")).toHaveProperty(["partial.txt"]);
});

test("the App starts a task that it held back at a merge, in a repository where nothing else happens", async () => {
  await using github = await withIssue(scenario);
  const app = installApp(github);
  const server = await app.serve({ AID_RECOVERY_SECONDS: "1" });
  const tasks = [task("a", "touch a.txt"), task("b", "touch b.txt", { depends_on: ["a"] })];
  await app.deliver(github.comment(1, block({ task: tasks })));
  await server.idle();
  await runDispatch(github);
  await expect.poll(() => summaryOf(github), { timeout: 30_000 }).toContain("waits for its merge");
  for (const issue of github.issues) issue.updatedAt = new Date(Date.now() - 3_600_000).toISOString();
  const isQuiet = () => github.requests.slice(-12).every(({ path }) => !path.includes("/comments"));
  await expect.poll(isQuiet, { timeout: 60_000 }).toBe(true);

  Object.assign(github.rateLimit, { limit: 5000, used: 4500, resetsAt: Math.floor(Date.now() / 1000) + 8 });
  await app.deliver(github.merge(github.pulls()[0].number));
  await expect.poll(() => summaryOf(github), { timeout: 30_000 }).toContain("further tasks wait until");
  await expect.poll(() => github.dispatches.length, { timeout: 40_000 }).toBe(2);
});

test("the task that waits for the reset keeps its claim for longer, starts no agent, and can be stopped", async () => {
  await using github = await withIssue(scenario);
  nearlyUseUpLimit(github);
  await command(github, 1, block({ task: questions(2, "echo Begun.") }));
  const [run] = queuedRuns(github);
  const { notBefore, deadline } = ticketOf(run);
  expect(Date.parse(deadline) - Date.parse(notBefore)).toBeGreaterThan(30 * 60_000);

  const job = oneStep(github, run);
  await job.waitForLog(`Waiting until ${notBefore.slice(11, 16)} UTC`);
  await command(github, 1, "/aid stop");
  const { outputs, log } = await job;
  expect([outputs.outcome, github.dispatches.length]).toEqual(["stopped", 1]);
  expect(log).not.toContain("Begun.");
  expect(summaryOf(github)).toContain("Stopped: 0 of 2");
  expect(summaryOf(github)).not.toContain("wait until");
});

test("the App holds tasks back without a runner, and its sweep starts them after the reset", async () => {
  await using github = await withIssue(scenario);
  const app = installApp(github);
  const server = await app.serve({ AID_RECOVERY_SECONDS: "1" });
  nearlyUseUpLimit(github);
  await app.deliver(github.comment(1, block({ task: questions(1) })));
  await expect.poll(() => summaryOf(github), { timeout: 30_000 }).toContain("further tasks wait until");
  expect(github.dispatches).toEqual([]);

  // The server sweeps nothing until the reset that it has heard of, so an unrelated command shows it the new hour.
  github.rateLimit.resetsAt = 0;
  await app.deliver(github.comment(1, "/aid help"));
  await expect.poll(() => github.dispatches.length, { timeout: 30_000 }).toBe(1);
  await server.idle();
  expect(ticketOf(github.dispatches[0].run).notBefore).toBeUndefined();
  expect(summaryOf(github)).not.toContain("wait until");
});

test("the last live task finds the runs that have died, however young their claims are", async () => {
  await using github = await withIssue(scenario);
  await command(github, 1, block({ task: questions(3) }));
  const [first, second, live] = queuedRuns(github);
  for (const run of [first, second]) completeRun(run, "cancelled");
  await oneStep(github, live);
  expect(summaryOf(github)).toContain("Ended: 1 of 3");
});

test("a task that starts while the batch is being stopped is cancelled, and is the last", async () => {
  await using github = await withIssue(scenario);
  let stopping: Promise<unknown> | undefined;
  github.intercept(async ({ method, path }) => {
    if (method === "POST" && path.endsWith("/issues/2/comments")) await (stopping ??= command(github, 1, "/aid stop"));
  });
  await command(github, 1, block({ task: questions(2) }));
  expect(github.dispatches.map(({ run }) => run.attempts[0].cancel.signal.aborted)).toEqual([true]);
  expect(summaryOf(github)).toContain("Stopped: 0 of 2");
});

test("a task with nothing to be told gets no comment for it, and still hears of findings", async () => {
  await using github = await withIssue(scenario);
  await command(github, 1, block({ task: [task("a", 'echo "$prompt" > prompt.txt')] }));
  await oneStep(github, queuedRuns(github)[0]);
  expect(commentsOn(github, 2)).toHaveLength(1);
  expect(github.repository.files(github.pulls()[0].head)["prompt.txt"]).toContain("starts with `FINDING:`");
});
