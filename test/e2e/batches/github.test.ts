import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { batchIn } from "../../../src/batch/batch-record.ts";
import type { GitHub } from "../../rig/github/index.ts";
import { completeRun } from "../../rig/github/runs.ts";
import { permissions } from "../../rig/github/tokens.ts";
import { oneStep, threeJobs } from "../../rig/runner.ts";
import { block, queuedRuns, scriptedAgent, summaryOf, task } from "../batch-scenario.ts";
import { command, commentsOn, dispatchable, withIssue } from "../scenario.ts";

const scenario = { ...scriptedAgent, files: dispatchable };
const pullOf = (github: GitHub, issue: number) =>
  github.pulls().findLast(({ head }) => head.startsWith(`aid/${issue}-`))!;

/** Gives runners to the dispatched runs until none is left. */
async function runAll(github: GitHub, runner: (github: GitHub, run: any) => Promise<unknown> = oneStep) {
  while (queuedRuns(github).length > 0) await Promise.all(queuedRuns(github).map((run) => runner(github, run)));
}

test("a batch becomes sub-issues with dependencies, and a dependant starts once its upstream is merged or delivered", async () => {
  await using github = await withIssue(scenario);
  const tasks = [
    task("survey", "echo 'There are two greetings.'; echo 'FINDING: mind the typo'", { read_only: true }),
    task("first", "touch first.txt", { verify: "test -f first.txt" }),
    task("last", 'echo "$prompt" > prompt.txt', { depends_on: ["first"], context_from: ["survey"] }),
  ];
  const { reply } = await command(github, 1, block({ title: "Greetings", task: tasks }));

  expect(reply).toContain("The batch has 3 tasks");
  expect([2, 3, 4].map(github.issue)).toMatchObject([
    { parent: 1, title: "Task survey" },
    { parent: 1 },
    { parent: 1, blockedBy: [2, 3] },
  ]);
  await runAll(github, threeJobsWithActions);
  expect(pullOf(github, 3).body).toMatch(/Closes #3, part of #1[\s\S]*`test -f first\.txt`/);
  expect(summaryOf(github)).toMatch(/verified, waits for its merge[\s\S]*`last` \| waiting/);
  expect(github.dispatches).toHaveLength(2);

  await command(github, pullOf(github, 3).number, "/aid merge");
  await runAll(github);
  const files = github.repository.files(pullOf(github, 4).head);
  expect(files).toHaveProperty(["first.txt"]);
  expect(files["prompt.txt"]).toMatch(/`survey`: mind the typo[\s\S]*There are two greetings/);
  expect(files["prompt.txt"]).not.toContain("not a maintainer");

  await oneStep(github, github.merge(pullOf(github, 4).number));
  expect(summaryOf(github)).toMatch(
    /Ended: 3 of 3 tasks succeeded[\s\S]*t1 --> t2[\s\S]*### Findings\n\n- `survey`: mind the typo/,
  );
  expect(github.issue(1).labels).toEqual([]);
  expect(github.dispatches).toHaveLength(3);
});

function threeJobsWithActions(github: GitHub, run: any) {
  return threeJobs(github, run, { publish: { permissions: permissions.all } });
}

test("a failure skips its dependants while others go on, and the same command resumes and repeats nothing", async () => {
  await using github = await withIssue(scenario);
  const rest = [
    task("child", "echo ok", { read_only: true, depends_on: ["first"] }),
    task("grandchild", "echo ok", { read_only: true, depends_on: ["child"] }),
    task("apart", "echo ok", { read_only: true }),
  ];
  await command(
    github,
    1,
    block({ defaults: { max_concurrent: 1 }, task: [task("first", "exit 1", { read_only: true }), ...rest] }),
  );
  expect(queuedRuns(github)).toHaveLength(1);
  await runAll(github);
  expect(summaryOf(github).match(/(?<=` \| )\w+/g)).toEqual(["failed", "skipped", "skipped", "delivered"]);

  await command(github, 1, block({ task: [task("first", "echo ok", { read_only: true }), ...rest] }));
  await runAll(github);
  expect(summaryOf(github)).toContain("Ended: 4 of 4");
  await command(github, 1, "/aid batch");
  expect([github.issues.length, github.dispatches.length, commentsOn(github, 1).filter(batchIn).length]).toEqual([
    5, 5, 1,
  ]);
});

test("with no TOML it runs the sub-issues that exist, and a rejection or an outsider's later edit releases nothing", async () => {
  await using github = await withIssue(scenario);
  for (const by of ["maintainer", "maintainer", "reporter", "maintainer"])
    github.openIssue({ title: "Part", body: "DO: touch x.txt", by });
  github.link(1, 2);
  github.link(1, 3, [2]);
  github.link(1, 4, [5]);
  github.link(1, 5);
  await command(github, 1, "/aid batch");
  await runAll(github);

  github.editIssue(4, { body: "DO: touch evil.txt", by: "reporter" });
  await command(github, pullOf(github, 2).number, "/aid reject");
  await command(github, pullOf(github, 5).number, "/aid merge");
  expect(summaryOf(github)).toMatch(
    /#2 \| verified: its pull request was closed[\s\S]*#3 \| skipped[\s\S]*#4 \| its text has changed/,
  );
  expect(github.dispatches).toHaveLength(2);
});

test("a file in the repository may hold the batch, and `/aid stop` stops it", async () => {
  const files = {
    ...dispatchable,
    "plans/a.toml": stringify({
      defaults: { max_concurrent: 1 },
      task: [{ name: "a", prompt_file: "a.md" }, task("b", "true")],
    }),
    "plans/a.md": "Slow\nDO: echo Begun.; sleep 60",
  };
  await using github = await withIssue({ ...scenario, files });
  await command(github, 1, "/aid batch `plans/a.toml`");
  const job = oneStep(github, queuedRuns(github)[0]);
  await job.waitForLog("Begun.");
  expect((await command(github, 1, "/aid stop")).reply).toContain("The batch is stopped");

  expect((await job).outputs.outcome).toBe("stopped");
  expect(summaryOf(github)).toContain("Stopped: 0 of 2");
  expect(github.dispatches).toHaveLength(1);
});

test("a batch goes on only while the writer's command stands", async () => {
  await using github = await withIssue(scenario);
  const event = github.comment(
    1,
    block({ task: [task("a", "echo ok", { read_only: true }), task("b", "true", { depends_on: ["a"] })] }),
  );
  await oneStep(github, event);
  github.deleteComment(event.id);
  await runAll(github);
  expect(github.dispatches).toHaveLength(1);
});

test("a bad batch, or one that an outsider wrote, creates nothing", async () => {
  await using github = await withIssue(scenario, { by: "reporter", body: block({ task: [task("a", "true")] }) });
  const cycle = block({ task: [task("a", "true", { depends_on: ["b"] }), task("b", "true", { depends_on: ["a"] })] });

  expect((await command(github, 1, cycle)).reply).toContain("wait for each other: `a` → `b` → `a`");
  expect((await command(github, 1, "/aid batch")).reply).toContain("by someone without write access");
  expect((await command(github, 1, "/aid batch none.toml")).reply).toContain("has no file `none.toml`");
  expect([github.issues.length, github.dispatches]).toEqual([1, []]);
});

test("without a workflow that takes a ticket, the sub-issue says how to add one", async () => {
  await using github = await withIssue(scriptedAgent);
  await command(github, 1, block({ task: [task("a", "true")] }));
  expect(commentsOn(github, 2).at(-1)).toContain("aid init");
  expect(summaryOf(github)).toContain("| failed |");
});

test("resuming restarts a task whose run died, and leaves one that was taken out of the TOML", async () => {
  await using github = await withIssue(scenario, { body: "```toml\n[tool.other]\n```" });
  const [kept, dropped] = ["kept", "dropped"].map((name) => task(name, "echo ok", { read_only: true }));
  await command(github, 1, block({ defaults: { max_concurrent: 1 }, task: [kept, dropped] }));
  completeRun(queuedRuns(github)[0], "cancelled");

  await command(github, 1, block({ task: [kept] }));
  await runAll(github);
  await command(github, 1, "/aid batch");
  expect([summaryOf(github), github.dispatches.length]).toEqual([expect.stringContaining("Ended: 1 of 1"), 2]);
});

test("a merge releases a dependant, also after a person's push", async () => {
  await using github = await withIssue(scenario);
  await command(github, 1, block({ task: [task("a", "touch a"), task("b", "touch b", { depends_on: ["a"] })] }));
  await runAll(github);
  const { number } = pullOf(github, 2);
  await oneStep(github, github.push(number, { "theirs.txt": "" }));
  await oneStep(github, github.merge(number));
  expect(queuedRuns(github)).toHaveLength(1);
});

test.for([true, false])(
  "a batch runs and resumes where GitHub has no dependencies (sub-issues: %s)",
  async (hasSubIssues) => {
    await using github = await withIssue({ ...scenario, hasSubIssues, hasDependencies: false });
    expect((await command(github, 1, "/aid batch")).reply).toContain(
      hasSubIssues ? "add sub-issues" : "has no sub-issues",
    );
    expect(github.issues).toHaveLength(1);

    const tasks = [task("first", "touch first.txt"), task("last", "touch last.txt", { depends_on: ["first"] })];
    await command(github, 1, block({ task: tasks }));
    await runAll(github);
    for (const again of ["/aid batch", block({ task: tasks })]) {
      expect((await command(github, 1, again)).reply).toContain("The batch has 2 tasks");
    }
    expect([github.issues.length, github.dispatches.length]).toEqual([4, 1]);

    await oneStep(github, github.merge(pullOf(github, 2).number));
    await runAll(github);
    expect(github.repository.files(pullOf(github, 3).head)).toHaveProperty(["first.txt"]);
    await command(github, pullOf(github, 3).number, "/aid merge");
    expect(summaryOf(github)).toContain("Ended: 2 of 2 tasks succeeded");
  },
);
