import { expect, test } from "vitest";
import type { GitHub } from "../../rig/github/index.ts";
import type { WorkflowEvent } from "../../rig/github/state.ts";
import { permissions } from "../../rig/github/tokens.ts";
import { oneStep } from "../../rig/runner.ts";
import {
  branch,
  command,
  commentsOn,
  labelIt,
  reconfigure,
  say,
  type Scenario,
  withIssue,
  withPull,
} from "../scenario.ts";

test.for([
  ["another label", (github) => github.label(1, "bug")],
  ["a comment with no command", (github) => github.comment(1, "Thanks for the aid!")],
  ["an opened issue that has the label", (github) => github.openIssue({ title: "New", labels: ["aid"] })],
  ["an edit that adds a command", (github) => github.editComment(github.comment(1, "Hm").id, "/aid run")],
] as [string, (github: GitHub) => WorkflowEvent][])("%s is skipped with no request", async ([, act]) => {
  await using github = await withIssue();
  const job = await oneStep(github, act(github));

  expect(job).toMatchObject({ conclusion: "success", outputs: { outcome: "skipped", ticket: "" } });
  expect(github.requests).toEqual([]);
});

test("with no checkout, another label costs only the reading of the configuration", async () => {
  await using github = await withIssue();
  const job = await oneStep(github, github.label(1, "bug"), { checkout: "none" });
  expect([job.outputs.outcome, github.requests.length]).toEqual(["skipped", 2]);
});

test.for(["shallow", "none"] as const)(
  "the configured label starts a task, in any letter case, with checkout %s",
  async (checkout) => {
    await using github = await withIssue({ config: { label: "Robot" } });
    expect((await labelIt(github, { checkout })).outputs.outcome).toBe("skipped");
    expect((await oneStep(github, github.label(1, "robot"), { checkout })).outputs.outcome).toBe("verified");
  },
);

test.for(["triager", "stranger", "other[bot]"])("a label by %s starts nothing", async (by) => {
  await using github = await withIssue();
  const job = await oneStep(github, github.label(1, "aid", { by }));

  expect(job.outputs.outcome).toBe("skipped");
  expect(github.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("a member whom the payload calls a contributor may start a task, and so may a listed bot", async () => {
  await using github = await withIssue({ private: true, config: { allowed_bots: ["triage"] } });
  const event = github.comment(1, "/aid run", { by: "writer" });
  expect(event.payload.comment.author_association).toBe("CONTRIBUTOR");
  expect((await oneStep(github, event)).outputs.outcome).toBe("verified");

  github.openIssue({ title: "Another" });
  expect((await oneStep(github, github.label(3, "aid", { by: "triage[bot]" }))).outputs.outcome).toBe("verified");
});

test("labelling again continues the open pull request, and keeps a person's commits", async () => {
  await using github = await withPull();
  github.push(2, { "theirs.txt": "mine\n" });
  reconfigure(github, { agents: { more: "echo more > more.txt; echo Adds more." } });
  github.clock.advance(5);
  const job = await labelIt(github);

  expect(job.outputs, job.log).toMatchObject({ outcome: "verified", "pull-request-number": "2" });
  expect(Object.keys(github.repository.files(branch))).toEqual(expect.arrayContaining(["theirs.txt", "more.txt"]));
  expect(github.pull(2).body).toContain("Adds more.");
});

test("`--fresh`, and a run after a rejection, start a new numbered branch", async () => {
  await using github = await withPull();
  expect((await say(github, 1, "/aid run --fresh")).outputs.branch).toBe(`${branch}-2`);
  await command(github, 3, "/aid reject");
  expect((await say(github, 1, "/aid run")).outputs.branch).toBe(`${branch}-3`);
});

test("the status comment shows progress while the task runs", async () => {
  await using github = await withIssue({ agents: { slow: "sleep 30" } });
  const job = labelIt(github);
  await expect.poll(() => commentsOn(github, 1)[0], { timeout: 20_000 }).toContain("slow is working");
  expect(github.issue(1).labels).toEqual(["aid:working"]);
  job.cancel();
  await job;
});

test.for([
  ["no agent has a key", { agents: {} }, /No agent has a key.*ANTHROPIC_API_KEY/s],
  ["the named agent has no key", { agents: {}, config: { agents: ["codex"] } }, /no key.*OPENAI_API_KEY/s],
  ["an agent's name is mistyped", { config: { agents: ["claud"] } }, /Did you mean `claude`/],
  ["the configuration has an unknown key", { config: { verfy: "x" } }, /config\.toml.*`verfy`.*Did you mean `verify`/s],
  ["the base does not exist", { config: { base: "nowhere" } }, /no branch `nowhere`/],
] as [string, Scenario, RegExp][])("when %s, the issue says what to change", async ([, scenario, remedy]) => {
  await using github = await withIssue(scenario);
  const job = await labelIt(github);

  expect(job.conclusion).toBe("failure");
  expect(commentsOn(github, 1)).toEqual([expect.stringMatching(remedy)]);
  expect(github.issue(1).labels).toEqual(["aid:failed"]);
});

test.for(["contents", "pull-requests", "statuses"] as const)(
  "without `%s: write`, the issue names that permission",
  async (scope) => {
    await using github = await withIssue();
    await labelIt(github, { permissions: { ...permissions.publish, [scope]: "read" } });
    expect(commentsOn(github, 1)).toEqual([expect.stringContaining(`Add \`${scope}: write\``)]);
  },
);

test("the main job needs none of the permissions of the extra features", async () => {
  await using github = await withIssue();
  expect((await labelIt(github, { permissions: permissions.publish })).outputs.outcome).toBe("verified");
  expect((await command(github, 2, "/aid accept --merge", { permissions: permissions.publish })).reply).toContain(
    "is merged",
  );
});
