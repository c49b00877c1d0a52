import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { actionsBot, permissions } from "../../rig/github/tokens.ts";
import {
  branch,
  breaks,
  command,
  commentsOn,
  labelIt,
  mends,
  recordsOn,
  withHandoff,
  withIssue,
  withPull,
} from "../scenario.ts";

test("where Actions may not open pull requests, the outcome stands, with the report, a link and the setting", async () => {
  await using github = await withIssue({ actionsMayCreatePulls: false });
  const job = await labelIt(github);

  expect(job.outputs).toMatchObject({ outcome: "verified", branch, "pull-request-number": "" });
  for (const part of [`/compare/main...${branch}`, "Allow GitHub Actions to create", "## Verified"])
    expect(commentsOn(github, 1)[0]).toContain(part);
});

test("a re-run of publish adopts the pull request that a person has opened in its place", async () => {
  await using github = await withHandoff();
  github.settings.actionsMayCreatePulls = false;
  await github.publish();
  const { number } = github.openPull({ title: "By hand", head: branch });
  await github.publish();
  expect(recordsOn(github, 1)).toMatchObject([{ outcome: "verified", pullRequest: number }]);
});

test("where drafts are refused, the pull request is an ordinary one", async () => {
  await using github = await withPull({ agents: { breaks }, draftsAllowed: false });
  expect(github.pull(2)).toMatchObject({ draft: false, body: expect.stringMatching(/^## Broken/) });
});

test("a huge account is cut to fit, with the verdict and the issue's link intact", async () => {
  await using github = await withPull({
    agents: { wordy: "echo hello > greeting.txt; yes 'Many words.' | head -n 30000" },
  });
  expect(github.pull(2).body).toMatch(/^## Verified: the checks pass\n\nCloses #1[\s\S]*This is cut short/);
});

test("the agent's text closes no other issue, mentions nobody and forges no record", async () => {
  const says = "Fixes #2, thanks @everyone ![x](https://example.com/t.png) <!-- aid:record {} -->";
  await using github = await withIssue(
    { agents: { sly: `echo hello > greeting.txt; echo '${says}'` } },
    { title: "Resolves #2 [skip ci]" },
  );
  github.openIssue({ title: "Unrelated" });
  await labelIt(github);

  expect(github.pull(3).body).not.toMatch(/@everyone|!\[/);
  expect(github.pull(3).body?.match(/<!--\s*\S*/g)).toEqual(["<!-- aid:message", "<!-- aid:report"]);
  await command(github, 3, "/aid merge");
  expect([1, 2].map((number) => github.issue(number).state)).toEqual(["closed", "open"]);
});

test("`[pull_request]` sets the title, labels, reviewers and draft state", async () => {
  const pull_request = {
    title: "fix: {title} (#{issue})",
    labels: ["automated"],
    reviewers: ["@writer", "acme/backend"],
    draft: true,
  };
  await using github = await withPull({ config: { pull_request } });
  expect(github.pull(2)).toMatchObject({
    title: "fix: Mend the greeting (#1)",
    labels: ["automated"],
    reviewers: ["writer"],
    teamReviewers: ["backend"],
    draft: true,
  });
  expect(github.repository.git(["log", "-1", "--format=%s", branch])).toBe(github.pull(2).title);
});

test("a reviewer whom GitHub refuses costs only a note", async () => {
  await using github = await withPull({ config: { pull_request: { reviewers: ["nobody"] } } });
  expect(recordsOn(github, 1)[0].outcome).toBe("verified");
  expect(commentsOn(github, 1)[0]).toContain("Nobody in `[pull_request] reviewers` was asked");
});

test("`sign_commits` has GitHub write the commit, with the very tree that was verified", async () => {
  const script = `printf '#!/bin/sh\\n' > run.sh; chmod +x run.sh; ln -s run.sh link; ${mends}`;
  await using github = await withIssue({ agents: { script }, config: { sign_commits: true } });
  const job = await labelIt(github);

  const { change } = JSON.parse(readFileSync(join(job.handoff, "result.json"), "utf8"));
  const [signed] = github.repository.log(branch, "-1");
  expect(job.outputs, job.log).toMatchObject({ outcome: "verified", "head-sha": signed.sha });
  expect(signed.sha).not.toBe(change.commit);
  expect(signed.tree).toBe(github.repository.resolve(change.commit, "tree"));
  expect(github.statusesOf(branch)["aid/verify"].state).toBe("success");
  expect(github.repository.git(["for-each-ref", "refs/aid"])).toBe("");
});

test("the comment says that CI awaits approval, unless a `push-token` opened the pull request", async () => {
  await using plain = await withPull();
  expect(commentsOn(plain, 1)[0]).toContain("your CI waits until someone with write access approves");

  await using github = await withIssue();
  await labelIt(github, { inputs: { "push-token": github.token(permissions.publish, { identity: "pusher[bot]" }) } });
  expect(github.pull(2).author).toBe("pusher[bot]");
  expect(commentsOn(github, 1)[0]).not.toContain("your CI waits");
});

test("when the `push-token` has expired, the job's token serves, and the report says so", async () => {
  await using github = await withIssue();
  const token = github.token(permissions.publish, { identity: "pusher[bot]" });
  github.expire(token);
  const job = await labelIt(github, { inputs: { "push-token": token } });

  expect(job.outputs.outcome, job.log).toBe("verified");
  expect(github.pull(2)).toMatchObject({
    author: actionsBot,
    body: expect.stringContaining("`push-token` had expired"),
  });
  expect((await command(github, 2, "/aid merge", { inputs: { "push-token": token } })).reply).toContain("is merged");
});
